// The format of what the browser stores across a reload, and takes along to a new host's page.

/** @import {Mark, Play, Share} from "../protocol/types.js" */

export const BLANK = {
  format: 2,
  token: "", // whoever has it has the seat
  tab: "", // the one that last asked for the seat
  name: "",
  code: "",
  watch: false,
  table: /** @type {string | null} */ (null),
  epoch: 0,
  seen: /** @type {Mark | null} */ (null), // how far play had got
  places: /** @type {string[]} */ ([]), // addresses that the table could move to
  share: /** @type {Share | null} */ (null),
  surrendered: /** @type {string | null} */ (null),
  pending: /** @type {Omit<Play, "type"> | null} */ (null),
  committed: /** @type {{match: string, commitment: string} | null} */ (null),
  muted: false,
  fourColour: false,
  byRank: false,
  keepAwake: true,
};

/** @typedef {typeof BLANK} Stored */

/** Reads any format, and keeps the fields that are of the right type. @param {string} json @returns {Stored} */
export function parseStored(json) {
  const found = JSON.parse(json);
  // Format 1 had `committed` under another key.
  const migrated = { committed: found.promise, ...found, format: BLANK.format };
  const fits = (/** @type {unknown} */ value, /** @type {unknown} */ blank) =>
    value !== undefined && (blank === null || value?.constructor === blank?.constructor);
  const fields = Object.entries(BLANK).map(([key, blank]) => [
    key,
    fits(migrated[key], blank) ? migrated[key] : blank,
  ]);
  return Object.fromEntries(fields);
}
