// Draws the scores of Sevens, as points or as chips.

import { h } from "../../ui/dom.js";
import { named } from "../../ui/sentences.js";
import { say, tr, trN } from "../../words/catalogue.js";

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
