// Makes buttons of the orders that the table allows this guest. The page never works out which those are.

import { button } from "../ui/parts.js";
import { named, sentence } from "../ui/sentences.js";

/** @import {Context} from "../app.js" */
/** @import {AnyOrder, OrderChoice, You} from "../protocol/types.js" */
/** @import {Props} from "../ui/dom.js" */

/** @param {You} you @param {string} key */
export function allowedOrder(you, key) {
  return you.orders?.find((allowed) => allowed.key === key);
}

/**
 * Nothing, unless that order is allowed. One with a question or with choices opens a sheet first.
 * @param {Context} context @param {string} key @param {typeof button} draw
 */
export function orderButton({ app, you }, key, draw = button) {
  const allowed = allowedOrder(you, key);
  if (!allowed) return null;
  const { label, order, question } = allowed;
  const onclick = () => (order && !question ? app.order(order) : app.set({ sheet: { order: key } }));
  return draw(sentence(label), onclick, { key });
}

/** @param {OrderChoice[] | undefined} choices @param {(order: AnyOrder) => void} give @param {Props} props */
export function choiceButtons(choices = [], give, props = {}) {
  return choices.map(({ label, order }) =>
    button(typeof label === "string" ? named(label) : sentence(label), () => give(order), props),
  );
}
