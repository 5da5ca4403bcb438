// Checks that the seed which the host shows at the end is the one that it committed to.

import { sha256 } from "./sha256.js";

/** @import {MatchInfo} from "../protocol/types.js" */
/** @typedef {import("./stored.js").Stored["committed"]} Committed */

/**
 * Only a commitment seen before its seed proves anything, and only the first.
 * @param {Committed} committed @param {MatchInfo | null | undefined} match @returns {Committed}
 */
export function firstCommitment(committed, match) {
  if (!match || match.seed || committed?.match === match.id) return committed;
  return { match: match.id, commitment: match.commitment };
}

/** @param {Committed} committed @param {MatchInfo} match @returns {"kept" | "broken" | "unchecked"} */
export function checkCommitment(committed, match) {
  if (committed?.match !== match.id) return "unchecked";
  const bytes = Uint8Array.from(match.seed?.match(/../g) ?? [], (pair) => parseInt(pair, 16));
  return sha256(bytes) === committed.commitment ? "kept" : "broken";
}
