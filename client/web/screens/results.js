// Draws the end of a round, and the end of the match.

import { revealOf, timesOf } from "../endings/clock.js";
import { confetti, highlights, lastMove, podium } from "../endings/finale.js";
import { leftHands } from "../endings/hands.js";
import { spoken } from "../endings/spoken.js";
import { gameOf } from "../games/index.js";
import { COUNTED_AT } from "../protocol/show.js";
import { checkCommitment } from "../session/commitment.js";
import { h } from "../ui/dom.js";
import { button, primary, spinner } from "../ui/parts.js";
import { sentence } from "../ui/sentences.js";
import { say, tr } from "../words/catalogue.js";
import { msg } from "../words/messages.js";
import { banners } from "./banners.js";
import { orderButton, whileOpen } from "./orders.js";
import { crown } from "./players.js";
import { people } from "./seat-orders.js";
import { byWins, dealWarning, waitingFor } from "./standings.js";
import { leaderLine, seededNote } from "./table-facts.js";
import { topBar } from "./top-bar.js";

/** @import {MatchContext} from "../app.js" */
/** @import {Finale} from "../protocol/types.js" */
/** @import {Child} from "../ui/dom.js" */

/** @param {MatchContext} context */
export function betweenRounds(context) {
  const { app, room, you, match } = context;
  const [game, times, reveal] = [gameOf(room), timesOf(context, true), revealOf(match)];
  return h(
    "div.page.between",
    { "data-ending": "hands" },
    topBar(app, tr("The round is over"), game.facts(match.public)),
    banners(context),
    reveal && leftHands(context, reveal, times.hands),
    times.hands >= COUNTED_AT && panel(game.scores(context), leaderLine(room, you)),
    spoken(context, times),
    h(
      "div.bottom-bar",
      {},
      orderButton(context, "ready", primary) ?? [
        h("p", {}, spinner(), sentence(waitingFor(room))),
        orderButton(context, "nextround"),
      ],
    ),
  );
}

/** The hands are counted first, and then move down the page. @param {MatchContext} last */
export function results(last) {
  const context = whileOpen(last);
  const { app, room, match } = context;
  const [game, times, reveal] = [gameOf(room), timesOf(context, true), revealOf(match)];
  const { committed } = app.session.stored;
  const [closed, counting] = [app.session.status === "ended", times.finale < 0];
  if (!counting && document.querySelector(".results[data-ending=hands]")) scrollTo(0, 0);
  return h(
    "div.page.results",
    { "data-deal": checkCommitment(committed, match), "data-ending": counting ? "hands" : "podium" },
    topBar(app, say(game.title), closed ? tr("The table has closed") : tr("The match is over.")),
    banners(context),
    panel(dealWarning(committed, match), seededNote(room)),
    !counting && match.finale && finale(context, match.finale, times.finale),
    reveal && leftHands(context, reveal, times.hands),
    !counting && [
      panel(game.scores(context)),
      panel(h("h2", {}, tr("This evening")), people(context, { order: byWins(room) })),
      panel(orderButton(context, "stopfortonight")),
    ],
    spoken(context, times),
    h("div.bottom-bar", {}, closed ? button(tr("Join the next table"), () => app.join()) : whatNext(context)),
  );
}

/** @param {MatchContext} context @param {Finale} finale @param {number} elapsed */
function finale(context, finale, elapsed) {
  return h(
    "div.finale",
    { class: { moving: elapsed < Infinity } },
    confetti(context, elapsed),
    podium(context, finale, elapsed),
    lastMove(context, finale),
    highlights(context, finale),
  );
}

/** None, if there is nothing to put in it. @param {Child[]} parts */
function panel(...parts) {
  return parts.some(Boolean) && h("section.panel.stack", {}, parts);
}

/** @param {MatchContext} context */
function whatNext(context) {
  const { app, room } = context;
  const again = orderButton(context, "start", primary);
  if (again) return [orderButton(context, "tolobby"), again];
  if (app.session.longLost || room.settings.one_match) return null;
  const text = room.leader
    ? msg("{name} chooses what is next. Keep this page open.", { name: room.leader })
    : msg("Keep this page open for the next match.");
  return h("p", {}, room.leader && crown(), sentence(text));
}
