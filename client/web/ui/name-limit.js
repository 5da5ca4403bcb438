// Keeps a name within the table's limit as it is typed, and never cuts it inside an emoji or an accented letter.

import { NAME_LIMIT } from "../protocol/constants.js";

/** For Firefox before 125: a flag, or a character with its marks, skin tone, tags and whatever is joined to it. */
const GRAPHEME = /\p{RI}{2}|.(?:\u200d.|[\p{M}\p{Emoji_Modifier}\u{e0020}-\u{e007f}])*/gsu;

/** @param {string} text */
function graphemes(text) {
  if (!Intl.Segmenter) return text.match(GRAPHEME) ?? [];
  return Array.from(new Intl.Segmenter().segment(text), ({ segment }) => segment);
}

/** The table counts code points. @param {string} text */
function length(text) {
  return [...text.normalize()].length;
}

/** As much of its start as fits. @param {string} text */
export function withinLimit(text, limit = NAME_LIMIT) {
  let left = limit;
  return graphemes(text)
    .filter((each) => (left -= length(each)) >= 0)
    .join("");
}

/** What was just typed gives way, and not the end of the name. An input method finishes first. @param {Event} event */
export function limitAsTyped(event) {
  const box = /** @type {HTMLInputElement} */ (event.target);
  if (/** @type {InputEvent} */ (event).isComposing || length(box.value) <= NAME_LIMIT) return;
  const caret = box.selectionEnd ?? box.value.length;
  const end = withinLimit(box.value.slice(caret));
  const start = withinLimit(box.value.slice(0, caret), NAME_LIMIT - length(end));
  box.value = start + end;
  box.setSelectionRange(start.length, start.length);
}

// Not every browser has an `oncompositionend` to set.
addEventListener("compositionend", (event) => {
  if (/** @type {HTMLElement} */ (event.target).oninput === limitAsTyped) limitAsTyped(event);
});
