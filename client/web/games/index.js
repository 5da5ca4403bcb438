// Finds a game's view, and fills in what that leaves out.

import { GAMES } from "../protocol/constants.js";
import { RANKS, face } from "../ui/cards.js";
import * as views from "./list.js";

/** @import {MatchContext} from "../app.js" */
/** @import {Shown} from "../moments/timeline.js" */
/** @import {Event, Lesson, MatchInfo, Message, Room, State} from "../protocol/types.js" */
/** @import {Child} from "../ui/dom.js" */

/**
 * @template [P=any]
 * @typedef {object} Tip
 * @property {string} key under which the phone remembers that it was shown, so never to be changed
 * @property {Message} text of at most 80 letters or so
 * @property {(context: MatchContext<P>) => unknown} when whether it would help just now
 * @property {"cards" | "move" | "react"} [points] at what is to be tapped
 * @property {number} [lasts] in seconds, for one that is not to go as soon as its moment has passed
 */
/**
 * @template P the game's own kind of public view, such as those in `AnyPublic`
 * @typedef {object} GameView
 * @property {(context: MatchContext<P>) => Child} board what lies on the table
 * @property {(view: P, moments?: Shown) => Child} [facts] how the match stands, for the top bar
 * @property {(view: P, seat: number, captions: MatchInfo["captions"]) => Child} [seatNote] what goes beside a
 *   seat's number of cards
 * @property {(view: P) => boolean} [skipsAbout] whether the turn does not simply go round, so that the next is marked
 * @property {(view: P) => string[]} [ranks] lowest first, for sorting a hand
 * @property {string[]} [secretMoves] kinds of move that part with a card without playing it
 * @property {(view: P) => number | null} [taker] the seat to which a secret move would now give its card
 * @property {(view: P, event: Event) => P} [withMove] the table with that move's card or chip in place, and nothing
 *   that follows from it. The mover sees this until the table answers.
 * @property {string[]} [sideMoves] kinds of move with no card that are the lesser choice while one can be played
 * @property {(context: MatchContext<P>) => Message | null} [task] the heading on my turn, if it is no usual turn
 * @property {(context: MatchContext<P>) => Message | null} [advice] what to tap next, if not just a card
 * @property {(state: State, event: Event) => Message[]} [remarks] what the board alone would not show
 * @property {(context: MatchContext<P>) => Child} [scores] shown after a round and after the match
 * @property {(context: MatchContext<P>) => Child} [pastRounds] the scores so far, for the menu
 * @property {(key: string, keys: string[]) => Child} [picture] for one of the lessons that the table lists
 * @property {Lesson[]} [ownLessons] how it is done on this page, after those lessons
 * @property {() => Child} [emblem] for its tile in the lobby, where the game's own styles do not apply
 * @property {Tip<P>[]} [tips] for a first-time player. Of those that are due, the first is shown.
 */

export const GAME_NAMES = Object.keys(views);

/** @param {Room} room */
export function gameOf({ settings }) {
  return gameNamed(settings.game);
}

/** @param {string} game @returns {Required<GameView<any>> & {title: Message, whyPass: Message}} */
export function gameNamed(game) {
  const { title, whyPass } = GAMES[game];
  return {
    title,
    whyPass,
    facts: () => null,
    seatNote: () => null,
    skipsAbout: () => false,
    ranks: () => RANKS,
    secretMoves: [],
    taker: () => null,
    withMove: (view) => view,
    sideMoves: [],
    task: ({ you }) => you.captions?.task ?? null,
    advice: ({ you }) => you.captions?.advice ?? null,
    remarks: () => [],
    scores: () => null,
    pastRounds: () => null,
    picture: () => null,
    ownLessons: [],
    emblem: () => ["AS", "KH", "QC"].map((card) => face(card)),
    tips: [],
    .../** @type {Record<string, GameView<any>>} */ (views)[game],
  };
}
