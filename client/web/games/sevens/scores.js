// Draws the scores of Sevens, as points or as chips, and what each player was left with in the last round.

import { cardName, index, sorted } from "../../ui/cards.js";
import { h } from "../../ui/dom.js";
import { named, sentence } from "../../ui/sentences.js";
import { say, tr, trN } from "../../words/catalogue.js";
import { msg } from "../../words/messages.js";
import { ranks } from "./board.js";

/** @import {Context} from "./board.js" */

/** A score is what was paid, so one below zero is chips won. @param {number} score */
function asChips(score) {
  return score < 0 ? `+${-score}` : score > 0 ? `−${score}` : "0";
}

/** For a seat's box, which has no room for the word "chips". @param {number} score @param {Context["match"]["captions"]} captions */
export function total(score, captions) {
  if (!captions?.chips) return h("span", {}, trN("{count} pt", "{count} pts", score));
  const label =
    score > 0
      ? trN("{count} chip lost", "{count} chips lost", score)
      : trN("{count} chip won", "{count} chips won", Math.abs(score));
  return h("span.purse", { role: "img", "aria-label": label }, h("span.coin"), asChips(score));
}

/** The best first. @param {Context} context */
export function scoreTable({ room, you, match: { public: view, captions } }) {
  const rounds = [...view.round_scores.entries()];
  const seats = [...room.seats.keys()].sort((a, b) => view.scores[a] - view.scores[b]);
  const shown = captions?.chips ? asChips : String;
  const isGood = (/** @type {number} */ score) => (captions?.chips ? score < 0 : score === 0);
  const column = (/** @type {string} */ title) => h("th", { scope: "col" }, title);
  const row = (/** @type {number} */ seat) =>
    h(
      "tr",
      { class: { mine: seat === you.seat } },
      h("th", { scope: "row" }, named(room.seats[seat].name)),
      rounds.map(([, points]) => h("td", { class: { out: isGood(points[seat]) } }, shown(points[seat]))),
      h("td", {}, shown(view.scores[seat])),
    );
  const head = h(
    "tr",
    {},
    column(tr("Player")),
    // Translators: The heading of a narrow column of scores. R is for "round".
    rounds.map(([at]) => column(tr("R{round}", { round: at + 1 }))),
    column(tr("Total")),
  );
  const table = h(
    "table",
    { class: { chips: captions?.chips } },
    h("thead", {}, head),
    h("tbody", {}, seats.map(row)),
  );
  return [
    h("div.scores", { tabindex: 0, role: "group", "aria-label": tr("Scores") }, table),
    h("p.muted", {}, captions?.aim ? say(captions.aim) : tr("Lowest score wins")),
  ];
}

/** Under house rules: the places, and the cards that count, covered ones too. @param {Context} context */
export function lastRound({ room, match: { public: view, captions } }) {
  const points = view.round_scores.at(-1);
  if (!points || !view.round_winners) return null;
  const line = (/** @type {number} */ seat) => {
    const [held, standing] = [view.counted?.[seat] ?? [], captions?.seats?.[seat]];
    const inOrder = sorted(
      held.map((card) => ({ card })),
      false,
      ranks(view),
    );
    const cards = inOrder.map(({ card }) =>
      h("span.small-card", { role: "img", "aria-label": say(cardName(card)) }, index(card)),
    );
    if (!standing && cards.length === 0) return [];
    return [h("dt", {}, named(room.seats[seat].name)), h("dd", {}, standing && sentence(standing), cards)];
  };
  const lines = [...room.seats.keys()].sort((a, b) => points[a] - points[b]).flatMap(line);
  // Between rounds, the screen's own heading says it.
  const ending = view.finished && captions?.ending;
  const title = ending && h("h3", {}, sentence(msg("Last round: {ending}", { ending })));
  return lines.length > 0 && h("div.last-round", {}, title, h("dl", {}, lines));
}
