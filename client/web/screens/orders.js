// Makes buttons of the orders that the table allows this guest. The page never works out which those are.

import { MENU_GROUPS } from "../protocol/show.js";
import { h } from "../ui/dom.js";
import { button, icon } from "../ui/parts.js";
import { named, sentence } from "../ui/sentences.js";

/** @import {App, Context} from "../app.js" */
/** @import {AllowedOrder, AnyOrder, OrderChoice, Room, You} from "../protocol/types.js" */
/** @import {Child, Props} from "../ui/dom.js" */
/** @import {Sheet} from "./sheets.js" */

const CANNOT_BE_UNDONE = MENU_GROUPS.flatMap(({ keys, final }) => (final ? keys : []));

/**
 * A table that has closed takes no orders, whatever it last listed.
 * @template {Context} C @param {C} context @returns {C}
 */
export function whileOpen(context) {
  return context.app.session.status === "ended"
    ? { ...context, you: { ...context.you, orders: [] } }
    : context;
}

/** Those that concern no one seat or watcher. @param {You} you */
export function tableOrders({ orders = [] }) {
  return orders.filter(({ seat, watcher }) => seat == null && watcher == null);
}

/** By name, since seats change places. @param {{room: Room, you: You}} context @param {string} name */
export function ordersAbout({ room, you: { orders = [] } }, name) {
  return orders.filter(({ seat, watcher }) => (seat == null ? watcher : room.seats[seat].name) === name);
}

/** @param {You} you @param {string} key */
export function allowedOrder(you, key) {
  return tableOrders(you).find((allowed) => allowed.key === key);
}

/** @param {AllowedOrder} allowed */
export function isFinal({ key }) {
  return CANNOT_BE_UNDONE.includes(key);
}

/** Whether one of its choices is how things stand now. @param {AllowedOrder} allowed */
export function isSetting({ choices = [] }) {
  return choices.some(({ chosen }) => chosen);
}

/**
 * Nothing, unless that order is allowed.
 * @param {Context} context @param {string} key @param {typeof button} draw
 */
export function orderButton(context, key, draw = button) {
  const allowed = allowedOrder(context.you, key);
  return allowed ? buttonFor(context, allowed, draw) : null;
}

/**
 * An order with a question or with choices opens a sheet first.
 * @param {Context} context @param {AllowedOrder} allowed @param {typeof button} draw
 * @param {Sheet | null} from the sheet that the button is on
 */
export function buttonFor(context, allowed, draw = button, from = null) {
  const { key, label, order, question } = allowed;
  const onclick = () => (order && !question ? context.app.order(order) : openOrder(context, allowed, from));
  return draw(sentence(label), onclick, { key, class: { danger: isFinal(allowed) } });
}

/** @param {Context} context @param {AllowedOrder} allowed @param {Sheet | null} from */
function openOrder({ app, room }, { key, label, seat, watcher }, from) {
  const about = seat == null ? watcher : room.seats[seat].name;
  app.set({ sheet: { order: key, label: label.id, about, from } });
}

/**
 * A switch for a setting that is plainly on or off. Any other shows its value, and opens its choices.
 * @param {Context} context @param {AllowedOrder} allowed @param {Sheet | null} from the sheet that the row is on
 */
export function settingRow(context, allowed, from = null) {
  const { key, label, choices = [], question } = allowed;
  const [on, off] = ["On", "Off"].map((id) =>
    choices.find((choice) => typeof choice.label !== "string" && choice.label.id === id),
  );
  const note = explanation(context.room, key);
  if (on && off && choices.length === 2 && !question && !choices.some(remark)) {
    const flip = () => context.app.order((on.chosen ? off : on).order, from);
    return switchRow(
      [sentence(label), note && [" ", h("small", {}, sentence(note))]],
      Boolean(on.chosen),
      flip,
      { key },
    );
  }
  const value = choices.find(({ chosen }) => chosen);
  const open = () => openOrder(context, allowed, from);
  return openingRow(sentence(label), value && choiceLabel(value), open, key, value?.note ?? note);
}

/** The lobby's line on what that setting means. @param {Room} room @param {string} key */
export function explanation({ lobby }, key) {
  return [...(lobby?.settings ?? []), ...(lobby?.house ?? [])].find((each) => each.key === key)?.note;
}

/**
 * A row that shows a value, and opens a sheet.
 * @param {Child} label @param {Child} value @param {() => void} onclick
 * @param {string} [key] @param {OrderChoice["note"]} [note] what the value means
 */
export function openingRow(label, value, onclick, key, note) {
  const content = [label, " ", h("b", {}, value), icon("more"), note && h("small", {}, sentence(note))];
  return h("button.setting", { key, type: "button", onclick }, content);
}

/** Why the table would refuse it, or else what it means. @param {OrderChoice} choice */
function remark({ refusal, note }) {
  return refusal ?? note;
}

/** @param {Child} label @param {boolean} on @param {() => void} onclick @param {Props} props */
export function switchRow(label, on, onclick, props = {}) {
  return h("button.toggle", { type: "button", role: "switch", "aria-checked": on, onclick, ...props }, label);
}

/** @param {OrderChoice} choice */
export function choiceLabel({ label }) {
  return typeof label === "string" ? named(label) : sentence(label);
}

/**
 * @param {App} app @param {OrderChoice[] | undefined} choices @param {(order: AnyOrder) => void} give
 * @param {(choice: OrderChoice) => Child} drawLabel
 */
export function choiceButtons(app, choices = [], give, drawLabel = choiceLabel) {
  const oneIsChosen = choices.some(({ chosen }) => chosen);
  return choices.map((choice) => {
    const [line, { refusal, order }] = [remark(choice), choice];
    const content = [drawLabel(choice), line && [" ", h("small", {}, sentence(line))]];
    return button(content, () => (refusal ? app.tell(refusal) : give(order)), {
      key: JSON.stringify(choice.label),
      "aria-pressed": oneIsChosen ? Boolean(choice.chosen) : null,
      "aria-disabled": refusal ? true : null,
      class: { explained: line, refused: refusal },
    });
  });
}

/**
 * An order's choices side by side.
 * @param {string} name of the group, for a screen reader @param {ReturnType<typeof choiceButtons>} buttons
 */
export function choiceGroup(name, buttons) {
  return h("div.choices", { key: name, role: "group", "aria-label": name }, buttons);
}
