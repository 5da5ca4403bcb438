// Draws what moves over a screen: cards that fly from their seats, and reactions that rise from them.
//
// Both are placed by measuring the screen, so any screen that marks its players with `data-seat` gets them.

import { reaction, senderOf } from "../moments/parts.js";
import { LANDS_AT } from "../protocol/show.js";
import { face } from "../ui/cards.js";
import { h, patch } from "../ui/dom.js";
import { colourOf } from "../ui/pictures.js";

/** @import {Shown, Timed} from "../moments/timeline.js" */
/** @import {Event, Reaction, Room} from "../protocol/types.js" */
/** @import {Child} from "../ui/dom.js" */

const layer = document.body.appendChild(Object.assign(document.createElement("div"), { id: "overlay" }));

/** Each is measured once, since the board marks only its latest move. @type {WeakMap<Timed<Event>, Child>} */
const flights = new WeakMap();

/** Call this after the screen is drawn. @param {Shown} shown @param {Room | undefined} room */
export function drawOverlay({ landing, reactions }, room) {
  for (const event of landing) if (!flights.has(event)) flights.set(event, flight(event));
  patch(
    layer,
    room ? [landing.map((event) => flights.get(event)), reactions.map((each) => rising(each, room))] : [],
  );
}

/** A card that is given away flies face down. @param {Timed<Event>} event */
function flight(event) {
  const [from, to] = [middle(seatAt(event.seat)), middle(target(event))];
  if (!from || !to) return null;
  const style = {
    "--x": `${to.x}px`,
    "--y": `${to.y}px`,
    "--from-x": `${from.x - to.x}px`,
    "--from-y": `${from.y - to.y}px`,
    "--tilt": from.x < to.x ? "-1" : "1",
    "--lasts": `${LANDS_AT}s`,
  };
  return h(
    "span.flight",
    { key: event.key, "aria-hidden": true, style },
    event.card ? face(event.card) : h("i.card-back"),
  );
}

/** @param {Event} event */
function target({ card, space, taker }) {
  if (taker != null) return seatAt(taker);
  if (space != null) return document.querySelector(`.stage [data-space="${space}"]`);
  // On a board of spaces, a card that names none was only discarded.
  return card && !document.querySelector(".stage [data-space]")
    ? document.querySelector(".stage .latest")
    : null;
}

/** Where it has no seat to rise from, it says whose it is. @param {Timed<Reaction>} shown @param {Room} room */
function rising(shown, room) {
  const seat = seatAt(shown.seat);
  const from = middle(seat ?? document.querySelector("#screen .staged .audience"));
  const place = from && { "--x": `${from.x}px`, "--y": `${from.y}px`, "--tall": `${from.height}px` };
  const style = { ...place, "--own": colourOf(senderOf(shown, room)?.look) };
  const props = { key: `${shown.key} ${Boolean(from)}`, class: { signed: !seat }, style };
  return h("span.reacting", props, reaction(shown, seat ? undefined : room));
}

/** @param {number | null | undefined} seat */
function seatAt(seat) {
  return document.querySelector(`#screen [data-seat="${seat}"]`);
}

/** In the styles' pixels, not the display's. @param {Element | null} element */
function middle(element) {
  if (!element) return null;
  const { left, top, width, height } = element.getBoundingClientRect();
  const scale = layer.getBoundingClientRect().width / layer.offsetWidth;
  return { x: (left + width / 2) / scale, y: (top + height / 2) / scale, height: height / scale };
}
