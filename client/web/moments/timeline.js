// Works out which moments are to be shown, from successive States and the time. It has no I/O. Times are in seconds.

import { lastEvents } from "../games/events.js";
import { CALL_OUT_LASTS, ENDING_AT, LANDS_AT, LINE_DRAWN_AT, REACTION_LASTS } from "../protocol/show.js";
import { REACTIONS } from "../protocol/show.js";
import { isGathering } from "../session/memory.js";

/** @import {CallOut, Event, MatchInfo, Reaction, Room, State} from "../protocol/types.js" */
/**
 * @template T
 * @typedef {T & {key: number, from: number, until: number}} Timed `key` tells it from every other
 */
/**
 * @typedef {object} Shown
 * @property {Timed<CallOut> | null} callOut
 * @property {Timed<Reaction>[]} reactions oldest first
 * @property {Timed<Event>[]} landing the moves whose card or chip is still on its way, oldest first
 * @property {Room | null} beforeEnding while the table is held before an ending, the room before its last move
 */

const LEAST_SHOWN = LINE_DRAWN_AT - LANDS_AT; // of a call-out, before the next takes its place
const MOST_LATE = 1; // a call-out that would wait longer is left out
const MOST_NEW_MOVES = 4; // more at once are a jump, as to a later copy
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
  /** @type {Timed<{room: Room}>[]} */
  #holds = [];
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
    const [was, match] = [before?.room.match, state?.room.match];
    if (!was || !match || before.link !== state.link || !follows(before.room, state.room))
      return this.#clear();

    const count = match.public.move_count - was.public.move_count;
    if (count === 0) return;
    if (isEnding(state.room) && (still || count > MOST_NEW_MOVES)) return this.#clear();
    if (isEnding(state.room)) this.#holds = [this.#timed({ room: before.room }, now, ENDING_AT)];
    if (!still && count <= MOST_NEW_MOVES) {
      const events = lastEvents(match).slice(-count);
      this.#landing = [
        ...left(this.#landing, now),
        ...events.map((each) => this.#timed(each, now, LANDS_AT)),
      ];
    }
    for (const callOut of match.call_outs ?? []) {
      const wait = callOut.kind === "sequence" ? LINE_DRAWN_AT : LANDS_AT;
      if (callOut.move > was.public.move_count) this.#queue(callOut, now, still ? now : now + wait);
    }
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
      beforeEnding,
    };
  }

  /** When `at` may next give something else, or Infinity. @param {number} now */
  nextChange(now) {
    const all = [...this.#callOuts, ...this.#reactions, ...this.#landing, ...this.#holds];
    return Math.min(...all.flatMap(({ from, until }) => [from, until]).filter((time) => time > now));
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
    [this.#callOuts, this.#landing, this.#holds] = [[], [], []];
  }

  /** @template T @param {T} thing @param {number} from @param {number} lasts @returns {Timed<T>} */
  #timed(thing, from, lasts) {
    return { ...thing, key: ++this.#keys, from, until: from + lasts };
  }
}

/** Whether play has only gone on from one to the other, within a round. @param {Room} before @param {Room} room */
function follows(before, room) {
  const [was, match] = /** @type {MatchInfo[]} */ ([before.match, room.match]);
  const count = match.public.move_count - was.public.move_count;
  const takenBack = match.taken_back && match.taken_back.place !== was.taken_back?.place;
  if (was.id !== match.id || count < 0 || takenBack || match.ended_early) return false;
  if (isGathering(before) || isGathering(room)) return false;
  return !isEnding(before) || (isEnding(room) && count === 0);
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
