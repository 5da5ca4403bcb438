// Draws what has just happened: the last move large, or its call-out, and the moves before it.

import { gameOf } from "../games/index.js";
import { callOut } from "../moments/parts.js";
import { isNews, recentMoves } from "../screens/moves.js";
import { face } from "../ui/cards.js";
import { h } from "../ui/dom.js";
import { icon } from "../ui/parts.js";
import { portrait } from "../ui/pictures.js";
import { sentence } from "../ui/sentences.js";
import { tr } from "../words/catalogue.js";

/** @import {MatchContext} from "../app.js" */
/** @import {Room} from "../protocol/types.js" */
/** @import {Child} from "../ui/dom.js" */

const MOST_MOVES = 6;

/** @param {MatchContext} context */
export function latest({ app, room }) {
  return h("section.news", {}, lastMove(room), callOut(app.moments.shown.callOut, room));
}

/** Newest first. @param {Room} room */
export function earlierMoves(room) {
  const moves = newestFirst(room).slice(room.match?.taken_back ? 0 : 1, MOST_MOVES);
  const lines = moves.map(({ key, event, message }) =>
    h("li", { key }, portrait(room.seats[event.seat].look), sentence(message)),
  );
  return h("ol.happened", { "aria-label": tr("Last moves") }, lines);
}

/** @param {Room} room */
function lastMove(room) {
  const [back, move] = [room.match?.taken_back, newestFirst(room).at(0)];
  const plate = (/** @type {string} */ key, /** @type {Child} */ pictures, /** @type {Child} */ words) =>
    h(
      "div.just-played",
      { key, class: { "taken-back": back } },
      h("div", { "aria-hidden": true }, pictures),
      h("p", {}, words),
    );
  if (back)
    return plate(
      `back ${back.place}`,
      [portrait(room.seats[back.seat].look), icon("take-back")],
      sentence(back.text),
    );
  if (!move) return plate("dealt", h("div.emblem", {}, gameOf(room).emblem()), tr("The cards are dealt."));
  const { seat, card } = move.event;
  return plate(move.key, [portrait(room.seats[seat].look), card && face(card)], sentence(move.message));
}

/** Each has its number in the match for a key. @param {Room} room */
function newestFirst(room) {
  const moves = recentMoves(room);
  const first = (room.match?.public.move_count ?? 0) - moves.length;
  return moves
    .map((move, at) => ({ ...move, key: String(first + at) }))
    .filter(isNews)
    .reverse();
}
