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
import { latestMoves } from "./moves.js";
import { allowedOrder, orderButton } from "./orders.js";
import { seatStrip, seatlessStatus } from "./players.js";
import { topBar, turnClock } from "./top-bar.js";

/** @import {App, MatchContext} from "../app.js" */

const CROWD = 5; // with more seats, a lap of moves needs small print

/** Whether play is going on, and waits for this player. @param {App} app */
export function isMyTurn({ held, session: { state } }) {
  if (held || state?.room.phase !== "playing" || state.you.seat == null) return false;
  return Boolean(state.room.match?.public.blocking.includes(state.you.seat));
}

/** @param {MatchContext} context */
export function playing(context) {
  const { app, room, you, match } = context;
  const game = gameOf(room);
  const marks = {
    mine: isMyTurn(app),
    crowd: room.seats.length > CROWD,
    parting: movesInSecret(context),
    wordy: match.captions?.waiting,
  };
  return h(
    `div.match.${room.settings.game}`,
    { class: marks },
    topBar(app, sentence(heading(context)), game.facts(match.public), [
      takeBack(context),
      turnClock(context),
    ]),
    banners(context),
    seatStrip(context),
    h("div.centre", {}, game.board(context)),
    h("div.recent", { tabindex: 0 }, latestMoves(context)),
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
