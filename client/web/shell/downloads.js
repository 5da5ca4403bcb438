// Fetches what the page needs before it can draw: the catalogue, and each game's styles.

import { ENGLISH } from "../words/catalogue.js";

/** @import {PageCatalogue} from "../protocol/types.js" */

const PATIENCE_MS = 5000;

/** Without it, the page still works in English. @param {string} language @returns {Promise<PageCatalogue>} */
export async function fetchCatalogue(language) {
  try {
    const response = await fetch(`/locales/${language}.json`, { signal: AbortSignal.timeout(PATIENCE_MS) });
    return response.ok ? await response.json() : ENGLISH;
  } catch {
    return ENGLISH;
  }
}

/** Adds them after the page's other styles. @param {string[]} paths */
export async function fetchStyles(paths) {
  const links = paths.map((href) =>
    Object.assign(document.createElement("link"), { rel: "stylesheet", href }),
  );
  document.head.append(...links);
  await Promise.all(links.map((link) => new Promise((done) => (link.onload = link.onerror = done))));
  return links;
}

/**
 * Only one game's styles apply at a time, so two games may use the same class.
 * @param {string[]} games
 * @returns {Promise<(game: string | undefined) => void>} a function that chooses whose apply
 */
export async function fetchGameStyles(games) {
  const links = await fetchStyles(games.map((game) => `/games/${game}/style.css`));
  return (chosen) => {
    for (const [at, link] of links.entries()) {
      const media = games[at] === chosen ? "all" : "not all";
      if (link.media !== media) link.media = media;
    }
  };
}
