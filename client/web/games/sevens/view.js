// Draws Sevens, and words what is special to it.

import { SUITS, face } from "../../ui/cards.js";
import { sentence } from "../../ui/sentences.js";
import { msg } from "../../words/messages.js";
import { board, ranks } from "./board.js";
import { picture } from "./pictures.js";
import { scoreTable, total } from "./scores.js";
import { tips } from "./tips.js";

/** @import {Event, SevensPublic} from "../../protocol/types.js" */
/** @import {Context} from "./board.js" */

/** @type {import("../index.js").GameView<SevensPublic>} */
export const sevens = {
  board,
  ranks,
  facts,
  seatNote: (view, seat, captions) => total(view.scores[seat], captions),
  secretMoves: ["give", "cover"],
  taker: (view) => view.taker ?? null,
  withMove,
  sideMoves: ["pass", "stop"],
  scores: pastRounds,
  pastRounds,
  picture,
  emblem: () => ["6H", "7H", "8H"].map((card) => face(card)),
  tips,
};

/** @param {SevensPublic} view */
function facts({ round, pot, options }) {
  const [rounds, target] = [Number(options.rounds), Number(options.target)];
  const limit = pot == null ? msg("Ends at {target}", { target }) : msg("Ends at {target} lost", { target });
  return [
    rounds ? msg("Round {round} of {rounds}", { round, rounds }) : msg("Round {round}", { round }),
    ...(target ? [limit] : []),
  ].map(sentence);
}

/** @param {SevensPublic} view @param {Event} event */
function withMove(view, { card }) {
  if (!card) return view;
  const extended = (/** @type {string[]} */ row) =>
    ranks(view)
      .map((rank) => rank + card[1])
      .filter((each) => each === card || row.includes(each));
  const rows = view.rows.map((row, at) => (SUITS[at] === card[1] ? extended(row) : row));
  return { ...view, rows, playable: view.playable.filter((each) => each !== card) };
}

/** @param {Context} context */
function pastRounds(context) {
  return context.match.public.round_scores.length > 0 && scoreTable(context);
}
