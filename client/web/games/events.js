// Picks out the moves that a board marks, and draws the mark of one that was taken back.

import { h } from "../ui/dom.js";
import { icon } from "../ui/parts.js";

/** @import {Event, MatchInfo, You} from "../protocol/types.js" */
/** @import {Child, Props} from "../ui/dom.js" */

/** The last moves of this round, oldest first. @param {MatchInfo} match */
export function lastEvents(match) {
  return [...(match.earlier ?? []), ...match.public.recent];
}

/** Those that came after this player's own last turn. @param {{you: You, match: MatchInfo}} context */
export function sinceMyTurn({ you, match }) {
  return you.moves_since ? lastEvents(match).slice(-you.moves_since) : [];
}

/**
 * A mark for each move that was just taken back, the last move first. It moves once, and then stays as a sign.
 * @param {MatchInfo} match
 * @param {(event: Event) => {piece: Child, style: Props} | null} locate what left the board, and from where
 */
export function takenBack({ taken_back: back }, locate) {
  const found = (back?.events ?? []).flatMap((event) => locate(event) ?? []).reverse();
  return found.map(({ piece, style }, at) =>
    h(
      "span.undone",
      { key: `${back?.place} ${at}`, "aria-hidden": true, style: { ...style, "--turn": at / found.length } },
      icon("take-back"),
      piece && h("span.leaving", {}, piece),
    ),
  );
}
