// Shows the characters and reactions. They are one sheet, so a page that has lost its first host has them all.

import { COLOURS, PICTURE_ROWS } from "../protocol/show.js";
import { h } from "./dom.js";

/** @import {Look} from "../protocol/types.js" */

const [CHARACTERS, BOTS] = PICTURE_ROWS;

/** @param {string} key */
function cell(key) {
  const row = PICTURE_ROWS.findIndex((keys) => keys.includes(key));
  const column = PICTURE_ROWS[row]?.indexOf(key) ?? -1;
  return { "--column": column, "--row": row, "--columns": CHARACTERS.length, "--rows": PICTURE_ROWS.length };
}

/** @param {Look | null | undefined} look */
export function colourOf(look) {
  return COLOURS[look?.colour ?? ""]?.rgb ?? "var(--muted)";
}

/** As large as `--size`. It is decoration, so name it beside it. @param {string} key */
export function picture(key) {
  return h("span.picture", { "aria-hidden": true, style: cell(key) });
}

/** A person on a disc of their colour, and a bot on a square. @param {Look | null | undefined} look */
export function portrait(look) {
  const key = look?.character ?? "";
  const style = { ...cell(key), "--colour": colourOf(look) };
  return h("span.picture.portrait", { "aria-hidden": true, class: { square: BOTS.includes(key) }, style });
}
