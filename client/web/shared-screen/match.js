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
/** @import {MatchInfo} from "../protocol/types.js" */

/** @param {MatchContext} context */
export function playing(context) {
  const { app, room, match } = context;
  const game = gameOf(room);
  // Until an ending begins, nothing but the board and the log may tell of it.
  const before = app.moments.shown.beforeEnding;
  const told = before
    ? { ...context, room: before, match: /** @type {MatchInfo} */ (before.match) }
    : context;
  return h(
    `div.tv.staged.${room.settings.game}`,
    {},
    turnPlate(told, !before),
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

/** A new element for each turn, so that each is called out. @param {MatchContext} context @param {boolean} goesOn */
function turnPlate(context, goesOn) {
  const { app, room, match } = context;
  const { next, turn, blocking } = match.public;
  const title = heading(context);
  const held = goesOn && app.held;
  const isUsual = !held && !match.captions?.waiting && blocking.length === 1 && blocking[0] === turn;
  const hasNext = goesOn && isUsual && next != null && next !== turn;
  const look = !held && blocking.length === 1 ? room.seats[blocking[0]].look : null;
  // In team play a person's colour could be taken for a team's.
  const colour = !look ? "var(--cream)" : match.public.teams.length > 0 ? "var(--gold)" : colourOf(look);
  return h(
    "header.turn-plate",
    { key: say(title), class: { usual: isUsual }, style: { "--own": colour } },
    h("div", {}, look && portrait(look), goesOn && turnClock(context)),
    h("h1", { style: { "--letters": say(title).length } }, sentence(title)),
    hasNext && h("p", {}, sentence(msg("Next: {name}", { name: room.seats[next].name }))),
  );
}
