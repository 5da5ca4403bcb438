// Draws a match in play: whose turn it is, the players, the game's board, the last move and the hand.

import { gameOf } from "../games/index.js";
import { h } from "../ui/dom.js";
import { icon } from "../ui/parts.js";
import { sentence } from "../ui/sentences.js";
import { tr } from "../words/catalogue.js";
import { msg } from "../words/messages.js";
import { banners } from "./banners.js";
import { actions, cards } from "./hand.js";
import { moveLog, seatStrip } from "./players.js";
import { topBar, turnClock } from "./top-bar.js";

/** @import {MatchContext} from "../app.js" */
/** @import {Room, You} from "../protocol/types.js" */

/** Whether play waits for this player. @param {{room: Room, you: You}} state */
export function isMyTurn({ room, you }) {
  return (
    room.phase === "playing" && you.seat != null && Boolean(room.match?.public.blocking.includes(you.seat))
  );
}

/** @param {MatchContext} context */
export function playing(context) {
  const { app, room, you, match } = context;
  const game = gameOf(room);
  return h(
    `div.match.${room.settings.game}`,
    { class: { mine: isMyTurn(context) && !app.held } },
    topBar(app, sentence(heading(context)), game.facts(match.public), turnClock(context)),
    banners(context),
    seatStrip(context),
    h("div.centre", {}, game.board(context)),
    h("div.recent", {}, moveLog(room, match.public.recent)),
    you.hand ? [cards(context, you.hand), actions(context, you.hand)] : watching(),
  );
}

/** @param {MatchContext} context */
function heading(context) {
  const { room, match } = context;
  if (isMyTurn(context)) return gameOf(room).task(context) ?? msg("Your turn");
  const { blocking, turn } = match.public;
  const names = blocking.map((seat) => room.seats[seat].name);
  const onTurn = blocking.length === 1 && blocking[0] === turn;
  return onTurn ? msg("{name}’s turn", { name: names[0] }) : msg("Waiting for {names}", { names });
}

function watching() {
  return h("div.actions", {}, h("p.advice", {}, icon("eye"), tr("You are watching")));
}
