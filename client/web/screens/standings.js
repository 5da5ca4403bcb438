// Draws how a round, a match and the evening stand.
// Nothing here is a button, so the shared screen draws these too.

import { checkCommitment } from "../session/commitment.js";
import { h } from "../ui/dom.js";
import { chip, icon } from "../ui/parts.js";
import { sentence } from "../ui/sentences.js";
import { tr } from "../words/catalogue.js";
import { msg } from "../words/messages.js";

/** @import {MatchInfo, Message, Room} from "../protocol/types.js" */
/** @import {Committed} from "../session/commitment.js" */
/** @import {Child} from "../ui/dom.js" */

const TEAM_WINS = [msg("Blue wins!"), msg("Green wins!"), msg("Red wins!")];

/** Between two rounds. @param {Room} room */
export function waitingFor(room) {
  const names = room.seats
    .filter((seat) => !seat.ready && seat.frontend !== "program" && seat.connected !== false)
    .map(({ name }) => name);
  return names.length > 0 ? msg("Waiting for {names}", { names }) : msg("Dealing…");
}

/** @param {{room: Room, match: MatchInfo}} context @param {boolean} won */
export function outcome({ room, match }, won) {
  const { winners, teams } = match.public;
  if (match.ended_early && winners.length === 0) return headline(null, msg("Ended early"));
  if (winners.length === 0) return headline(null, msg("A draw"), msg("Nobody wins"));
  const names = winners.map((seat) => room.seats[seat].name);
  const team = teams.at(winners[0]);
  const mark = team === undefined ? icon("star") : chip(team);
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

/** The seats, those with the most wins this evening first. @param {Room} room */
export function byWins({ seats }) {
  const wins = seats.map((seat) => seat.wins ?? 0);
  return [...wins.keys()].sort((a, b) => wins[b] - wins[a]);
}

/**
 * Only a check that failed is worth a player's attention.
 * @param {Committed} committed @param {MatchInfo} match
 */
export function dealWarning(committed, match) {
  if (checkCommitment(committed, match) !== "broken") return null;
  const text = tr(
    "The deal may not have been fair: the host’s computer could not show that it kept to its shuffle.",
  );
  return h("p.unfair", {}, icon("close"), text);
}

export function confetti() {
  const piece = (/** @type {unknown} */ _, /** @type {number} */ i) =>
    h("i", {
      style: { "--x": `${(i * 37) % 100}%`, "--wait": `${((i * 13) % 10) / 8}s`, "--hue": (i * 47) % 360 },
    });
  return h("div.confetti", { "aria-hidden": true }, Array.from({ length: 36 }, piece));
}
