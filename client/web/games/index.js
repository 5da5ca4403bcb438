// Finds a game's view, and fills in what that leaves out.

import { GAMES } from "../protocol/constants.js";
import { msg } from "../words/messages.js";
import * as views from "./list.js";

/** @import {MatchContext} from "../app.js" */
/** @import {Event, Message, Room, State} from "../protocol/types.js" */
/** @import {Child} from "../ui/dom.js" */

/**
 * @template P the game's own kind of public view, such as those in `AnyPublic`
 * @typedef {object} GameView
 * @property {(context: MatchContext<P>) => Child} board what lies on the table
 * @property {(view: P) => Child} [facts] how the match stands, for the top bar
 * @property {(view: P, seat: number) => Child} [seatNote] what goes beside a seat's number of cards
 * @property {(context: MatchContext<P>) => Message | null} [task] the heading on my turn, if it is no usual turn
 * @property {(context: MatchContext<P>) => Message | null} [advice] what to tap next, if not just a card
 * @property {(state: State, event: Event) => Message[]} [remarks] what the board alone would not show
 * @property {(context: MatchContext<P>) => Message | null} [roundEnding] how the last round ended
 * @property {(context: MatchContext<P>) => Child} [scores] shown after a round and after the match
 * @property {(context: MatchContext<P>) => Child} [pastRounds] the scores so far, for the menu
 * @property {() => {title: Message, picture?: Child, text: Message}[]} [lessons] how to play
 */

export const GAME_NAMES = Object.keys(views);

/** @param {Room} room @returns {Required<GameView<any>> & {title: Message, whyPass: Message}} */
export function gameOf({ settings: { game } }) {
  const { title, blurb, whyPass } = GAMES[game];
  return {
    title,
    whyPass,
    facts: () => null,
    seatNote: () => null,
    task: () => null,
    advice: () => null,
    remarks: () => [],
    roundEnding: () => msg("This round is over."),
    scores: () => null,
    pastRounds: () => null,
    lessons: () => [{ title, text: blurb }],
    .../** @type {Record<string, GameView<any>>} */ (views)[game],
  };
}
