// Draws a match: in play, between two rounds and at its end. The game has the stage, and the people are beside it.

import { gameOf } from "../games/index.js";
import { banners } from "../screens/banners.js";
import { heading } from "../screens/match.js";
import { latestMoves } from "../screens/moves.js";
import { crown, roster, seatStrip, watchers } from "../screens/players.js";
import { byWins, confetti, dealWarning, outcome, waitingFor } from "../screens/standings.js";
import { houseRules } from "../screens/table-facts.js";
import { turnClock } from "../screens/top-bar.js";
import { h } from "../ui/dom.js";
import { sentence } from "../ui/sentences.js";
import { tr } from "../words/catalogue.js";
import { msg } from "../words/messages.js";
import { smallInvitation } from "./invitation.js";
import { crowding } from "./places.js";

/** @import {MatchContext} from "../app.js" */
/** @import {Message} from "../protocol/types.js" */
/** @import {Child} from "../ui/dom.js" */

/** @param {MatchContext} context */
export function playing(context) {
  const { app, room, match } = context;
  const { next, turn } = match.public;
  const hasNext = !app.held && next != null && next !== turn;
  const then =
    hasNext && !match.captions?.waiting ? msg("Next: {name}", { name: room.seats[next].name }) : null;
  return staged(
    context,
    [board(context), houseRules(context.room)],
    [
      headline(heading(context), then, turnClock(context)),
      players(context, h("div.moves", {}, latestMoves(context))),
      smallInvitation(context),
    ],
  );
}

/** @param {MatchContext} context */
export function betweenRounds(context) {
  const { room } = context;
  const ending = gameOf(room).roundEnding(context);
  return staged(context, scores(context, ending && h("h2", {}, sentence(ending))), [
    headline(room.hold?.heading ?? msg("The round is over"), null),
    players(context, h("p.awaited", { role: "status" }, sentence(waitingFor(room)))),
    smallInvitation(context),
  ]);
}

/** @param {MatchContext} context @param {boolean} closed whether the table has */
export function results(context, closed) {
  const { app, room, match } = context;
  const warning = dealWarning(app.session.stored.committed, match);
  const chooser = room.leader && msg("{name} chooses what is next", { name: room.leader });
  const foot = closed
    ? h("p.muted", {}, tr("The table has closed"))
    : chooser && h("p.leader", {}, crown(), sentence(chooser));
  const side = [
    h("header.panel.highlighted", {}, outcome(context, false)),
    h(
      "section.panel.standings",
      {},
      h("h2", {}, tr("This evening")),
      roster(context, { order: byWins(room), status: () => null }),
      warning ?? foot,
    ),
    !closed && !warning && smallInvitation(context),
    match.public.winners.length > 0 && confetti(),
  ];
  return staged(context, scores(context, null), side, closed);
}

/** @param {MatchContext} context @param {Child} stage @param {Child} side */
function staged(context, stage, side, closed = false) {
  const { room, match } = context;
  return h(
    `div.tv.staged.${room.settings.game}`,
    {
      class: {
        ...crowding(room),
        over: room.phase === "results",
        wordy: !room.hold && match.captions?.waiting,
      },
    },
    stage,
    h("div.side", {}, side),
    !closed && banners(context),
  );
}

/** @param {MatchContext} context */
function board(context) {
  return h("div.stage", { key: "board" }, gameOf(context.room).board(context));
}

/** A game with no scores leaves its board in view. @param {MatchContext} context @param {Child} title */
function scores(context, title) {
  const table = gameOf(context.room).scores(context);
  return table ? h("div.stage.scored", {}, title, table) : board(context);
}

/** @param {Message} title @param {Message | null} line @param {Child} [clock] */
function headline(title, line, clock) {
  const words = h("div", {}, h("h1", {}, sentence(title)), line && h("p", {}, sentence(line)));
  return h("header.panel.highlighted.headline", {}, words, clock);
}

/** @param {MatchContext} context @param {Child} foot */
function players(context, foot) {
  const facts = h("p.facts", {}, gameOf(context.room).facts(context.match.public));
  const [latecomers] = watchers(context.room);
  return h("section.panel.players", {}, seatStrip(context), facts, foot, h("div.onlookers", {}, latecomers));
}
