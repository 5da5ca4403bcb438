// Draws a match in play: whose turn it is, the players, the game's board, the last move and the hand.

import { gameOf } from "../games/index.js";
import { onlyWatches } from "../session/memory.js";
import { h } from "../ui/dom.js";
import { icon } from "../ui/parts.js";
import { sentence } from "../ui/sentences.js";
import { say, tr } from "../words/catalogue.js";
import { msg } from "../words/messages.js";
import { banners } from "./banners.js";
import { actions, cards, movesInSecret } from "./hand.js";
import { isNews, latestMoves, recentMoves } from "./moves.js";
import { notices, overTheTitle } from "./notices.js";
import { allowedOrder, orderButton } from "./orders.js";
import { seatStrip, seatlessStatus } from "./players.js";
import { topBar, turnClock } from "./top-bar.js";

/** @import {App, MatchContext} from "../app.js" */
/** @import {Message, Room} from "../protocol/types.js" */

const CROWD = 5; // with more seats, a lap of moves needs small print

/** Whether play is going on, and waits for this player. @param {App} app */
export function isMyTurn({ held, session: { state } }) {
  if (held || state?.room.phase !== "playing" || state.you.seat == null) return false;
  return Boolean(state.room.match?.public.blocking.includes(state.you.seat));
}

/** @param {MatchContext} context */
export function playing(context) {
  const { app, match } = context;
  const title = heading(context);
  const marks = {
    mine: isMyTurn(app) && !app.sent,
    parting: movesInSecret(context),
    wordy: match.captions?.waiting,
  };
  return table(context, context, title, marks);
}

/**
 * The table while the move that ended a round is shown. The scores and captions would give the outcome away, so
 * they stay as they were.
 * @param {MatchContext} context @param {Room} before
 */
export function heldTable(context, before) {
  const { room, match } = context;
  const was = before.match ?? match;
  const last = recentMoves(room).findLast(isNews);
  const counted = { ...was, public: { ...was.public, hand_sizes: match.public.hand_sizes } };
  const played = { ...context, match: { ...match, captions: was.captions } };
  const seated = { ...context, room: before, match: counted };
  return table(played, seated, last?.message ?? heading(seated), { wordy: true });
}

/**
 * @param {MatchContext} context @param {MatchContext} seated for the seats and how the match stands
 * @param {Message} title @param {Record<string, unknown>} marks
 */
function table(context, seated, title, marks) {
  const { app, room, you } = context;
  const game = gameOf(room);
  return h(
    `div.match.${room.settings.game}`,
    { class: { ...marks, crowd: room.seats.length > CROWD } },
    topBar(
      app,
      sentence(title),
      game.facts(seated.match.public, app.moments.shown),
      [takeBack(context), turnClock(context)],
      overTheTitle(context),
    ),
    banners(context),
    seatStrip(seated),
    h("div.recent", { tabindex: 0 }, latestMoves(context)),
    notices(context, marks.mine ? title : null),
    h("div.centre", {}, game.board(context)),
    you.hand ? [cards(context, you.hand), actions(context, you.hand)] : withoutSeat(context),
  );
}

/** It is in the top bar, far from all that a move is made with. @param {MatchContext} context */
function takeBack({ app, you }) {
  const { order, label } = allowedOrder(you, "takeback") ?? {};
  if (!order || !label) return null;
  const props = { type: "button", "aria-label": say(label), "data-meaning": JSON.stringify(order) };
  return h(
    "button.take-back",
    { ...props, onclick: () => app.order(order) },
    icon("take-back"),
    tr("Take back"),
  );
}

/** Whose turn it is, or why it is nobody's. @param {MatchContext} context */
export function heading(context) {
  const { app, room, match } = context;
  if (app.session.status !== "connected") return msg("Not connected");
  if (room.hold) return room.hold.heading;
  if (isMyTurn(app) && app.sent) return msg("You have moved");
  if (isMyTurn(app)) return gameOf(room).task(context) ?? msg("Your turn");
  if (match.captions?.waiting) return match.captions.waiting;
  const { blocking, turn } = match.public;
  const names = blocking.map((seat) => room.seats[seat].name);
  const onTurn = blocking.length === 1 && blocking[0] === turn;
  return onTurn ? msg("{name}’s turn", { name: names[0] }) : msg("Waiting for {names}", { names });
}

/** @param {MatchContext} context */
function withoutSeat(context) {
  const { you } = context;
  const advice = h("p.advice", {}, icon(onlyWatches(you) ? "eye" : "clock"), say(seatlessStatus(you)));
  return h("div.actions", {}, advice, orderButton(context, "claimseat"));
}
