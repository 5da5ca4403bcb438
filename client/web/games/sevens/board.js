// Draws the table of Sevens: the four suit rows, the pot, and what this player alone knows.

import { LANDS_AT } from "../../protocol/show.js";
import { RANKS, SUITS, cardName, index } from "../../ui/cards.js";
import { h } from "../../ui/dom.js";
import { icon } from "../../ui/parts.js";
import { sentence } from "../../ui/sentences.js";
import { say } from "../../words/catalogue.js";
import { msg } from "../../words/messages.js";
import { lastEvents, sinceMyTurn, takenBack } from "../events.js";

/** @import {SevensPublic} from "../../protocol/types.js" */
/** @typedef {import("../../app.js").MatchContext<SevensPublic>} Context */

/** In the order of SUITS. */
const EMPTY_ROWS = [
  msg("No spades are down"),
  msg("No hearts are down"),
  msg("No diamonds are down"),
  msg("No clubs are down"),
];

/** From one end of a row to the other. @param {SevensPublic} view */
export function ranks({ options }) {
  return options.ace === "high" ? [...RANKS.slice(1), RANKS[0]] : RANKS;
}

/** @param {Context} context */
export function board(context) {
  const { you, match } = context;
  const [pot, secret] = [match.captions?.table, you.captions?.secret];
  const beside = [
    pot && h("p.pot", {}, h("span.coin", { key: say(pot) }), sentence(pot)),
    secret && h("p.secret", {}, icon("eye"), " ", sentence(secret)),
  ];
  return h("div.felt", {}, rows(context), (pot || secret) && h("div.beside", {}, beside));
}

/** @param {Context} context */
function rows(context) {
  const { app, you, match } = context;
  const view = match.public;
  const inOrder = ranks(view);
  const latest = match.taken_back ? null : lastEvents(match).findLast((event) => event.card)?.card;
  const fresh = new Set(sinceMyTurn(context).flatMap(({ card, laid = [] }) => [card, ...laid]));
  const landing = new Set(app.moments.shown.landing.flatMap(({ card, laid = [] }) => [card, ...laid]));
  const covered = you.hand?.secrets?.filter(({ kind }) => kind === "cover").map(({ card }) => card);
  const row = (/** @type {string} */ suit, /** @type {number} */ at) => {
    const [down, cards] = [view.rows[at], inOrder.map((rank) => rank + suit)];
    const stranded = cards.filter((card) => view.stranded?.includes(card));
    const slots = cards.map((card) => {
      const marks = {
        seven: card[0] === "7",
        down: down.includes(card),
        stranded: stranded.includes(card),
        hidden: covered?.includes(card),
        next: view.playable.includes(card) && !covered?.includes(card),
        picked: card === app.picked?.card,
        fresh: fresh.has(card),
        landing: landing.has(card),
        sent: card === app.moments.shown.sent?.card,
      };
      return h("span.slot", { class: { ...marks, latest: marks.down && card === latest } }, index(card));
    });
    const undone = takenBack(match, ({ card }) =>
      card?.[1] === suit
        ? { piece: h("span.slot.down", {}, index(card)), style: { "--column": cards.indexOf(card) + 1 } }
        : null,
    );
    const label = withStranded(describe(down) ?? EMPTY_ROWS[at], stranded);
    return h("div.suit-row", { role: "img", "aria-label": say(label) }, slots, undone);
  };
  const below = inOrder.indexOf("7");
  const style = { "--lands-at": `${LANDS_AT}s`, "--below": below, "--above": inOrder.length - 1 - below };
  return h("div.rows", { style }, SUITS.map(row));
}

/** @param {string[]} down */
function describe(down) {
  if (down.length === 0) return null;
  const [lowest, highest] = [cardName(down[0]), cardName(down[down.length - 1])];
  return down.length === 1 ? lowest : msg("{lowest} to {highest}", { lowest, highest });
}

/** @param {import("../../protocol/types.js").Message} row @param {string[]} stranded */
function withStranded(row, stranded) {
  const cards = stranded.map((card) => say(cardName(card)));
  return cards.length > 0 ? msg("{row}. Face up, apart from the row: {cards}", { row, cards }) : row;
}
