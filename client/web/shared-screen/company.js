// Draws the players who have gathered: in a column for each team, or in one grid.

import { LEVEL_NAMES } from "../protocol/constants.js";
import { CHARACTERS } from "../protocol/show.js";
import { crown } from "../screens/players.js";
import { h } from "../ui/dom.js";
import { TEAM_NAMES, icon } from "../ui/parts.js";
import { colourOf, picture, portrait } from "../ui/pictures.js";
import { named } from "../ui/sentences.js";
import { say, tr, trN } from "../words/catalogue.js";

/** @import {Room, SeatInfo} from "../protocol/types.js" */
/** @typedef {(seat: SeatInfo) => string | null} Status */

const MOST_ACROSS = 6; // of portraits with their names beneath
const ROWS_ACROSS = 4; // of those with their names beside them

/** @param {Room} room @param {Status} status */
export function company({ seats }, status) {
  if (seats.length === 0) return freeSeats();
  const teams = [...new Set(seats.map(({ team }) => team ?? null))].sort();
  const groups = teams.map((team) => [...seats.keys()].filter((at) => (seats[at].team ?? null) === team));
  const most = Math.max(...groups.map(({ length }) => length));
  const packed = most * teams.length > MOST_ACROSS;
  const across = packed ? Math.max(1, Math.floor(ROWS_ACROSS / teams.length)) : most;
  const column = (/** @type {number | null} */ team, /** @type {number} */ at) =>
    h(
      "section.squad",
      { key: team, class: { [`team-${team}`]: team != null } },
      team != null && h("h3", {}, icon(`team-${team}`), say(TEAM_NAMES[team])),
      h(
        "ol",
        {},
        groups[at].map((seat) => person(seats[seat], seat, status)),
      ),
    );
  const style = { "--across": across, "--down": Math.ceil(most / across) };
  return h("div.company", { class: { packed }, style }, teams.map(column));
}

/** @param {SeatInfo} seat @param {number} at @param {Status} status */
function person(seat, at, status) {
  const notes = [
    seat.has_left ? tr("Left") : status(seat),
    seat.level && tr("{level} bot", { level: LEVEL_NAMES[seat.level] }),
    seat.wins && trN("{count} win", "{count} wins", seat.wins),
  ];
  const lines = notes.filter(Boolean).map((note) => h("span", {}, note));
  // Keyed by the look as well, so that a new character makes its entrance.
  const look = `${seat.look?.character} ${seat.look?.colour}`;
  return h(
    "li.person",
    {
      key: seat.name,
      "data-seat": at,
      class: { away: seat.connected === false },
      style: { "--own": colourOf(seat.look) },
    },
    h("span.likeness", { key: look }, portrait(seat.look), seat.leads && crown()),
    h("div", {}, named(seat.name), h("small", {}, lines)),
  );
}

function freeSeats() {
  const shadows = Object.keys(CHARACTERS)
    .slice(0, 4)
    .map((key) => picture(key));
  return h(
    "div.company.nobody",
    {},
    h("div", {}, shadows),
    h("p", {}, tr("The first to sit down leads the table.")),
  );
}
