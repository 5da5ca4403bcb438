// Words the last moves, for a match in play and for the menu.

import { lastEvents } from "../games/events.js";
import { h } from "../ui/dom.js";
import { icon } from "../ui/parts.js";
import { sentence } from "../ui/sentences.js";
import { tr } from "../words/catalogue.js";
import { given, msg } from "../words/messages.js";

/** @import {Context} from "../app.js" */
/** @import {Event, Message, Room} from "../protocol/types.js" */
/** @typedef {{event: Event, mover: string, message: Message}} Move */

/** @type {Record<string, string>} */
const MOVER_ICONS = { stand_in: "bot", clock: "clock" };

/** Oldest first. @param {Room} room @returns {Move[]} */
export function recentMoves({ match, seats }) {
  return (match ? lastEvents(match) : []).map((event, at) => {
    const mover = match?.movers?.[at] ?? "player";
    const move = given(event.message ?? { id: "{name}" }, { name: seats[event.seat].name });
    return { event, mover, message: marked(move, mover) };
  });
}

/** @param {Message} move @param {string} mover */
function marked(move, mover) {
  if (mover === "stand_in") return msg("{move} (by a bot)", { move });
  return mover === "clock" ? msg("{move} (out of time)", { move }) : move;
}

/** A draw changes nothing on the table, and would only push aside a move that did. @param {Move} move */
export function isNews({ event }) {
  return event.kind !== "draw";
}

/** All that the table has sent, newest first. @param {Room} room */
export function moveLog(room) {
  return log(
    room,
    recentMoves(room).map((move) => line(move)),
  );
}

/**
 * Every move since this player's own last turn, newest first. Older ones make up a lap of the table, so that the
 * list keeps its size. The rest are `spare`, for a screen with room.
 * @param {Pick<Context, "room" | "you">} context
 */
export function latestMoves({ room, you }) {
  const all = recentMoves(room);
  const fresh = all.slice(Math.max(0, all.length - (you.moves_since ?? 0))).filter(isNews).length;
  const shown = Math.max(fresh, room.seats.length - (room.match?.taken_back ? 2 : 1));
  const lines = all.filter(isNews).map((move, at, { length }) => {
    const age = length - 1 - at;
    return line(move, { fresh: age < fresh, spare: age >= shown });
  });
  return log(room, lines);
}

/** @param {Move} move @param {Record<string, boolean>} marks */
function line({ mover, message }, marks = {}) {
  return h(
    "li",
    { class: marks },
    mover in MOVER_ICONS && [icon(MOVER_ICONS[mover]), " "],
    sentence(message),
  );
}

/** @param {Room} room @param {import("../ui/dom.js").Child[]} lines oldest first */
function log({ match }, lines) {
  const back = match?.taken_back;
  return h(
    "ol.log",
    { "aria-label": tr("Last moves") },
    back && h("li.taken-back", { key: back.place }, icon("take-back"), " ", sentence(back.text)),
    lines.reverse(),
  );
}
