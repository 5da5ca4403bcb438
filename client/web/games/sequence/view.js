// Draws Sequence, and words what is special to it.

import { cardName, face, index } from "../../ui/cards.js";
import { h } from "../../ui/dom.js";
import { chip } from "../../ui/parts.js";
import { tr } from "../../words/catalogue.js";
import { msg } from "../../words/messages.js";
import { OPEN, board, needsZoom } from "./board.js";
import { drawnSequences } from "./lines.js";
import { picture } from "./pictures.js";
import { tips } from "./tips.js";

/** @import {Shown} from "../../moments/timeline.js" */
/** @import {Event, SequencePublic, State} from "../../protocol/types.js" */
/** @import {Context} from "./board.js" */

/** @type {import("../index.js").GameView<SequencePublic>} */
export const sequence = {
  board: (context) => board(context, true),
  facts,
  seatNote,
  skipsAbout,
  withMove,
  task: (context) => (owesDiscard(context) ? msg("Discard a card") : null),
  advice,
  remarks,
  scores: (context) => h("div.final", {}, board(context, false)),
  picture,
  emblem: () => [face("JH"), h("span.chips", {}, [0, 1, 0].map(chip))],
  tips,
  ownLessons: [
    { title: msg("Look for the dots"), text: msg("A dot marks the spaces that you hold a card for.") },
    {
      title: msg("Draw, and keep quiet"),
      text: msg(
        "If the table has you draw for yourself, do it before the next player does, or play on a card short. Teammates may not hint: call table talk from the menu, and their whole team may lose a card each.",
      ),
    },
  ],
};

/** @param {SequencePublic} view @param {Shown} [moments] */
function facts(view, moments) {
  const [sequences, { sequences_to_win: goal, pile }] = [drawnSequences(view, moments), view];
  const tally = sequences.map((made, team) => h("span.tally", {}, chip(team), `${made.length}/${goal}`));
  return [tally, tr("Pile {cards}", { cards: pile })];
}

/** @param {SequencePublic} view @param {number} seat */
function seatNote(view, seat) {
  const card = view.last_discards[seat];
  if (!card) return null;
  const label = tr("Last put down: {card}", { card: cardName(card) });
  return h("span.discard", { role: "img", "aria-label": label }, index(card));
}

/** @param {SequencePublic} view */
function skipsAbout({ options }) {
  return Boolean(options.uneven);
}

/** @param {SequencePublic} view @param {Event} event */
function withMove(view, { seat, kind, card, space }) {
  const chips = [...view.chips];
  if (space != null) chips[space] = kind === "remove" ? OPEN : String(view.teams[seat]);
  const discards = view.last_discards.map((last, at) => (at === seat ? (card ?? null) : last));
  return { ...view, chips: chips.join(""), last_discards: discards };
}

/** @param {Context} context */
function owesDiscard({ you }) {
  return you.hand?.choices.some(({ kind }) => kind === "discard");
}

/** @param {Context} context */
function advice(context) {
  const { app, you } = context;
  if (app.pickedChoices.length === 0) {
    const asked = app.choices.length > 0 && owesDiscard(context);
    return asked ? msg("Your team was caught talking. Pick a card to discard.") : null;
  }
  const note = you.hand?.cards.find(({ card }) => card === app.picked?.card)?.note_message;
  if (!needsZoom(app)) return msg("Tap a lit space.");
  return note ? msg("{note}. Tap the board.", { note }) : msg("Tap the board.");
}

/** @param {State} state @param {Event} event */
function remarks({ room, you }, { reshuffled, lost_draws = [] }) {
  const lostDraw = (/** @type {number} */ loser) =>
    loser === you.seat
      ? msg("You forgot to draw, and play on a card short.")
      : msg("{name} forgot to draw, and plays on a card short.", { name: room.seats[loser].name });
  return [
    ...(reshuffled ? [msg("The discards were shuffled into a new draw pile.")] : []),
    ...lost_draws.map(lostDraw),
  ];
}
