// Turns messages and names into elements, in which a name is a text node of its own.

import { parts } from "../words/catalogue.js";
import { h } from "./dom.js";

/** @import {Message} from "../protocol/types.js" */

const NAMES = ["name", "names", "taker"];

/** Isolated, so that one which runs right to left does not turn the words round it. @param {string} name */
export function named(name) {
  return h("bdi.name", {}, name);
}

/** Every text argument is isolated. One of NAMES is also styled as a name. @param {Message} message */
export function sentence(message) {
  return sentenceWith(message, named);
}

/** @param {Message} message @param {(name: string) => import("./dom.js").Child} drawName */
export function sentenceWith(message, drawName) {
  const nodes = parts(message).map(({ text, argument }) => {
    if (!argument) return text;
    return NAMES.includes(argument) ? drawName(text) : h("bdi", {}, text);
  });
  return h("span.sentence", {}, nodes);
}
