// Draws Sevens: the four suit rows, and the scores.

import { RANKS, SUITS, cardName, face, index } from "../../ui/cards.js";
import { h } from "../../ui/dom.js";
import { named, sentence } from "../../ui/sentences.js";
import { say, tr, trN } from "../../words/catalogue.js";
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

/** @type {import("../index.js").GameView<SevensPublic>} */
export const sevens = {
  board,
  facts,
  seatNote: (view, seat) => h("span", {}, trN("{count} pt", "{count} pts", view.scores[seat])),
  roundEnding,
  scores,
  pastRounds: (context) => context.match.public.round_scores.length > 0 && scores(context),
  lessons,
};

/** @param {SevensPublic} view */
function facts({ round, options: { rounds, target } }) {
  return [
    rounds
      ? msg("Round {round} of {rounds}", { round, rounds: Number(rounds) })
      : msg("Round {round}", { round }),
    ...(target ? [msg("Ends at {target}", { target: Number(target) })] : []),
  ].map(sentence);
}

/** @param {Context} context */
function board(context) {
  const { app, match } = context;
  const view = match.public;
  const latest = match.taken_back ? null : lastEvents(match).findLast((event) => event.card)?.card;
  const fresh = new Set(sinceMyTurn(context).map((event) => event.card));
  const row = (/** @type {string} */ suit, /** @type {number} */ at) => {
    const down = view.rows[at];
    const slots = RANKS.map((rank) => {
      const card = rank + suit;
      const marks = {
        down: down.includes(card),
        next: view.playable.includes(card),
        picked: card === app.picked?.card,
        fresh: fresh.has(card),
      };
      return h("span.slot", { class: { ...marks, latest: marks.down && card === latest } }, index(card));
    });
    const undone = takenBack(match, ({ card }) =>
      card?.[1] === suit
        ? { piece: h("span.slot.down", {}, index(card)), style: { "--column": RANKS.indexOf(card[0]) + 1 } }
        : null,
    );
    return h(
      "div.suit-row",
      { role: "img", "aria-label": say(describe(down) ?? EMPTY_ROWS[at]) },
      slots,
      undone,
    );
  };
  return h("div.rows", {}, SUITS.map(row));
}

/** @param {string[]} down */
function describe(down) {
  if (down.length === 0) return null;
  const [lowest, highest] = [cardName(down[0]), cardName(down[down.length - 1])];
  return down.length === 1 ? lowest : msg("{lowest} to {highest}", { lowest, highest });
}

/** @param {Context} context */
function roundEnding({ room, match }) {
  const seat = match.public.hand_sizes.indexOf(0);
  return seat < 0 ? null : msg("{name} went out first", { name: room.seats[seat].name });
}

/** The best first. @param {Context} context */
function scores({ room, you, match: { public: view } }) {
  const rounds = [...view.round_scores.entries()];
  const seats = [...room.seats.keys()].sort((a, b) => view.scores[a] - view.scores[b]);
  const column = (/** @type {string} */ title) => h("th", { scope: "col" }, title);
  const row = (/** @type {number} */ seat) =>
    h(
      "tr",
      { class: { mine: seat === you.seat } },
      h("th", { scope: "row" }, named(room.seats[seat].name)),
      rounds.map(([, points]) => h("td", { class: { out: points[seat] === 0 } }, points[seat])),
      h("td", {}, view.scores[seat]),
    );
  const head = h(
    "tr",
    {},
    column(tr("Player")),
    // Translators: The heading of a narrow column of scores. R is for "round".
    rounds.map(([at]) => column(tr("R{round}", { round: at + 1 }))),
    column(tr("Total")),
  );
  const table = h("table", {}, h("thead", {}, head), h("tbody", {}, seats.map(row)));
  return [
    h("div.scores", { tabindex: 0, role: "group", "aria-label": tr("Scores") }, table),
    h("p.muted", {}, tr("Lowest score wins")),
  ];
}

function lessons() {
  const faces = (/** @type {string} */ cards) => cards.split(" ").map((card) => face(card));
  const worth = (/** @type {string} */ card) => face(card, { id: String(RANKS.indexOf(card[0]) + 1) });
  return [
    {
      title: msg("The seven of hearts starts"),
      picture: faces("7H 7S 7D 7C"),
      text: msg("Whoever holds 7♥ plays it. Then play goes to the left."),
    },
    {
      title: msg("Build up or down"),
      picture: faces("5H 6H 7H 8H 9H"),
      text: msg("Play a seven, or the next card at either end of a row.\nRows stop at the ace and the king."),
    },
    {
      title: msg("Stuck? Pass"),
      text: msg("You may pass only when none of your cards fits.\nIf one fits, you must play."),
    },
    {
      title: msg("Cards left count against you"),
      picture: ["AC", "9D", "JS", "QH", "KC"].map(worth),
      text: msg(
        "The round ends when someone's hand is empty.\nEveryone else adds up the cards that they still hold.",
      ),
    },
    {
      title: msg("The lowest score wins"),
      text: msg("The match ends at the last round, or at the target score.\nShed your high cards early."),
    },
  ];
}
