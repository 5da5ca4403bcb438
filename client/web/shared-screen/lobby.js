// Draws the two screens on which people gather: the lobby, and the waiting room of a resumed match.

import { gameOf } from "../games/index.js";
import { GAMES } from "../protocol/constants.js";
import { banners } from "../screens/banners.js";
import { masthead } from "../screens/joining.js";
import { roster, watchers } from "../screens/players.js";
import { leaderLine, lobbyStatus, returnStatus } from "../screens/table-facts.js";
import { houseRules, seatsTaken, seededNote, settingLines } from "../screens/table-facts.js";
import { h } from "../ui/dom.js";
import { sentence } from "../ui/sentences.js";
import { say, tr } from "../words/catalogue.js";
import { largeInvitation } from "./invitation.js";
import { crowding } from "./places.js";

/** @import {Context} from "../app.js" */
/** @import {HoldInfo} from "../protocol/types.js" */
/** @import {Child} from "../ui/dom.js" */

/** @param {Context} context */
export function lobby(context) {
  const { room } = context;
  const { title, blurb } = GAMES[room.settings.game];
  const people = [
    h("header", {}, h("h1", {}, room.title && sentence(room.title)), h("p.muted", {}, seatsTaken(room))),
    roster(context, { status: lobbyStatus }),
    room.seats.length === 0 && h("p.empty", {}, tr("The first to sit down leads the table.")),
  ];
  const game = [
    h("h2.chosen-game", { key: room.settings.game }, say(title)),
    houseRules(room) || h("p.muted", {}, say(blurb)),
    settingLines(room),
    seededNote(room),
  ];
  const next = room.lobby && [
    h("p.awaited", { role: "status" }, sentence(room.lobby.waiting)),
    room.lobby.objection && h("p.muted", {}, sentence(room.lobby.objection)),
  ];
  return columns(context, people, game, next);
}

/** @param {Context} context @param {HoldInfo} hold */
export function waitingRoom(context, { heading, text }) {
  const { room } = context;
  const game = gameOf(room);
  const people = [h("header", {}, h("h1", {}, sentence(heading))), roster(context, { status: returnStatus })];
  const match = [
    h("h2", {}, say(game.title)),
    room.match && h("p.facts", {}, game.facts(room.match.public)),
    houseRules(room),
  ];
  return columns(context, people, match, h("p.awaited", { role: "status" }, sentence(text)));
}

/** @param {Context} context @param {Child} people @param {Child} game @param {Child} next what the table waits for */
function columns(context, people, game, next) {
  const { room } = context;
  return h(
    "div.tv.columns",
    { class: crowding(room) },
    largeInvitation(context),
    h("section.panel.people", {}, people, h("div.onlookers", {}, watchers(room))),
    h(
      "div.side",
      {},
      h(
        "section.panel.game",
        {},
        game,
        h("div.ornament", { "aria-hidden": true }, masthead()),
        h("p.muted", {}, tr("Press OK for full screen and sound.")),
      ),
      h("section.panel.highlighted", {}, leaderLine(room), next),
    ),
    banners(context),
  );
}
