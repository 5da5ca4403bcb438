// Draws Sequence, and words what is special to it.

import { cardName, face, index } from "../../ui/cards.js";
import { h } from "../../ui/dom.js";
import { chip, icon } from "../../ui/parts.js";
import { tr } from "../../words/catalogue.js";
import { msg } from "../../words/messages.js";
import { board, needsZoom } from "./board.js";

/** @import {Event, SequencePublic, State} from "../../protocol/types.js" */
/** @import {Context} from "./board.js" */

/** @type {import("../index.js").GameView<SequencePublic>} */
export const sequence = {
  board: (context) => board(context, true),
  facts,
  seatNote,
  task: (context) => (owesDiscard(context) ? msg("Discard a card") : null),
  advice,
  remarks,
  scores: (context) => h("div.final", {}, board(context, false)),
  lessons,
};

/** @param {SequencePublic} view */
function facts({ sequences, sequences_to_win: goal, pile }) {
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
function remarks({ room, you }, { seat, reshuffled, completed, lost_draws = [] }) {
  const made = room.phase === "playing" && completed?.length;
  const lostDraw = (/** @type {number} */ loser) =>
    loser === you.seat
      ? msg("You forgot to draw, and play on a card short.")
      : msg("{name} forgot to draw, and plays on a card short.", { name: room.seats[loser].name });
  return [
    ...(reshuffled ? [msg("The discards were shuffled into a new draw pile.")] : []),
    ...(made ? [msg("{name} made a sequence!", { name: room.seats[seat].name })] : []),
    ...lost_draws.map(lostDraw),
  ];
}

function lessons() {
  const space = (/** @type {string} */ card, /** @type {number | null} */ team = null) =>
    h("span.space", {}, index(card), team !== null && chip(team));
  const [wild, takesOff] = [msg("Wild"), msg("Takes off")];
  return [
    {
      title: msg("Make five in a row"),
      picture: ["2S", "3S", "4S", "5S", "6S"].map((card) => space(card, 0)),
      text: msg("Five of your team's chips in a line are a sequence:\nacross, down or on a diagonal."),
    },
    {
      title: msg("Play a card, place a chip"),
      picture: [face("5H"), icon("arrow"), space("5H"), space("5H", 0)],
      text: msg(
        "Each card is on the board twice. Play one, put your team's chip on either space, and draw a new card. A dot marks the spaces that you hold a card for.",
      ),
    },
    {
      title: msg("Corners are free"),
      picture: [
        h("span.space.corner", {}, icon("star")),
        ["2S", "3S", "4S", "5S"].map((card) => space(card, 1)),
      ],
      text: msg("A corner counts as a chip for every team at once."),
    },
    {
      title: msg("Jacks are special"),
      picture: [face("JD", wild), face("JC", wild), face("JS", takesOff), face("JH", takesOff)],
      text: msg(
        "J♦ and J♣ put a chip on any open space.\nJ♠ and J♥ take off a rival's chip, unless it is locked.",
      ),
    },
    {
      title: msg("Trade a dead card"),
      picture: [space("9S", 0), space("9S", 1), icon("arrow"), face("9S", msg("Dead"))],
      text: msg("A card with no open space is dead.\nOnce a turn you may trade one, and then play as usual."),
    },
    {
      title: msg("Win together"),
      picture: [chip(0), chip(1), chip(2)],
      text: msg(
        "With three teams one sequence wins. With two teams it takes two, which may share one space.",
      ),
    },
    {
      title: msg("Draw, and keep quiet"),
      text: msg(
        "If the table has you draw for yourself, do it before the next player does, or play on a card short. Teammates may not hint: call table talk from the menu, and their whole team may lose a card each.",
      ),
    },
  ];
}
