// Shows this player's move before the table has answered. The window's state/sent_moves.py does the same.

import { gameOf } from "./index.js";

/** @import {Choice, State} from "../protocol/types.js" */
/** @import {Stored} from "../session/stored.js" */
/** @typedef {Choice & {seat: number, id: string}} Sent */

/**
 * The move in flight, unless the State shows that it has come too late.
 * @param {State | null} state @param {Stored["pending"]} pending @returns {Sent | null}
 */
export function sentMove(state, pending) {
  const { hand, prompt } = state?.you ?? {};
  const choice =
    pending && pending.prompt === prompt && hand?.choices.find(({ text }) => text === pending.text);
  return hand && choice ? { ...choice, seat: hand.seat, id: pending.id } : null;
}

/**
 * Play no longer waits for the seat. Whose turn is next, and all else that follows, is left to the table. The card
 * stays among the hand's, so that its place is kept for it.
 * @param {State} state @param {Choice & {seat: number}} sent @returns {State}
 */
export function stateWith(state, { seat, kind, card, space }) {
  const { room, you } = state;
  if (!room.match || !you.hand) return state;
  const game = gameOf(room);
  const [match, hand] = [{ ...room.match }, { ...you.hand, choices: [] }];
  let view = { ...match.public, blocking: match.public.blocking.filter((each) => each !== seat) };
  if (card) {
    const isSecret = game.secretMoves.includes(kind);
    const taker = isSecret ? game.taker(view) : null;
    const sizes = view.hand_sizes.map((size, at) => size + Number(at === taker) - Number(at === seat));
    const event = isSecret ? { seat, kind, taker } : { seat, kind, card, space };
    view = game.withMove({ ...view, hand_sizes: sizes }, event);
    match.taken_back = null;
    if (isSecret)
      hand.secrets = [...(hand.secrets ?? []), { number: view.move_count, seat, kind, card, taker }];
  }
  return { ...state, room: { ...room, match: { ...match, public: view } }, you: { ...you, hand } };
}
