// Draws, names and sorts cards. A card is its text: `7H`, `TD`.

import { say } from "../words/catalogue.js";
import { msg } from "../words/messages.js";
import { h } from "./dom.js";
import { icon } from "./parts.js";

/** @import {Message} from "../protocol/types.js" */

export const RANKS = [..."A23456789TJQK"];
export const SUITS = [..."SHDC"];

/** @type {Record<string, Message | number>} */
const RANK_NAMES = { A: msg("ace"), T: 10, J: msg("jack"), Q: msg("queen"), K: msg("king") };

/** For a screen reader. @param {string} card */
export function cardName([letter, suit]) {
  const rank = RANK_NAMES[letter] ?? Number(letter);
  if (suit === "S") return msg("{rank} of spades", { rank });
  if (suit === "H") return msg("{rank} of hearts", { rank });
  return suit === "D" ? msg("{rank} of diamonds", { rank }) : msg("{rank} of clubs", { rank });
}

/** A big rank over a big suit. The suits are drawn, since phones turn the characters into emoji. @param {string} card */
export function index([rank, suit]) {
  return h(
    `span.index.suit-${suit}`,
    { "aria-hidden": true },
    rank === "T" ? h("b.ten", {}, "10") : h("b", {}, rank),
    icon(suit),
  );
}

/** @param {string} card @param {Message | null} [tag] a word on what it does */
export function face(card, tag) {
  const middle = h(`span.pip.suit-${card[1]}`, {}, icon(card[1]));
  return h("span.face", {}, index(card), middle, tag && h("span.tag", {}, say(tag)));
}

/** @template {{card: string}} T @param {T[]} cards @param {boolean} byRank @param {string[]} ranks lowest first */
export function sorted(cards, byRank, ranks) {
  const place = (/** @type {T} */ { card }) => {
    // Black and red alternate, so that two suits do not run together.
    const [rank, suit] = [ranks.indexOf(card[0]), "SHCD".indexOf(card[1])];
    return byRank ? rank * 4 + suit : suit * 13 + rank;
  };
  return [...cards].sort((a, b) => place(a) - place(b));
}
