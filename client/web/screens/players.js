// Draws the people at the table, and what they have just done.

import { gameOf } from "../games/index.js";
import { LEVEL_NAMES } from "../protocol/constants.js";
import { h } from "../ui/dom.js";
import { chip, icon } from "../ui/parts.js";
import { named, sentence } from "../ui/sentences.js";
import { tr, trN } from "../words/catalogue.js";
import { given, msg } from "../words/messages.js";

/** @import {Context, MatchContext} from "../app.js" */
/** @import {AnyPublic, Event, Room, SeatInfo} from "../protocol/types.js" */
/** @import {Child} from "../ui/dom.js" */

const FRONTEND_ICONS = { window: "computer", page: "phone", program: "bot" };

/** @param {SeatInfo} seat */
function presence(seat) {
  if (seat.stand_in) return icon("bot", tr("Away. A bot is standing in"));
  if (seat.connected === false) return icon("offline", tr("Not connected"));
  return seat.frontend === "program" ? icon("bot", tr("Bot")) : null;
}

/** A seat's number of cards, and what its game adds. @param {Room} room @param {AnyPublic} view @param {number} seat */
export function holdings(room, view, seat) {
  const count = view.hand_sizes[seat];
  const label = trN("{count} card", "{count} cards", count);
  return h(
    "div.holds",
    {},
    h("div.count", { role: "img", "aria-label": label }, icon("cards"), count),
    gameOf(room).seatNote(view, seat),
  );
}

/** A small box for each seat, in the order of play. @param {MatchContext} context */
export function seatStrip({ room, you, match }) {
  const box = (/** @type {SeatInfo} */ seat, /** @type {number} */ at) =>
    h(
      "li.seat",
      { "aria-current": match.public.blocking.includes(at), class: { away: seat.connected === false } },
      h(
        "div.who",
        {},
        seat.team != null && chip(seat.team),
        at === you.seat ? h("span.name", {}, tr("You")) : named(seat.name),
        presence(seat),
      ),
      holdings(room, match.public, at),
    );
  return h("ol.seats", { tabindex: 0, "aria-label": tr("Players") }, room.seats.map(box));
}

/** A row for each seat. @param {Context} context @param {(at: number) => Child} [detail] */
export function roster({ room, you }, detail) {
  const row = (/** @type {SeatInfo} */ seat, /** @type {number} */ at) => {
    const notes = [
      at === you.seat && tr("You"),
      seat.leads && tr("Host"),
      seat.level && tr("{level} bot", { level: LEVEL_NAMES[seat.level] }),
      seat.connected === false && tr("Not connected"),
      seat.stand_in && tr("Away. A bot is standing in"),
      seat.wins && trN("{count} win", "{count} wins", seat.wins),
    ];
    const spans = notes.filter(Boolean).map((note) => h("span", {}, note));
    return h(
      "li",
      { class: { mine: at === you.seat } },
      seat.team == null ? h("span.number", {}, at + 1) : chip(seat.team),
      h("div", {}, named(seat.name), h("small", {}, spans)),
      detail?.(at),
      icon(seat.connected === false ? "offline" : FRONTEND_ICONS[seat.frontend]),
    );
  };
  return h("ol.roster", {}, room.seats.map(row));
}

/** The people among them: not a shared screen, nor a host's terminal. @param {Room} room */
export function watchers(room) {
  const names = (room.watchers ?? [])
    .filter(({ role, frontend }) => role === "player" || (role === "watcher" && frontend !== "program"))
    .map(({ name }) => name);
  return names.length > 0 && h("p.muted", {}, sentence(msg("Watching: {names}", { names })));
}

/** @param {Room} room @param {Event} event */
export function eventMessage(room, { message, seat }) {
  return given(message ?? { id: "{name}" }, { name: room.seats[seat].name });
}

/** The last moves, newest first. @param {Room} room @param {Event[]} recent */
export function moveLog(room, recent) {
  const items = recent.map((event) => h("li", {}, sentence(eventMessage(room, event)))).reverse();
  return h("ol.log", { "aria-label": tr("Last moves") }, items);
}
