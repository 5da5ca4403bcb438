// Draws the player's cards, and the buttons that make a move of one. A card is picked first and played second.

import { gameOf } from "../games/index.js";
import { load } from "../shell/storage.js";
import { cardName, face, sorted } from "../ui/cards.js";
import { h } from "../ui/dom.js";
import { button, icon, primary, spinner } from "../ui/parts.js";
import { sentence } from "../ui/sentences.js";
import { say, tr } from "../words/catalogue.js";
import { msg } from "../words/messages.js";
import { orderButton } from "./orders.js";
import { markedNext } from "./players.js";

/** @import {App, Context, MatchContext} from "../app.js" */
/** @import {Choice, Hand, HeldCard} from "../protocol/types.js" */
/** @import {Content} from "./sheets.js" */

const ROW = 7; // as many as a thumb can tell apart across a small phone
const LONG_ROW = 13; // across one that is held sideways
const NEW = msg("New");
const JUST_GIVEN = msg("just given to you");

/** Whether the card that is picked now will be parted with, and not played. @param {Context} context */
export function movesInSecret({ app, room }) {
  const { secretMoves } = gameOf(room);
  return app.choices.some(({ kind }) => secretMoves.includes(kind));
}

/** The card that this player was given, for as long as the table speaks of it. @param {Context} context */
function received({ you: { hand, captions } }) {
  const last = captions?.secret && hand?.secrets?.at(-1);
  return last && last.taker === hand?.seat ? last.card : null;
}

/** @param {MatchContext} context @param {Hand} hand */
export function cards(context, hand) {
  const { app, room, match } = context;
  const inOrder = sorted(hand.cards, load().byRank, gameOf(room).ranks(match.public));
  const [gift, inSecret] = [received(context), movesInSecret(context)];
  const playable = new Set(app.choices.map((choice) => choice.card));
  const choosing = app.choices.some((choice) => choice.kind !== "draw");
  const { gone } = app;
  const cardButton = (/** @type {HeldCard} */ held, /** @type {number} */ at) => {
    const { card, dead } = held;
    const isNew = card === gift;
    const copy = at - inOrder.findIndex((other) => other.card === card);
    if (gone?.card === card && gone.copy === copy) return h("span.card-place");
    const picked = app.picked?.card === card && app.picked.copy === copy;
    const props = {
      key: card + copy,
      type: "button",
      "aria-label": spokenLabel(
        card,
        isNew ? JUST_GIVEN : held.note_message,
        playable.has(card) && !inSecret,
      ),
      "aria-pressed": picked,
      "data-picks": true,
      class: { dead, received: isNew, playable: playable.has(card), idle: choosing && !playable.has(card) },
      onclick: () => app.pick(picked ? null : { card, copy }),
    };
    return h("button.card", props, face(card, isNew ? NEW : held.tag));
  };
  // Only the table knows which card is being drawn.
  const places = [
    ...inOrder.map(cardButton),
    ...(app.sent?.kind === "draw" ? [h("span.card-place.face-down")] : []),
  ];
  const size = { many: places.length > ROW, crowded: places.length > 2 * ROW };
  // Rows of equal length, rather than a full one and a stray card.
  const across = (/** @type {number} */ most) =>
    Math.ceil(places.length / Math.ceil(places.length / most)) || 1;
  const style = { "--row": across(ROW), "--long-row": across(LONG_ROW) };
  return h("div.hand", { role: "group", "aria-label": tr("Your hand"), class: size, style }, places);
}

/** @param {string} text @param {HeldCard["note_message"]} note @param {boolean} playable */
function spokenLabel(text, note, playable) {
  const card = cardName(text);
  if (!note) return playable ? tr("{card}, playable", { card }) : say(card);
  return playable ? tr("{card}, {note}, playable", { card, note }) : tr("{card}, {note}", { card, note });
}

/** @param {MatchContext} context @param {Hand} hand */
export function actions(context, hand) {
  const { app, room, you } = context;
  const { chosen, choices } = app;
  const offer = (/** @type {Choice} */ choice) =>
    primary(wording(choice), () => app.play(choice.text), { key: choice.kind, class: { move: true } });
  const sideMoves = choices.some(({ card }) => card) ? gameOf(room).sideMoves : [];
  const aside = choices.filter(({ kind }) => sideMoves.includes(kind));
  // While a card is ready to go, a draw that is still owed stays on offer beside it.
  const offers = [...choices.filter((choice) => !choice.card && !aside.includes(choice)), ...chosen];
  const explained = offers.length === 0 || mustPass(app) || (app.picked && chosen.length === 0);
  const hint = (/** @type {Parameters<typeof button>} */ ...[label, onclick, props]) =>
    button([icon("hint"), label], onclick, { ...props, class: { hint: true } });
  return h(
    "div.actions",
    {},
    !mustPass(app) && orderButton(context, "askhint", hint),
    explained &&
      h(
        "p.advice",
        { "aria-live": app.picked || mustPass(app) || you.captions?.advice ? "polite" : "off" },
        app.session.stored.pending && spinner(),
        sentence(advice(context, hand)),
      ),
    chosen.length === 0 && aside.map((choice) => sideButton(app, choice)),
    offers.map(offer),
  );
}

/** @param {Choice} choice */
function wording({ message, text }) {
  return message ? say(message) : text;
}

/** A pass by choice is one of a few, so it is asked about first. @param {App} app @param {Choice} choice */
function sideButton(app, choice) {
  const props = { key: `side ${choice.kind}`, class: { "side-move": true } };
  if (choice.kind === "pass") return button(tr("Pass…"), () => app.set({ sheet: "pass" }), props);
  return button(wording(choice), () => app.play(choice.text), props);
}

/** @param {Context} context @returns {Content} */
export function passSheet({ app, you }) {
  const choice = app.choices.find(({ kind }) => kind === "pass");
  if (!choice) return null;
  const close = () => app.set({ sheet: null });
  const pass = () => {
    close();
    app.play(choice.text);
  };
  // Cancel is last, where a second tap on the button that opened this lands.
  const buttons = [primary(wording(choice), pass), button(tr("Cancel"), close)];
  const why = you.captions?.advice;
  return { title: msg("Use a pass?"), body: [why && h("p", {}, sentence(why)), buttons] };
}

/** @param {App} app */
export function mustPass({ choices }) {
  return choices.some(({ kind }) => kind === "pass") && !choices.some(({ card }) => card);
}

/** @param {MatchContext} context @param {Hand} hand */
function advice(context, hand) {
  const { app, room, match } = context;
  if (app.moments.shown.beforeEnding) return msg("Tap to go on.");
  if (app.session.stored.pending) return msg("Sending your move…");
  const held = hand.cards.find(({ card }) => card === app.picked?.card);
  const aboutTheCard = app.pickedChoices.length === 0 && (held?.why_not_message ?? held?.note_message);
  const special = aboutTheCard || gameOf(room).advice(context);
  if (special) return special;
  if (mustPass(app)) return gameOf(room).whyPass;
  if (app.choices.length > 0) return msg("Tap a card.");
  if (held) return msg("You cannot play just now.");
  const isNext = match.public.next === hand.seat && !app.held;
  if (isNext) return msg("You are next.");
  const next = markedNext(context);
  return next == null
    ? msg("Tap a card to see where it goes.")
    : msg("Next: {name}", { name: room.seats[next].name });
}
