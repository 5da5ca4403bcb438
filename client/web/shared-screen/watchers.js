// Draws the people who have no seat: their faces, and their names as far as there is room.

import { h } from "../ui/dom.js";
import { portrait } from "../ui/pictures.js";
import { sentence } from "../ui/sentences.js";
import { given, msg } from "../words/messages.js";

/** @import {Message, Room, WatcherInfo} from "../protocol/types.js" */

const MOST_FACES = 3;

/** Not a shared screen, nor a host's terminal. Their reactions rise from here. @param {Room} room */
export function watchers({ watchers: all = [] }) {
  const waiting = all.filter(({ role }) => role === "player");
  const watching = all.filter(({ role, frontend }) => role === "watcher" && frontend !== "program");
  const people = [...waiting, ...watching];
  if (people.length === 0) return null;
  const faces = people.slice(0, MOST_FACES).map(({ look }) => look && portrait(look));
  const lines = [line(msg("Waiting for a seat: {names}"), waiting), line(msg("Watching: {names}"), watching)];
  return h("div.audience", {}, h("span.faces", {}, faces), h("p", {}, lines));
}

/** @param {Message} message @param {WatcherInfo[]} people */
function line(message, people) {
  return people.length > 0 && sentence(given(message, { names: people.map(({ name }) => name) }));
}
