// Draws the sheets that open over a screen: how to play, the menu, and the questions asked before an order.

import { gameOf } from "../games/index.js";
import { load, store } from "../shell/storage.js";
import { h } from "../ui/dom.js";
import { button, iconButton, nameForm, primary } from "../ui/parts.js";
import { sentence } from "../ui/sentences.js";
import { say, tr } from "../words/catalogue.js";
import { msg } from "../words/messages.js";
import { seededNote } from "./lobby.js";
import { codeSheet, noteSheet } from "./notes.js";
import { allowedOrder, choiceButtons, orderButton } from "./orders.js";
import { holdings, moveLog, roster, watchers } from "./players.js";

/** @import {App, Context, Sheet} from "../app.js" */
/** @import {Message} from "../protocol/types.js" */
/** @import {Child} from "../ui/dom.js" */
/** @typedef {{title: Message, body: Child} | null} Content null once its order or note has gone */

const SHEETS = { help, menu, rename, leave, code: codeSheet };

/** @param {App} app */
export function sheet(app) {
  const { state } = app.session;
  if (!app.sheet || !state) return null;
  const context = { app, room: state.room, you: state.you };
  const content = contentOf(context, app.sheet);
  if (!content) return null;
  return h(
    "div.sheet",
    { key: JSON.stringify(app.sheet) },
    h(
      "header",
      {},
      h("h2", { id: "sheet-title" }, sentence(content.title)),
      iconButton("close", tr("Close"), () => close(app)),
    ),
    h("div.stack", { tabindex: 0, role: "group", "aria-labelledby": "sheet-title" }, content.body),
  );
}

/** @param {Context} context @param {Sheet} open */
function contentOf(context, open) {
  if (typeof open === "string") return SHEETS[open](context);
  return "note" in open ? noteSheet(context, open.note) : ask(context, open.order);
}

/** @param {App} app */
function close(app) {
  app.set({ sheet: null });
}

/** @param {Context} context @returns {Content} */
function help({ room }) {
  const game = gameOf(room);
  const body = game.lessons().map(({ title, picture, text }) => {
    return h(
      "section.lesson",
      {},
      picture && h("div.picture", { "aria-hidden": true }, picture),
      h("h3", {}, say(title)),
      h("p", {}, say(text)),
    );
  });
  return { title: msg("How to play {game}", { game: game.title }), body };
}

/** @param {Context} context @returns {Content} */
function menu(context) {
  const { app, room } = context;
  const { match } = room;
  const body = [
    orderButton(context, "calltalk"),
    orderButton(context, "claimseat"),
    match && [orderButton(context, "sit"), orderButton(context, "stand")],
    match && [
      h("h3", {}, tr("Players")),
      roster(context, { detail: (at) => holdings(room, match.public, at) }),
      watchers(room),
    ],
    match?.public.recent.length ? [h("h3", {}, tr("Last moves")), moveLog(room)] : null,
    seededNote(room),
    h("h3", {}, tr("On this phone")),
    toggle(app, tr("Mute"), "muted"),
    toggle(app, tr("Four-colour deck"), "fourColour"),
    toggle(app, tr("Sort my hand by rank"), "byRank"),
    button(tr("Leave the table"), () => app.set({ sheet: "leave" }), {
      key: "leave",
      class: { danger: true },
    }),
  ];
  return { title: msg("The table"), body };
}

/** @param {App} app @param {string} label @param {"muted" | "fourColour" | "byRank"} preference */
function toggle(app, label, preference) {
  const on = load()[preference];
  const onclick = () => {
    store({ [preference]: !on });
    app.set();
  };
  return h("button.toggle", { type: "button", role: "switch", "aria-checked": on, onclick }, label);
}

/** An allowed order's question, or its choices. @param {Context} context @param {string} key @returns {Content} */
function ask({ app, you }, key) {
  const allowed = allowedOrder(you, key);
  if (!allowed) return null;
  const { label, order, choices, question, consequence } = allowed;
  const buttons = order
    ? [primary(sentence(label), () => app.order(order)), button(tr("Cancel"), () => close(app))]
    : choiceButtons(choices, (chosen) => app.order(chosen));
  return { title: question ?? label, body: [consequence && h("p", {}, sentence(consequence)), buttons] };
}

/** @param {Context} context @returns {Content} */
function rename({ app, you }) {
  const allowed = allowedOrder(you, "rename");
  if (allowed?.order?.type !== "rename") return null;
  const { label, order } = allowed;
  const save = (/** @type {string} */ name) => app.order({ ...order, name });
  return { title: label, body: nameForm(order.name, save, h("button.button.primary", {}, tr("Save"))) };
}

/** @param {Context} context @returns {Content} */
function leave(context) {
  const { app } = context;
  const go = () => {
    close(app);
    app.leave();
  };
  // Stay is last, where a second tap on the menu's last button lands.
  const buttons = [
    button(tr("Leave"), go, { class: { danger: true } }),
    primary(tr("Stay"), () => close(app)),
  ];
  return { title: msg("Leave the table?"), body: [h("p", {}, whatLeavingMeans(context)), buttons] };
}

/** @param {Context} context */
function whatLeavingMeans({ app, room, you }) {
  if (app.session.status === "lost") {
    return tr("The table cannot be reached, so the others will not know that you have left.");
  }
  if (you.seat == null || app.session.status === "ended") return tr("You can join again from this page.");
  if (room.phase !== "playing") return tr("You give up your seat. You can join again from this page.");
  return tr(
    "A bot takes your seat at once, and you are not dealt into the next match. If you join again during this match, you get the seat back.",
  );
}
