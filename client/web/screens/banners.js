// Draws the banners that say why play is not going on, the table's warning, and its note for this guest.

import { h } from "../ui/dom.js";
import { button, icon, primary, spinner } from "../ui/parts.js";
import { sentence } from "../ui/sentences.js";
import { say, tr } from "../words/catalogue.js";
import { msg, msgN } from "../words/messages.js";
import { firstNote, noteIsOnTakeBack } from "./notes.js";
import { allowedOrder, choiceButtons, orderButton } from "./orders.js";
import { secondsLeft } from "./top-bar.js";

/** @import {Context} from "../app.js" */
/** @import {HoldInfo} from "../protocol/types.js" */
/** @import {Child} from "../ui/dom.js" */

export const MAY_BE_CLOSED = msg("The table may have closed. This page keeps looking for it.");
/** @type {Partial<Record<HoldInfo["reason"], string>>} */
const HOLD_ICONS = { paused: "pause", take_back: "take-back" };

/** @param {Context} context */
export function banners(context) {
  const { warning } = context.room;
  return h(
    "div.banners",
    {},
    h("div.delay", { role: "status" }, delay(context)),
    firstNote(context),
    h("div", { role: "status" }, warning && banner("warning", sentence(warning))),
  );
}

/** @param {Context} context */
export function hasBanner(context) {
  return Boolean(delay(context) || firstNote(context) || context.room.warning);
}

/** The most important reason why play is not going on. @param {Context} context */
export function delay(context) {
  const { app, room, you } = context;
  if (app.session.otherTable) {
    const join = button(tr("Join it"), () => app.joinOther());
    return banner("other", tr("Your table is gone, and a new one has opened here."), join);
  }
  if (app.session.longLost) return banner("lost", say(MAY_BE_CLOSED));
  if (app.session.status === "lost") {
    const text = [tr("Reconnecting…"), you.seat != null && [" ", tr("Your place is kept.")]];
    return banner("lost", [spinner(), text]);
  }
  if (room.hold) return room.hold.reason === "gathering" ? null : hold(context, room.hold);
  return room.away_left == null ? null : away(context, room.away_left);
}

/** @param {Context} context @param {HoldInfo} info */
function hold(context, { reason, text }) {
  if (reason === "take_back" && noteIsOnTakeBack(context.you)) return null;
  const mark = HOLD_ICONS[reason];
  const buttons = [
    orderButton(context, "pause", primary),
    orderButton(context, "insist"),
    orderButton(context, "goon"),
    choiceButtons(context.app, allowedOrder(context.you, "ruleontalk")?.choices, (order) =>
      context.app.order(order),
    ),
  ];
  return banner(reason, [mark && icon(mark), sentence(text)], h("div.answers", {}, buttons));
}

/** @param {Context} context @param {number} left */
function away({ app, room }, left) {
  const names = room.seats
    .filter((seat, at) => seat.connected === false && room.match?.public.blocking.includes(at))
    .map(({ name }) => name);
  const seen = msgN(
    "Waiting for {names}. A bot plays in {count} second.",
    "Waiting for {names}. A bot plays in {count} seconds.",
    secondsLeft(app, left),
    { names },
  );
  // With the count in it, a screen reader would read the banner out again at each second.
  const heard = msg("Waiting for {names}. A bot plays soon.", { names });
  return banner("away", [
    h("span", { "aria-hidden": true }, sentence(seen)),
    h("span.unseen", {}, sentence(heard)),
  ]);
}

/** @param {string} kind @param {Child} text @param {Child} [buttons] */
function banner(kind, text, buttons) {
  return h(`div.banner.${kind}`, {}, h("p", {}, text), buttons);
}
