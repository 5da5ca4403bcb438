// The protocol's version, its limits, its times in seconds, and the words for each level and game.
// Written by scripts/generate_page_protocol.py. Do not edit.

/** @import {Message} from "./types.js" */

export const PROTOCOL = 2;
export const NAME_LIMIT = 24;
export const SCREEN_NAME = "Screen";
export const PING_EVERY = 0.5;
export const SILENCE = 3;
export const GRACE = 2;
export const RESEND_EVERY = 0.25;
export const MAY_HAVE_CLOSED = 30;
export const FIRST_ANSWER = 7;

/** @type {Record<string, Message>} */
export const LEVEL_NAMES = {"random":{"id":"Random"},"easy":{"id":"Easy"},"normal":{"id":"Normal"},"expert":{"id":"Expert"}};

/** @type {Record<string, {title: Message, blurb: Message, whyPass: Message}>} */
export const GAMES = {
  "sevens": {"title":{"id":"Sevens"},"blurb":{"id":"Build the four suits out from the sevens, and be first out of cards."},"whyPass":{"id":"None of your cards fits on the table, so you have to pass."}},
  "sequence": {"title":{"id":"Sequence"},"blurb":{"id":"Play a card, put a chip on its space, and lay five in a row."},"whyPass":{"id":"None of your cards can be played or traded, so you have to pass."}},
};
