// Draws a match in play. The game has the middle, and each side has a column of players with a plate at each end.

import { gameOf } from "../games/index.js";
import { banners } from "../screens/banners.js";
import { heading } from "../screens/match.js";
import { houseRules } from "../screens/table-facts.js";
import { turnClock } from "../screens/top-bar.js";
import { h } from "../ui/dom.js";
import { colourOf, portrait } from "../ui/pictures.js";
import { sentence } from "../ui/sentences.js";
import { say } from "../words/catalogue.js";
import { msg } from "../words/messages.js";
import { smallInvitation } from "./invitation.js";
import { earlierMoves, latest } from "./news.js";
import { seats } from "./seats.js";
import { watchers } from "./watchers.js";

/** @import {MatchContext} from "../app.js" */
/** @import {Message, Room} from "../protocol/types.js" */
/** @import {Child} from "../ui/dom.js" */

/** @param {MatchContext} context */
export function playing(context) {
  const { app, room, match } = context;
  const game = gameOf(room);
  const before = app.moments.shown.beforeEnding;
  return h(
    `div.tv.staged.${room.settings.game}`,
    {},
    before ? moverPlate(before) : turnPlate(context),
    latest(context),
    seats(context),
    h(
      "div.middle",
      {},
      h("div.stage", {}, game.board(context)),
      houseRules(room),
      !before && banners(context),
    ),
    h(
      "section.way-in",
      {},
      h("p.facts", {}, game.facts(match.public, app.moments.shown)),
      smallInvitation(context),
    ),
    h("section.earlier", {}, earlierMoves(room), watchers(room)),
  );
}

/** @param {MatchContext} context */
function turnPlate(context) {
  const { app, room, match } = context;
  const { next, turn, blocking } = match.public;
  const seat = !app.held && blocking.length === 1 ? blocking[0] : null;
  const usual = seat !== null && seat === turn && !match.captions?.waiting;
  const hasNext = usual && next != null && next !== turn;
  const then = hasNext && h("p", {}, sentence(msg("Next: {name}", { name: room.seats[next].name })));
  return plate(room, seat, heading(context), { usual, clock: turnClock(context), then });
}

/** Until an ending begins, it names who made the last move, and no winner. @param {Room} before */
function moverPlate(before) {
  const seat = before.match?.public.turn ?? 0;
  return plate(before, seat, msg("{name}", { name: before.seats[seat].name }), { usual: true });
}

/**
 * A new element for each title, so that each turn is called out.
 * @param {Room} room @param {number | null} seat @param {Message} title
 * @param {{usual: boolean, clock?: Child, then?: Child}} parts a `usual` title takes one line
 */
function plate(room, seat, title, { usual, clock, then }) {
  const { look, team } = seat === null ? {} : room.seats[seat];
  // In team play a person's colour could be taken for a team's.
  const colour = !look ? "var(--cream)" : team == null ? colourOf(look) : "var(--gold)";
  return h(
    "header.turn-plate",
    { key: say(title), class: { usual }, style: { "--own": colour } },
    h("div", {}, look && portrait(look), clock),
    h("h1", { style: { "--letters": say(title).length } }, sentence(title)),
    then,
  );
}
