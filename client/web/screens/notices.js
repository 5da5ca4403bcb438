// Draws what is shown only for a while: a notice, a call-out, a hint or a tip. None covers what is played with.

import { callOut } from "../moments/parts.js";
import { h } from "../ui/dom.js";
import { icon } from "../ui/parts.js";
import { sentence } from "../ui/sentences.js";
import { tr } from "../words/catalogue.js";
import { msg } from "../words/messages.js";
import { hasBanner } from "./banners.js";
import { currentTip } from "./tips.js";

/** @import {App, MatchContext} from "../app.js" */
/** @import {Message} from "../protocol/types.js" */

/** A screen reader has been told it already. @param {App} app */
export function notice({ notice: text }) {
  return text && h("p.notice", { key: JSON.stringify(text), "aria-hidden": true }, sentence(text));
}

/** The move, and any reason for it. @param {NonNullable<App["hint"]>} hint */
export function hintLines({ choice, why }) {
  return [msg("Hint: {move}", { move: choice.message ?? choice.text }), ...(why ? [why] : [])];
}

/** Beside a banner, the top bar is the only place that is sure to have room. @param {MatchContext} context */
export function overTheTitle(context) {
  const { app } = context;
  return hasBanner(context) && ((!app.sheet && notice(app)) || (app.hint && hint(app.hint)));
}

/**
 * One at a time lies over the seats and the list of moves.
 * @param {MatchContext} context @param {Message | null} turn what to call out as this player's turn begins
 */
export function notices(context, turn) {
  const { app, room, you } = context;
  const isNew = turn && app.turnIsNew && !app.hint;
  const ownTurn = isNew ? { key: 0, kind: "turn", seat: you.seat ?? -1, text: turn } : null;
  const called = callOut(app.moments.shown.callOut ?? ownTurn, room);
  const news = hasBanner(context)
    ? called
    : (!app.sheet && notice(app)) || called || (app.hint && hint(app.hint));
  // A screen reader is told the others as they come, and a tip from here.
  return h("div.notices", {}, news, h("div", { role: "status" }, !news && tip(context)));
}

/** @param {NonNullable<App["hint"]>} shown */
function hint(shown) {
  const [move, why] = hintLines(shown).map(sentence);
  return h("p.notice.suggestion", {}, icon("hint"), h("span", {}, h("b", {}, move), " ", why));
}

/** @param {MatchContext} context */
function tip(context) {
  const shown = currentTip(context);
  const props = { key: shown?.key, "data-points": shown?.points };
  return shown && h("p.notice.tip", props, h("b", {}, tr("Tip")), " ", sentence(shown.text));
}
