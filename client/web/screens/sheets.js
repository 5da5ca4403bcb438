// Draws the sheets that open over a screen: how to play, the menu, and the questions asked before an order.

import { gameOf } from "../games/index.js";
import { load, store } from "../shell/storage.js";
import { h } from "../ui/dom.js";
import { button, iconButton, nameForm, primary } from "../ui/parts.js";
import { sentence } from "../ui/sentences.js";
import { say, tr } from "../words/catalogue.js";
import { msg } from "../words/messages.js";
import { seededNote } from "./lobby.js";
import { allowedOrder, choiceButtons, orderButton } from "./orders.js";
import { holdings, moveLog, roster, watchers } from "./players.js";

/** @import {App, Context} from "../app.js" */
/** @import {AnyOrder, Message} from "../protocol/types.js" */
/** @import {Child} from "../ui/dom.js" */
/** @typedef {{title: Message, body: Child} | null} Content null once its order is no longer allowed */

const SHEETS = { help, menu, rename, leave };

/** @param {App} app */
export function sheet(app) {
  const { state } = app.session;
  if (!app.sheet || !state) return null;
  const context = { app, room: state.room, you: state.you };
  const content = typeof app.sheet === "string" ? SHEETS[app.sheet](context) : ask(context, app.sheet.order);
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

/** @param {App} app @param {AnyOrder} [order] to give as it closes */
function close(app, order) {
  if (order) app.order(order);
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
    match && [
      h("h3", {}, tr("Players")),
      roster(context, (at) => holdings(room, match.public, at)),
      watchers(room),
    ],
    match?.public.recent.length ? [h("h3", {}, tr("Last moves")), moveLog(room, match.public.recent)] : null,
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
  const { label, order, question, consequence } = allowed;
  const buttons = order
    ? [primary(sentence(label), () => close(app, order)), button(tr("Cancel"), () => close(app))]
    : choiceButtons(allowed, (chosen) => close(app, chosen));
  return { title: question ?? label, body: [consequence && h("p", {}, sentence(consequence)), buttons] };
}

/** @param {Context} context @returns {Content} */
function rename({ app, you }) {
  const allowed = allowedOrder(you, "rename");
  if (allowed?.order?.type !== "rename") return null;
  const { label, order } = allowed;
  const save = (/** @type {string} */ name) => {
    store({ name });
    close(app, { ...order, name });
  };
  return { title: label, body: nameForm(order.name, save, h("button.button.primary", {}, tr("Save"))) };
}

/** @param {Context} context @returns {Content} */
function leave({ app, room, you }) {
  const playing = room.phase === "playing" && you.seat != null;
  const text = playing
    ? tr("A bot plays your seat until you join again.")
    : tr("You can join again from this page.");
  const go = () => {
    close(app);
    app.leave();
  };
  const buttons = [
    primary(tr("Stay"), () => close(app)),
    button(tr("Leave"), go, { class: { danger: true } }),
  ];
  return { title: msg("Leave the table?"), body: [h("p", {}, text), buttons] };
}
