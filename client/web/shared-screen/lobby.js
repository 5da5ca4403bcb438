// Draws the two screens on which people gather: the lobby, and the waiting room of a resumed match.

import { GAME_NAMES, gameOf } from "../games/index.js";
import { GAMES } from "../protocol/constants.js";
import { banners } from "../screens/banners.js";
import { leaderLine, lobbyStatus, returnStatus } from "../screens/table-facts.js";
import { houseRules, seatsTaken, seededNote } from "../screens/table-facts.js";
import { h } from "../ui/dom.js";
import { sentence } from "../ui/sentences.js";
import { say, tr } from "../words/catalogue.js";
import { company } from "./company.js";
import { largeInvitation } from "./invitation.js";
import { watchers } from "./watchers.js";

/** @import {Context} from "../app.js" */
/** @import {HoldInfo, Message, Room} from "../protocol/types.js" */
/** @import {Child} from "../ui/dom.js" */

/** @param {Context} context */
export function lobby(context) {
  const { room } = context;
  const tiles = GAME_NAMES.map((game) => tile(room, game, say(GAMES[game].blurb)));
  const content = [
    heading(room, room.title, seatsTaken(room)),
    company(room, lobbyStatus),
    h("div.game-tiles", {}, tiles),
    h("section.panel.options", {}, houseRules(room), options(room), seededNote(room)),
  ];
  const { waiting, objection } = room.lobby ?? {};
  return gathering(context, content, [
    waiting && awaited(waiting),
    objection && h("p.muted", {}, sentence(objection)),
  ]);
}

/** @param {Context} context @param {HoldInfo} hold */
export function waitingRoom(context, hold) {
  const { room } = context;
  const facts = room.match && h("span.facts", {}, gameOf(room).facts(room.match.public));
  const rules = houseRules(room);
  const content = [
    heading(room, hold.heading, null),
    company(room, returnStatus),
    h("div.game-tiles", {}, tile(room, room.settings.game, facts)),
    rules && h("section.panel.options", {}, rules),
  ];
  return gathering(context, content, awaited(hold.text));
}

/** @param {Context} context @param {Child} content @param {Child} next what the table waits for */
function gathering(context, content, next) {
  const status = h("section.panel.status", {}, leaderLine(context.room), next);
  const hint = h("p.muted.remote-hint", {}, tr("Press OK for full screen and sound."));
  return h(
    "div.tv.gathered",
    {},
    h("div.column", {}, largeInvitation(context), status, hint),
    h("div.column", {}, content),
    banners(context),
  );
}

/** @param {Room} room @param {Message | null | undefined} title @param {string | null} count */
function heading(room, title, count) {
  return h(
    "header",
    {},
    h("h1", {}, title && sentence(title)),
    count && h("p.taken", {}, count),
    watchers(room),
  );
}

/** @param {Message} text */
function awaited(text) {
  return h("p.awaited", { role: "status" }, sentence(text));
}

/** @param {Room} room @param {string} game @param {Child} line for the one that is chosen */
function tile(room, game, line) {
  const chosen = game === room.settings.game;
  const { title, emblem } = gameOf({ ...room, settings: { game } });
  return h(
    "div.game-tile",
    { key: game, "aria-current": chosen },
    h("div.emblem", { "aria-hidden": true }, emblem()),
    h("h2", {}, say(title)),
    chosen && h("p", {}, line),
  );
}

/** Each with the line that explains it. The rules are left out if `houseRules` has them. @param {Room} room */
function options({ lobby: info, rules }) {
  const settings = info?.settings.filter(({ key }) => key !== "rules" || !rules?.lines) ?? [];
  const cells = settings.map(({ key, label, value, note }) => [
    h("dt", { key }, sentence(label)),
    // A value that changes is a new element, and so draws the eye.
    h("dd.value", { key: `${key} ${say(value)}` }, sentence(value)),
    h("dd.muted", { key: `${key} note` }, note && sentence(note)),
  ]);
  return h("dl", {}, cells);
}
