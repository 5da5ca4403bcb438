// Draws the parts of the finale: who won, the podium, the winning move, the highlights and the confetti.

import { CONFETTI_LASTS, HIGHLIGHT_EVERY, PODIUM_AT } from "../protocol/show.js";
import { face } from "../ui/cards.js";
import { h } from "../ui/dom.js";
import { chip, icon } from "../ui/parts.js";
import { colourOf, portrait } from "../ui/pictures.js";
import { named, sentence } from "../ui/sentences.js";
import { say } from "../words/catalogue.js";
import { given, msg } from "../words/messages.js";
import { faceOf } from "./hands.js";

/** @import {MatchContext} from "../app.js" */
/** @import {Finale, Room, Standing} from "../protocol/types.js" */
/** @import {Child} from "../ui/dom.js" */

const STEPS = 3;
const RISING = 0.6; // seconds, for one step
const PIECES = 48;

/** @param {MatchContext} context @param {Finale} finale */
export function verdict({ you, match }, finale) {
  const { winners, teams } = match.public;
  if (you.seat == null || !winners.includes(you.seat))
    return winners.length > 2 && teams.length === 0 ? msg("A shared win!") : finale.heading;
  if (winners.length === 1) return msg("You win!");
  return teams.length > 0 ? msg("Your team wins!") : msg("You share the win!");
}

/** The heading over the podium. @param {MatchContext} context @param {Finale} finale @param {number} elapsed */
export function podium(context, finale, elapsed) {
  const { room, match } = context;
  const [all, heading] = [finale.podium, verdict(context, finale)];
  // Of those who tie, all have a step or none has.
  const placed = all.slice(0, STEPS).filter(({ place }) => all.length <= STEPS || place < all[STEPS].place);
  const others = all.slice(placed.length);
  const counted = Math.min(1, elapsed / PODIUM_AT);
  const marks = { won: match.public.winners.length > 0, three: placed.length === STEPS };
  return h(
    "section.winners",
    { class: marks, style: { "--rising": `${RISING}s` } },
    h("h2.verdict", { style: { "--letters": say(heading).length } }, sentence(heading)),
    placed.length > 0 &&
      h(
        "ol.podium",
        {},
        placed.map((standing) => step(room, standing, counted)),
      ),
    others.length > 0 &&
      h(
        "ol.also-ran",
        { class: { paired: placed.length > 0 && others.length > 2 } },
        others.map((standing) => alsoRan(room, standing, counted)),
      ),
  );
}

/** @param {Standing} standing @param {number} counted from 0 to 1 */
function scoreOf({ score, score_text }, counted) {
  return say(given(score_text, { count: Math.round(score * counted) }));
}

/** @param {Room} room @param {Standing} standing @param {number} counted */
function step(room, standing, counted) {
  const { seats, team, name } = standing;
  const place = Math.min(standing.place, STEPS);
  const player = (/** @type {number} */ seat) =>
    h("span.placed", {}, faceOf(room, seat), seats.length > 1 && named(room.seats[seat]?.name ?? ""));
  return h(
    `li.place-${place}`,
    {
      key: seats.join(),
      class: { [`team-${team}`]: team != null, together: seats.length > 1, six: seats.length > 4 },
      style: { "--from": `${((STEPS - place) * (PODIUM_AT - RISING)) / (STEPS - 1)}s` },
    },
    place === 1 && h("span.stars", {}, icon("star"), icon("star"), icon("star")),
    h("div.on-step", {}, seats.map(player)),
    h(
      "div.pedestal",
      {},
      h("b", {}, team != null && chip(team), named(say(name))),
      h("span", {}, scoreOf(standing, counted)),
      h("i", {}, standing.place),
    ),
  );
}

/** @param {Room} room @param {Standing} standing @param {number} counted */
function alsoRan(room, standing, counted) {
  const { place, seats, name } = standing;
  return h(
    "li",
    { key: seats.join() },
    h("i", {}, place),
    faceOf(room, seats[0]),
    named(say(name)),
    h("span.score", {}, scoreOf(standing, counted)),
  );
}

/** @param {MatchContext} context @param {Finale} finale @param {Child} [board] */
export function lastMove({ room, match }, { move, move_text }, board) {
  const mover = move && match.public.winners.length > 0 && portrait(room.seats[move.seat]?.look);
  return (
    move_text &&
    h(
      "section.winning-move",
      {},
      h("div.played", { "aria-hidden": true }, move?.card && face(move.card), board),
      h("p", {}, mover, sentence(move_text)),
    )
  );
}

/** @param {MatchContext} context @param {Finale} finale */
export function highlights({ room }, finale) {
  const items = finale.highlights?.map(({ title, text, seat }, at) =>
    h(
      "li",
      { style: { "--from": `${PODIUM_AT + at * HIGHLIGHT_EVERY}s` } },
      seat == null ? icon("star") : portrait(room.seats[seat]?.look),
      h("h3", {}, say(title)),
      h("p", {}, sentence(text)),
    ),
  );
  return Boolean(items?.length) && h("ul.highlights", {}, items);
}

/** It falls behind all else, in the winners' colours. @param {MatchContext} context @param {number} elapsed */
export function confetti({ room, match }, elapsed) {
  const { winners } = match.public;
  if (elapsed === Infinity || winners.length === 0) return null;
  const colours = ["var(--gold)", "var(--cream)", ...winners.map((seat) => colourOf(room.seats[seat].look))];
  const piece = (/** @type {unknown} */ _, /** @type {number} */ at) => {
    const wait = (((at * 29) % PIECES) / PIECES) * (CONFETTI_LASTS / 2);
    return h("i", {
      style: { "--x": `${(at * 37) % 100}%`, "--from": `${wait}s`, "--colour": colours[at % colours.length] },
    });
  };
  const props = { "aria-hidden": true, style: { "--falling": `${CONFETTI_LASTS / 2}s` } };
  return h("div.shower", props, Array.from({ length: PIECES }, piece));
}
