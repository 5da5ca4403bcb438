// Draws the players round the table: clockwise, up the left column and down the right.

import { gameOf } from "../games/index.js";
import { crown, markedNext, presence } from "../screens/players.js";
import { h } from "../ui/dom.js";
import { chip } from "../ui/parts.js";
import { colourOf, portrait } from "../ui/pictures.js";
import { named, sentence } from "../ui/sentences.js";
import { tr, trN } from "../words/catalogue.js";

/** @import {MatchContext} from "../app.js" */

/** By the number of seats in a column: the class that sizes them, and the most backs in a fan. */
const SIZES = [
  { name: "huge", backs: 13 },
  { name: "large", backs: 9 },
  { name: "medium", backs: 7 },
  { name: "small", backs: 5 },
  { name: "least", backs: 5 },
];

/** @param {MatchContext} context */
export function seats(context) {
  const { app, room, match } = context;
  const left = Math.ceil(room.seats.length / 2);
  const right = Math.max(1, room.seats.length - left);
  const size = SIZES[Math.min(left, SIZES.length) - 1];
  const next = markedNext(context);
  // Before an ending, the seat that made the last move stays lit, and the scores do not give the count away.
  const before = app.moments.shown.beforeEnding?.match;
  const { public: view, captions } = before ?? match;
  const onTurn = app.held && !before ? [] : view.blocking;

  const place = (/** @type {number} */ at) => {
    const seat = room.seats[at];
    const [count, caption] = [match.public.hand_sizes[at], captions?.seats?.[at]];
    const marks = [seat.leads && crown(), presence(seat)];
    // Each column shares its height out evenly, whatever the other has.
    const [row, rows] = at < left ? [left - 1 - at, right] : [at - left, left];
    return h(
      "li.place",
      {
        "data-seat": at,
        "aria-current": onTurn.includes(at),
        class: {
          away: seat.connected === false,
          done: captions && !before && count === 0,
          next: at === next,
          right: at >= left,
          [`team-${seat.team}`]: seat.team != null,
        },
        style: { "--row": row * rows + 1, "--rows": rows, "--own": colourOf(seat.look) },
      },
      h("span.sitter", {}, portrait(seat.look), seat.team != null && chip(seat.team)),
      h(
        "div.nameplate",
        { style: { "--letters": seat.name.length, "--marks": marks.filter(Boolean).length } },
        marks[0],
        named(seat.name),
        marks[1],
      ),
      fan(count, size.backs),
      h("div.beside-fan", {}, gameOf(room).seatNote(view, at, captions)),
      caption && h("small.caption", {}, sentence(caption)),
      at === next && h("span.unseen", {}, tr("Plays next")),
    );
  };
  const props = { "aria-label": tr("Players"), style: { "--all-rows": left * right } };
  return h(`ol.places.${size.name}`, { key: "places", ...props }, [...room.seats.keys()].map(place));
}

/** @param {number} count @param {number} most */
function fan(count, most) {
  const shown = Math.min(count, most);
  const backs = Array.from({ length: shown }, (_, at) =>
    h("i.card-back", { style: { "--lean": (at - (shown - 1) / 2) / Math.max(shown - 1, 3) } }),
  );
  const label = trN("{count} card", "{count} cards", count);
  return h("div.held-fan", { role: "img", "aria-label": label }, backs, h("b", {}, count));
}
