// Draws a call-out and a rising reaction. Whoever mounts one gives it its place and its size.

import { CALL_OUT_LASTS, REACTIONS, REACTION_LASTS } from "../protocol/show.js";
import { h } from "../ui/dom.js";
import { chip } from "../ui/parts.js";
import { colourOf, picture, portrait } from "../ui/pictures.js";
import { named, sentence } from "../ui/sentences.js";
import { tr } from "../words/catalogue.js";

/** @import {CallOut, Reaction, Room} from "../protocol/types.js" */
/** @import {Timed} from "./timeline.js" */

/**
 * It fills the width that it is given, and follows the `font-size`.
 * @param {(Pick<CallOut, "seat" | "text" | "detail" | "team"> & {kind: string, key: number}) | null} shown
 * @param {Room} room
 */
export function callOut(shown, room) {
  if (!shown) return null;
  const { key, kind, seat, team, text, detail } = shown;
  const look = room.seats[seat]?.look;
  const style = { "--lasts": `${CALL_OUT_LASTS}s`, "--own": colourOf(look) };
  return h(
    `div.call-out.${kind.replace("_", "-")}-call`,
    { key, class: { [`team-${team}`]: team != null }, style },
    h("span.caller", {}, portrait(look), team != null && chip(team)),
    h("strong", {}, sentence(text)),
    detail && h("p", {}, sentence(detail)),
  );
}

/**
 * It rises by `--rise` from the middle of its positioned parent, and is `--reaction` wide.
 * @param {Timed<Reaction>} shown
 * @param {Room} [room] to sign it with its sender's face and name, where it does not rise from their seat
 */
export function reaction(shown, room) {
  const { key, name, reaction: kind } = shown;
  const sender = room && senderOf(shown, room);
  const label = tr("{name}: {reaction}", { name, reaction: REACTIONS[kind] });
  // Those that come together drift apart.
  const style = { "--lasts": `${REACTION_LASTS}s`, "--drift": (key % 3) - 1 };
  return h(
    "span.rising",
    { key, role: "img", "aria-label": label, style },
    picture(kind),
    room && h("span.sender", {}, sender?.look && portrait(sender.look), named(name)),
  );
}

/** Nobody, if they have left since. @param {Reaction} reaction @param {Room} room */
export function senderOf({ name, seat }, { seats, watchers }) {
  return seat == null ? watchers?.find((each) => each.name === name) : seats.at(seat);
}
