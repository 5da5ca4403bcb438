// Does what a player's page and the shared screen both need before they draw.

import { useCatalogue } from "../words/catalogue.js";
import { fetchCatalogue, fetchGameStyles } from "./downloads.js";
import { store } from "./storage.js";

/** @import {Session} from "../session/session.js" */

/** @param {string[]} games @returns a function that chooses whose styles apply */
export async function preparePage(games) {
  const [catalogue, useGameStyles] = await Promise.all([fetchCatalogue("en"), fetchGameStyles(games)]);
  useCatalogue(catalogue);
  document.documentElement.lang = catalogue.locale;
  // Scanning the QR code again may change only the fragment of a page that is already open.
  addEventListener("hashchange", () => {
    store({}); // where storage is blocked, the new history entry must be given the seat
    location.reload();
  });
  return useGameStyles;
}

/** @param {Session} session @param {() => void} draw */
export function drawWhileClocksRun(session, draw) {
  setInterval(() => {
    const room = session.state?.room;
    if (!document.hidden && (room?.turn_left ?? room?.away_left) != null) draw();
  }, 250);
}
