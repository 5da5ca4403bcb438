// Draws the hands that were left at the end of a round, as they turn face up and are counted.

import { COUNTED_AT, COUNT_AT } from "../protocol/show.js";
import { cardName, index } from "../ui/cards.js";
import { h } from "../ui/dom.js";
import { icon } from "../ui/parts.js";
import { colourOf, portrait } from "../ui/pictures.js";
import { named, sentence } from "../ui/sentences.js";
import { say, tr } from "../words/catalogue.js";
import { TURNING, longestHand, turns } from "./clock.js";

/** @import {MatchContext} from "../app.js" */
/** @import {LeftCard, Reveal, Room} from "../protocol/types.js" */

const FEW = 5; // cards that fit beside the score on a phone

/** The portrait from which that seat's reactions rise. @param {Room} room @param {number} seat */
export function faceOf(room, seat) {
  return h("span.seat-face", { "data-seat": seat }, portrait(room.seats[seat]?.look));
}

/** @param {MatchContext} context @param {Reveal} reveal @param {number} elapsed */
export function leftHands(context, reveal, elapsed) {
  const { room, match } = context;
  const aim = match.captions?.aim ? say(match.captions.aim) : tr("Lowest score wins");
  const [most, seats] = [longestHand(reveal), reveal.hands.length];
  const step = (COUNTED_AT - COUNT_AT) / most;
  const across = { "--in-1": most, "--in-2": Math.ceil(most / 2), "--in-3": Math.ceil(most / 3) };
  return h(
    "section.left-hands",
    {
      class: { moving: elapsed < Infinity, paired: seats > 3, packed: seats > 4 },
      style: { "--turning": `${TURNING}s`, "--counted": `${COUNTED_AT}s`, ...across },
    },
    h(
      "header",
      {},
      h("h2", {}, sentence(reveal.heading)),
      h("p", {}, reveal.round && h("b", {}, say(reveal.round)), h("span", {}, aim)),
    ),
    reveal.remark &&
      h(
        "p.remark",
        {},
        reveal.seat != null && portrait(room.seats[reveal.seat]?.look),
        sentence(reveal.remark),
      ),
    h(
      "ol",
      {},
      turns(reveal).map((turn) => leftHand(context, reveal, turn, step, elapsed)),
    ),
  );
}

/**
 * @param {MatchContext} context @param {Reveal} reveal @param {ReturnType<typeof turns>[number]} turn
 * @param {number} step seconds from one card's being counted to the next's @param {number} elapsed
 */
function leftHand({ room, you }, reveal, { seat, from, takes }, step, elapsed) {
  const [{ cards, score, note, total, rank }, info] = [reveal.hands[seat], room.seats[seat]];
  const counted = cards.filter((_, at) => elapsed >= COUNT_AT + at * step);
  const points = counted.reduce((sum, card) => sum + card.points, 0);
  const badge =
    info.connected === false
      ? h("span.badge.gone", {}, icon("offline", tr("Not connected")))
      : info.ready && room.phase === "playing" && h("span.badge", {}, icon("check", tr("Ready")));
  return h(
    "li.left-hand",
    {
      key: seat,
      class: { own: seat === you.seat, bare: cards.length === 0, long: cards.length > FEW },
      style: { "--colour": colourOf(info.look) },
    },
    h("div.holder", {}, faceOf(room, seat), badge),
    h("p.holder-name", {}, named(info.name), note && h("small", {}, sentence(note))),
    cards.length > 0 &&
      h(
        "div.left-cards",
        {},
        cards.map((card, at) => leftCard(card, from + (at * takes) / cards.length, COUNT_AT + at * step)),
      ),
    h(
      "p.round-score",
      {},
      h("b", {}, elapsed >= COUNTED_AT ? say(score) : points > 0 && points),
      total &&
        h(
          "span.running",
          { class: { leads: rank === 1 } },
          rank === 1 && icon("star", tr("Ahead")),
          say(total),
        ),
    ),
  );
}

/** @param {LeftCard} left @param {number} flip @param {number} count */
function leftCard({ card, held_up }, flip, count) {
  const label = held_up ? tr("{card}, which held others up", { card: cardName(card) }) : say(cardName(card));
  const style = { "--flip": `${flip}s`, "--count": `${count}s` };
  return h(
    "span.left-card",
    { role: "img", "aria-label": label, class: { "held-up": held_up }, style },
    index(card),
  );
}
