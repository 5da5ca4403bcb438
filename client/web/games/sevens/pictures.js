// Draws the picture of each lesson of Sevens.

import { face } from "../../ui/cards.js";
import { h } from "../../ui/dom.js";
import { icon } from "../../ui/parts.js";

/** @import {Child} from "../../ui/dom.js" */

/** @param {string} cards each may have a number to print on it: `KC=13` */
function faces(cards) {
  return cards.split(" ").map((each) => {
    const [card, number] = each.split("=");
    return face(card, number ? { id: number } : null);
  });
}

const back = () => h("span.face.back");
const gap = () => h("span.face.gap");
/** @param {number} count */
const coins = (count) => Array.from({ length: count }, () => h("span.coin"));

/** @param {string} key @param {string[]} keys all that are taught @returns {Child} */
export function picture(key, keys) {
  const [topic, value] = key.split(":");
  if (topic === "opening") return faces(value.startsWith("7") ? value : "7S 7H 7D 7C");
  if (key.endsWith(":pips")) return faces("AC=1 9D=9 JS=11 QH=12 KC=13");
  if (key.endsWith(":pips:high")) return faces("9D=9 JS=11 QH=12 KC=13 AC=14");
  if (key.endsWith(":cards")) return faces("2C=1 9D=1 KS=1");
  /** @type {Record<string, Child>} */
  const pictures = {
    aim: faces("5H 6H 7H 8H 9H"),
    "ace:low": [faces("AS 2S"), "…", faces("QS KS")],
    "ace:high": [faces("2S 3S"), "…", faces("KS AS")],
    "order:six_first": [faces("7C"), icon("arrow"), faces("6C"), icon("arrow"), faces("8C")],
    again: [faces(keys.includes("ace:high") ? "KD AD" : "QD KD"), icon("arrow"), faces("7C")],
    "stuck:take": [back(), icon("arrow"), faces("4C 9D QS")],
    "stuck:cover": [faces("7S 8S"), back(), gap()],
    stranded: [faces("7D 8D"), gap(), h("span.stranded", {}, faces("TD"))],
    "score:pot": coins(5),
    "score:places": [0, 1, 2, 3].map((points) => h("span.step", { style: { "--place": points } }, points)),
  };
  return pictures[key];
}
