// Draws the table's first note for this guest, and the sheets that its answers can open.

import { h } from "../ui/dom.js";
import { button, codeForm } from "../ui/parts.js";
import { sentence } from "../ui/sentences.js";
import { tr } from "../words/catalogue.js";
import { msg } from "../words/messages.js";
import { choiceButtons } from "./orders.js";

/** @import {Context} from "../app.js" */
/** @import {Note, You} from "../protocol/types.js" */
/** @import {Content} from "./sheets.js" */

const MOST_BUTTONS = 2; // beside the text, on a small phone

/** @param {Context} context */
export function firstNote(context) {
  const note = context.you.notes?.[0];
  if (!note) return null;
  return h(
    "div.banner.note",
    { key: `note ${note.key}`, role: "group", "aria-label": tr("From the table") },
    h("p", {}, sentence(note.text)),
    context.app.session.status === "connected" && h("div.answers", {}, answers(context, note)),
  );
}

/** Then it says all that the hold's banner would. @param {You} you */
export function noteIsOnTakeBack({ notes }) {
  return Boolean(notes?.[0]?.choices?.some(({ order }) => order.type === "ruleontakeback"));
}

/** @param {Context} context @param {Note} note */
function answers({ app }, { key, choices = [] }) {
  const many = choices.length > MOST_BUTTONS;
  const shown = many ? choices.filter(({ order }) => order.type === "dismiss") : choices;
  return [
    many && button(tr("Choose…"), () => app.set({ sheet: { note: key } })),
    choiceButtons(app, shown, (order) => app.answerNote(order)),
  ];
}

/** All of a note's choices. @param {Context} context @param {string} key @returns {Content} */
export function noteSheet({ app, you }, key) {
  const note = you.notes?.find((each) => each.key === key);
  if (!note) return null;
  const buttons = choiceButtons(app, note.choices, (order) => app.answerNote(order));
  return { title: msg("From the table"), body: [h("p", {}, sentence(note.text)), buttons] };
}

/** The form for the code that backs a claim. @param {Context} context @returns {Content} */
export function codeSheet({ app, you }) {
  const note = you.notes?.find(({ choices }) => choices?.some(({ order }) => order.type === "givecode"));
  if (!note) return null;
  const send = (/** @type {string} */ code) => app.answerNote({ type: "givecode", code });
  const form = codeForm(tr("Code"), "", send, h("button.button.primary", {}, tr("Send the code")));
  return { title: msg("Type the code"), body: [h("p", {}, sentence(note.text)), form] };
}
