// Draws the picture of each lesson of Sequence.

import { face, index } from "../../ui/cards.js";
import { h } from "../../ui/dom.js";
import { chip, icon } from "../../ui/parts.js";
import { msg } from "../../words/messages.js";

/** @import {Child} from "../../ui/dom.js" */

/** @param {string} card @param {number | null} team */
function space(card, team = null) {
  return h("span.space", {}, index(card), team !== null && chip(team));
}

/** @param {string} cards @param {number | null} team */
function spaces(cards, team = null) {
  return cards.split(" ").map((card) => space(card, team));
}

/** @param {number} count */
function fives(count) {
  const five = h("div.five", {}, Array(5).fill(chip(0)));
  return h("div", {}, Array(count).fill(five));
}

/** @param {string} key @returns {Child} */
export function picture(key) {
  const [wild, takesOff] = [msg("Wild"), msg("Takes off")];
  const corner = h("span.space.corner", {}, icon("star"));
  /** @type {Record<string, Child>} */
  const pictures = {
    aim: spaces("2S 3S 4S 5S 6S", 0),
    turn: [face("5H"), icon("arrow"), space("5H"), space("5H", 0)],
    corners: [corner, spaces("2S 3S 4S 5S", 1)],
    jacks: [face("JD", wild), face("JC", wild), face("JS", takesOff), face("JH", takesOff)],
    dead: [space("9S", 0), space("9S", 1), icon("arrow"), face("9S", msg("Dead"))],
    winning: fives(2),
    "winning:1": fives(1),
    "winning:3": fives(3),
    "board:shuffled": [corner, spaces("QD 4C 9H 2S")],
    uneven: [0, 1, 0, 1, 0].map(chip),
  };
  return pictures[key];
}
