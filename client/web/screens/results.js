// Draws the end of a round, and the end of the match.

import { gameOf } from "../games/index.js";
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
import { byWins, confetti, dealWarning, outcome, waitingFor } from "./standings.js";
import { leaderLine, seededNote } from "./table-facts.js";
import { topBar } from "./top-bar.js";

/** @import {MatchContext} from "../app.js" */

/** @param {MatchContext} context */
export function betweenRounds(context) {
  const { app, room, you, match } = context;
  const game = gameOf(room);
  const ending = game.roundEnding(context);
  return h(
    "div.page.between",
    {},
    topBar(app, tr("The round is over"), game.facts(match.public)),
    banners(context),
    h(
      "section.panel.stack.highlighted",
      {},
      ending && h("h2", {}, sentence(ending)),
      game.scores(context),
      leaderLine(room, you),
    ),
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

/** @param {MatchContext} last */
export function results(last) {
  const context = whileOpen(last);
  const { app, room, you, match } = context;
  const game = gameOf(room);
  const won = you.seat != null && match.public.winners.includes(you.seat);
  const { committed } = app.session.stored;
  const closed = app.session.status === "ended";
  const stop = orderButton(context, "stopfortonight");
  return h(
    "div.page.results",
    { "data-deal": checkCommitment(committed, match) },
    topBar(app, say(game.title), closed ? tr("The table has closed") : tr("The match is over.")),
    banners(context),
    h(
      "section.panel.stack.highlighted",
      {},
      won && confetti(),
      outcome(context, won),
      dealWarning(committed, match),
      seededNote(room),
      game.scores(context),
    ),
    h("section.panel.stack", {}, h("h2", {}, tr("This evening")), people(context, { order: byWins(room) })),
    stop && h("section.panel.stack", {}, stop),
    h("div.bottom-bar", {}, closed ? button(tr("Join the next table"), () => app.join()) : whatNext(context)),
  );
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
