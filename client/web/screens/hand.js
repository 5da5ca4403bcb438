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

/** @import {App, MatchContext} from "../app.js" */
/** @import {Choice, Hand, HeldCard} from "../protocol/types.js" */

const ROW = 7; // as many as a thumb can tell apart across a small phone
const LONG_ROW = 13; // across one that is held sideways

/** @param {MatchContext} context @param {Hand} hand */
export function cards({ app }, hand) {
  const inOrder = sorted(hand.cards, load().byRank);
  const playable = new Set(app.choices.map((choice) => choice.card));
  const choosing = app.choices.some((choice) => choice.kind !== "draw");
  const cardButton = (/** @type {HeldCard} */ held, /** @type {number} */ at) => {
    const { card, dead, tag } = held;
    const copy = at - inOrder.findIndex((other) => other.card === card);
    const picked = app.picked?.card === card && app.picked.copy === copy;
    const props = {
      key: card + copy,
      type: "button",
      "aria-label": spokenLabel(held, playable.has(card)),
      "aria-pressed": picked,
      "data-picks": true,
      class: { dead, playable: playable.has(card), idle: choosing && !playable.has(card) },
      onclick: () => app.pick(picked ? null : { card, copy }),
    };
    return h("button.card", props, face(card, tag));
  };
  const size = { many: inOrder.length > ROW, crowded: inOrder.length > 2 * ROW };
  // Rows of equal length, rather than a full one and a stray card.
  const across = (/** @type {number} */ most) =>
    Math.ceil(inOrder.length / Math.ceil(inOrder.length / most)) || 1;
  const style = { "--row": across(ROW), "--long-row": across(LONG_ROW) };
  return h(
    "div.hand",
    { role: "group", "aria-label": tr("Your hand"), class: size, style },
    inOrder.map(cardButton),
  );
}

/** @param {HeldCard} held @param {boolean} playable */
function spokenLabel(held, playable) {
  const [card, note] = [cardName(held.card), held.note_message];
  if (!note) return playable ? tr("{card}, playable", { card }) : say(card);
  return playable ? tr("{card}, {note}, playable", { card, note }) : tr("{card}, {note}", { card, note });
}

/** @param {MatchContext} context @param {Hand} hand */
export function actions(context, hand) {
  const { app } = context;
  const { chosen, choices } = app;
  const offer = (/** @type {Choice} */ { message, text, kind }) =>
    primary(message ? say(message) : text, () => app.play(text), { key: kind, class: { move: true } });
  // While a card is ready to go, a draw that is still owed stays on offer beside it.
  const offers = [...choices.filter((choice) => !choice.card), ...chosen];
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
        { "aria-live": app.picked || mustPass(app) ? "polite" : "off" },
        app.session.stored.pending && spinner(),
        sentence(advice(context, hand)),
      ),
    offers.map(offer),
  );
}

/** @param {App} app */
function mustPass({ choices }) {
  return choices.some(({ kind }) => kind === "pass") && !choices.some(({ card }) => card);
}

/** @param {MatchContext} context @param {Hand} hand */
function advice(context, hand) {
  const { app, room, match } = context;
  if (app.session.stored.pending) return msg("Sending your move…");
  const held = hand.cards.find(({ card }) => card === app.picked?.card);
  const aboutTheCard = app.pickedChoices.length === 0 && (held?.why_not_message ?? held?.note_message);
  const special = aboutTheCard || gameOf(room).advice(context);
  if (special) return special;
  if (mustPass(app)) return gameOf(room).whyPass;
  if (app.choices.length > 0) return msg("Tap a card.");
  if (held) return msg("You cannot play just now.");
  const isNext = match.public.next === hand.seat && !app.held;
  return isNext ? msg("You are next.") : msg("Tap a card to see where it goes.");
}
