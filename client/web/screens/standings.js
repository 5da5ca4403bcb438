// Says how the table stands after a round or a match, for a phone and for the shared screen.

import { checkCommitment } from "../session/commitment.js";
import { h } from "../ui/dom.js";
import { icon } from "../ui/parts.js";
import { tr } from "../words/catalogue.js";
import { msg } from "../words/messages.js";

/** @import {MatchInfo, Room} from "../protocol/types.js" */
/** @import {Committed} from "../session/commitment.js" */

/** Between two rounds. @param {Room} room */
export function waitingFor(room) {
  const names = room.seats
    .filter((seat) => !seat.ready && seat.frontend !== "program" && seat.connected !== false)
    .map(({ name }) => name);
  return names.length > 0 ? msg("Waiting for {names}", { names }) : msg("Dealing…");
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
