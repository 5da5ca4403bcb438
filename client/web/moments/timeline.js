// Works out which moments are to be shown, from successive States and the time. It has no I/O. Times are in seconds.

import { CALL_OUT_LASTS, ENDING_AT, LANDS_AT, LINE_DRAWN_AT, REACTION_LASTS } from "../protocol/show.js";
import { REACTIONS } from "../protocol/show.js";
import { isGathering } from "../session/memory.js";

/** @import {CallOut, Event, Reaction, Room, State} from "../protocol/types.js" */
/** @import {Sent} from "../games/sent.js" */
/**
 * @template T
 * @typedef {T & {key: number, from: number, until: number}} Timed `key` tells it from every other
 */
/**
 * @typedef {object} Shown
 * @property {Timed<CallOut> | null} callOut
 * @property {Timed<Reaction>[]} reactions oldest first
 * @property {Timed<Event>[]} landing the moves whose card or chip is still on its way, oldest first
 * @property {Timed<Event>[]} drawing those that complete a line which is not yet drawn
 * @property {Timed<Sent> | null} sent this player's move, while it is being put down
 * @property {Timed<Sent> | null} refused such a move, just after it has been taken back
 * @property {Room | null} beforeEnding while the table is held before an ending, the room before its last move
 */

const LEAST_SHOWN = LINE_DRAWN_AT - LANDS_AT; // of a call-out, before the next takes its place
const MOST_LATE = 1; // a call-out that would wait longer is left out
const MOST_NEW_MOVES = 6; // more at once are a jump, as to a later copy
const MOST_REACTIONS = 12;

export class Timeline {
  /** @type {State | null} */
  #last = null;
  /** In the order in which they begin. @type {Timed<CallOut>[]} */
  #callOuts = [];
  /** @type {Timed<Reaction>[]} */
  #reactions = [];
  /** @type {Timed<Event>[]} */
  #landing = [];
  /** @type {Timed<Event>[]} */
  #drawing = [];
  /** @type {Timed<{room: Room}>[]} */
  #holds = [];
  /** The move that is shown ahead of the table, and how many were made before it. @type {(Sent & {after: number}) | null} */
  #ahead = null;
  /** @type {Timed<Sent>[]} */
  #sent = [];
  /** @type {Timed<Sent>[]} */
  #refused = [];
  #keys = 0;

  /**
   * @param {State | null} state null while the page is not connected
   * @param {number} now
   * @param {boolean} still with reduced motion, all is there at once
   */
  see(state, now, still) {
    const before = this.#last;
    this.#last = state;
    if (state === before) return;
    const count = movesBetween(before, state);
    if (!before || !state?.room.match || count === null) return this.#clear();
    if (count === 0) return;
    const { room } = state;
    const { match } = state.room;
    if (isEnding(room) && still) return this.#clear();
    if (isEnding(room)) this.#holds = [this.#timed({ room: before.room }, now, ENDING_AT)];
    const events = still ? [] : match.public.recent.slice(-count);
    // The cards that a move lays face up are news, even to whoever made it.
    const unseen = events.filter((each) => each.laid?.length || each !== this.#made(state));
    this.#landing = [...left(this.#landing, now), ...unseen.map((each) => this.#timed(each, now, LANDS_AT))];
    const lines = events.filter(({ completed }) => completed?.length);
    this.#drawing = [
      ...left(this.#drawing, now),
      ...lines.map((each) => this.#timed(each, now, LINE_DRAWN_AT)),
    ];
    const fresh = match.call_outs?.filter(({ move }) => move > match.public.move_count - count) ?? [];
    for (const [at, callOut] of fresh.entries()) {
      const wait = callOut.kind === "sequence" ? LINE_DRAWN_AT : LANDS_AT;
      this.#queue(callOut, now, now + (still ? at * LEAST_SHOWN : wait));
    }
  }

  /**
   * Call this after `see`.
   * @param {State | null} state the last, even while the page is not connected
   * @param {Sent | null} sent the move that is now shown ahead of the table
   * @param {number} now
   */
  follow(state, sent, now) {
    const [before, match] = [this.#ahead, state?.room.match];
    if (before?.id === sent?.id) return;
    if (before && match && state?.you.made !== before.id && !this.#made(state))
      [this.#sent, this.#refused] = [[], [this.#timed(before, now, LANDS_AT)]];
    if (sent) [this.#sent, this.#refused] = [[this.#timed(sent, now, LANDS_AT)], []];
    this.#ahead = sent && match ? { ...sent, after: match.public.move_count } : null;
  }

  /** @param {Reaction} reaction @param {number} now */
  react(reaction, now) {
    if (!Object.hasOwn(REACTIONS, reaction.reaction)) return;
    const all = [...left(this.#reactions, now), this.#timed(reaction, now, REACTION_LASTS)];
    this.#reactions = all.slice(-MOST_REACTIONS);
  }

  /** Lets an ending begin at once. */
  skip() {
    if (this.#last && isEnding(this.#last.room)) this.#clear();
  }

  /** @param {number} now @returns {Shown} */
  at(now) {
    const beforeEnding = current(this.#holds, now).at(0)?.room ?? null;
    const tableIsGone = this.#last && isEnding(this.#last.room) && !beforeEnding;
    return {
      callOut: tableIsGone ? null : (current(this.#callOuts, now).at(-1) ?? null),
      reactions: current(this.#reactions, now),
      landing: current(this.#landing, now),
      drawing: current(this.#drawing, now),
      sent: current(this.#sent, now).at(0) ?? null,
      refused: current(this.#refused, now).at(0) ?? null,
      beforeEnding,
    };
  }

  /** When `at` may next give something else, or Infinity. @param {number} now */
  nextChange(now) {
    const all = [...this.#callOuts, ...this.#reactions, ...this.#landing, ...this.#drawing, ...this.#holds];
    all.push(...this.#sent, ...this.#refused);
    return Math.min(...all.flatMap(({ from, until }) => [from, until]).filter((time) => time > now));
  }

  /** The table's own account of the move that is shown ahead of it. @param {State | null} state */
  #made(state) {
    const [sent, match] = [this.#ahead, state?.room.match];
    if (!sent || !match || match.public.move_count <= sent.after) return null;
    const since = match.public.recent.slice(sent.after - match.public.move_count);
    const event = since.find(({ seat }) => seat === sent.seat);
    // A secret move's event has no card.
    const isLike =
      event?.kind === sent.kind && event.space === sent.space && (event.card ?? sent.card) === sent.card;
    return isLike ? event : null;
  }

  /** One shows at a time. A sequence waits for none, and only another cuts it short. @param {CallOut} callOut @param {number} now @param {number} due */
  #queue(callOut, now, due) {
    const isSequence = callOut.kind === "sequence";
    const ahead = left(this.#callOuts, now).filter(({ from }) => !isSequence || from < due);
    const last = ahead.at(-1);
    const free = last?.kind === "sequence" ? last.until : (last?.from ?? -Infinity) + LEAST_SHOWN;
    const from = isSequence ? due : Math.max(due, free);
    if (from - due <= MOST_LATE) this.#callOuts = [...ahead, this.#timed(callOut, from, CALL_OUT_LASTS)];
  }

  /** Reactions are not about a position, so they stay. */
  #clear() {
    [this.#callOuts, this.#landing, this.#drawing, this.#holds] = [[], [], [], []];
  }

  /** @template T @param {T} thing @param {number} from @param {number} lasts @returns {Timed<T>} */
  #timed(thing, from, lasts) {
    return { ...thing, key: ++this.#keys, from, until: from + lasts };
  }
}

/**
 * How many moves the page has seen arrive. Null if play has not simply gone on within a round: after a reconnect,
 * a take-back, a deal or a jump.
 * @param {State | null} before @param {State | null} state
 */
export function movesBetween(before, state) {
  if (!before?.room.match || !state?.room.match) return null;
  const [was, match] = [before.room.match, state.room.match];
  if (before.link !== state.link || was.id !== match.id || match.ended_early) return null;
  if (isGathering(before.room) || isGathering(state.room)) return null;
  if (match.taken_back && match.taken_back.place !== was.taken_back?.place) return null;
  const count = match.public.move_count - was.public.move_count;
  if (isEnding(before.room)) return isEnding(state.room) && count === 0 ? 0 : null;
  return count >= 0 && count <= MOST_NEW_MOVES ? count : null;
}

/** @param {Room} room */
function isEnding({ phase, match }) {
  return phase === "results" || Boolean(match?.public.between_rounds || match?.public.finished);
}

/** @template T @param {Timed<T>[]} all @param {number} now */
function left(all, now) {
  return all.filter(({ until }) => now < until);
}

/** @template T @param {Timed<T>[]} all @param {number} now */
function current(all, now) {
  return left(all, now).filter(({ from }) => from <= now);
}
