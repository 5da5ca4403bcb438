// Puts messages into words with one language's catalogue. A sentence that it lacks stays English.

/** @import {Message, PageCatalogue} from "../protocol/types.js" */
/** @import {Arguments} from "./messages.js" */
/** @typedef {{text: string, argument?: string}} Part `argument` names the one whose text, such as a name, this is */

// A message may come from another computer, and must not grow without bound as it is filled in.
const DEEPEST = 4;
const LONGEST_ARGUMENT = 1000;

/** @type {PageCatalogue} */
export const ENGLISH = { locale: "en-GB", plural_forms: {}, forms: {} };

let catalogue = ENGLISH;
let plurals = new Intl.PluralRules(ENGLISH.locale);
let lists = new Intl.ListFormat(ENGLISH.locale);

/** @param {PageCatalogue} chosen */
export function useCatalogue(chosen) {
  plurals = new Intl.PluralRules(chosen.locale);
  lists = new Intl.ListFormat(chosen.locale);
  catalogue = chosen;
}

/** @param {Message} message */
export function say(message) {
  return parts(message)
    .map(({ text }) => text)
    .join("");
}

/** `msg`, said at once. What is made at import needs `msg`. @param {string} id @param {Arguments} args */
export function tr(id, args = {}) {
  return say({ id, args });
}

/** @param {string} id @param {string} plural @param {number} count @param {Arguments} args */
export function trN(id, plural, count, args = {}) {
  return say({ id, plural, args: { count, ...args } });
}

/** For a screen that sets names apart from the words round them. @param {Message} message @returns {Part[]} */
export function parts(message, depth = 0) {
  if (depth >= DEEPEST) return [];
  const values = new Map(Object.entries(message.args ?? {}));
  return template(message)
    .split(/\{(\w+)\}/)
    .flatMap((piece, at) => (at % 2 ? fill(piece, values.get(piece) ?? "", depth) : [{ text: piece }]))
    .filter(({ text }) => text);
}

/** @param {string} argument @param {Arguments[string]} value @param {number} depth @returns {Part[]} */
function fill(argument, value, depth) {
  if (typeof value === "number") return [{ text: String(value) }];
  if (typeof value === "string") return [{ text: value.slice(0, LONGEST_ARGUMENT), argument }];
  if (!Array.isArray(value)) {
    let room = LONGEST_ARGUMENT;
    return parts(value, depth + 1).filter(({ text }) => (room -= text.length) >= 0);
  }
  return lists
    .formatToParts(value)
    .map(({ type, value: text }) => (type === "element" ? { text, argument } : { text }));
}

/** @param {Message} message */
function template({ id, plural, args }) {
  const forms = Object.hasOwn(catalogue.forms, id) ? catalogue.forms[id] : null;
  const count = args?.count;
  if (plural == null || typeof count !== "number") return forms?.[0] ?? id;
  if (!forms) return count === 1 ? id : plural;
  return forms[catalogue.plural_forms[plurals.select(count)]] ?? forms[forms.length - 1];
}
