// Draws the end of a round, and the end of the match.

import { gameOf } from "../games/index.js";
import { checkCommitment } from "../session/commitment.js";
import { h } from "../ui/dom.js";
import { button, chip, icon, primary, spinner } from "../ui/parts.js";
import { sentence } from "../ui/sentences.js";
import { say, tr } from "../words/catalogue.js";
import { msg } from "../words/messages.js";
import { banners } from "./banners.js";
import { seededNote } from "./lobby.js";
import { orderButton } from "./orders.js";
import { roster, watchers } from "./players.js";
import { topBar } from "./top-bar.js";

/** @import {MatchContext} from "../app.js" */
/** @import {Message, Room} from "../protocol/types.js" */
/** @import {Child} from "../ui/dom.js" */

const TEAM_WINS = [msg("Blue wins!"), msg("Green wins!"), msg("Red wins!")];
const VERDICTS = {
  kept: msg(
    "The seed shown at the end is the one that the host committed to. This phone checked that, not the cards.",
  ),
  broken: msg(
    "The seed shown at the end is not the one that the host committed to. The deal may not have been fair.",
  ),
  unchecked: msg("This phone came after the match had ended, so it could not check the host's seed."),
};
const VERDICT_ICONS = { kept: "check", broken: "close", unchecked: "eye" };

/** @param {MatchContext} context */
export function betweenRounds(context) {
  const { app, room, match } = context;
  const game = gameOf(room);
  const ending = game.roundEnding(context);
  return h(
    "div.page.between",
    {},
    topBar(app, tr("The round is over"), game.facts(match.public)),
    banners(context),
    h("section.panel.stack.highlighted", {}, ending && h("h2", {}, sentence(ending)), game.scores(context)),
    h(
      "div.actions",
      {},
      orderButton(context, "ready", primary) ?? h("p.advice", {}, spinner(), sentence(waitingFor(room))),
    ),
  );
}

/** @param {Room} room */
function waitingFor(room) {
  const names = room.seats
    .filter((seat) => !seat.ready && seat.frontend !== "program" && seat.connected !== false)
    .map(({ name }) => name);
  return names.length > 0 ? msg("Waiting for {names}", { names }) : msg("Dealing…");
}

/** @param {MatchContext} context */
export function results(context) {
  const { app, room, you, match } = context;
  const game = gameOf(room);
  const won = you.seat != null && match.public.winners.includes(you.seat);
  const verdict = checkCommitment(app.session.stored.committed, match);
  const closed = app.session.status === "ended";
  const goesOn = !closed && !app.session.longLost && !room.settings.one_match;
  return h(
    "div.page.results",
    {},
    topBar(app, say(game.title), closed ? tr("The table has closed") : tr("The match is over.")),
    banners(context),
    h("section.panel.stack.highlighted", {}, won && confetti(), outcome(context, won), game.scores(context)),
    h("section.panel.stack", {}, h("h2", {}, tr("This evening")), roster(context), watchers(room)),
    h(
      "section.panel.stack",
      {},
      h(`p.verdict.${verdict}`, {}, icon(VERDICT_ICONS[verdict]), say(VERDICTS[verdict])),
      seededNote(room),
      closed && button(tr("Join the next table"), () => app.join()),
      goesOn && h("p.muted", {}, tr("Keep this page open for the next match.")),
    ),
  );
}

/** @param {MatchContext} context @param {boolean} won */
function outcome({ room, match }, won) {
  const { winners, teams } = match.public;
  if (match.ended_early && winners.length === 0) return headline(null, msg("Ended early"));
  if (winners.length === 0) return headline(null, msg("A draw"), msg("Nobody wins"));
  const names = winners.map((seat) => room.seats[seat].name);
  const team = teams.at(winners[0]);
  const mark = team === undefined ? icon("crown") : chip(team);
  if (names.length === 1)
    return headline(mark, won ? msg("You win!") : msg("{name} wins the match!", { name: names[0] }));
  const all = msg("{names}", { names });
  if (team === undefined) return headline(mark, won ? msg("You share the win!") : msg("A shared win!"), all);
  return headline(mark, won ? msg("Your team wins!") : TEAM_WINS[team], all);
}

/** @param {Child} mark @param {Message} title @param {Message} [more] */
function headline(mark, title, more) {
  return h("div.outcome", {}, mark, h("h2", {}, sentence(title)), more && h("p", {}, sentence(more)));
}

function confetti() {
  const piece = (/** @type {unknown} */ _, /** @type {number} */ i) =>
    h("i", {
      style: { "--x": `${(i * 37) % 100}%`, "--wait": `${((i * 13) % 10) / 8}s`, "--hue": (i * 47) % 360 },
    });
  return h("div.confetti", { "aria-hidden": true }, Array.from({ length: 36 }, piece));
}
