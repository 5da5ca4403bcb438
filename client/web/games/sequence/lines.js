// Draws the lines through the sequences. A chip lands first, and then any line that it made is drawn.

import { LANDS_AT, LINE_DRAWN_AT } from "../../protocol/show.js";
import { h } from "../../ui/dom.js";

/** @import {Shown} from "../../moments/timeline.js" */
/** @import {SequencePublic} from "../../protocol/types.js" */

export const SIDE = 10;

/** Each team's, less those whose line is not yet drawn. @param {SequencePublic} view @param {Shown} [moments] */
export function drawnSequences({ sequences }, moments) {
  const isComing = (/** @type {number[]} */ five) =>
    moments?.drawing.some(
      ({ space, completed }) => five.includes(space ?? -1) && five.every((at) => completed?.includes(at)),
    );
  return sequences.map((made) => made.filter((five) => !isComing(five)));
}

/** @param {SequencePublic} view @param {Shown} moments */
export function lines(view, moments) {
  const drawn = drawnSequences(view, moments).flat();
  const strokes = (/** @type {string} */ part) =>
    view.sequences.flat().map((five) => {
      const marks = { drawing: !drawn.includes(five) };
      return h(`path.${part}`, { key: `${part} ${five}`, class: marks, ...placed(five) });
    });
  const style = { "--from": `${LANDS_AT}s`, "--until": `${LINE_DRAWN_AT}s` };
  const box = { viewBox: `0 0 ${SIDE} ${SIDE}`, preserveAspectRatio: "none" };
  return h("div.lines", { "aria-hidden": true, style }, h("svg", box, strokes("edge"), strokes("thread")));
}

/** A level line that is turned into place, so that it can grow by scaling alone. @param {number[]} five */
function placed(five) {
  const [[x, y], [toX, toY]] = [Math.min(...five), Math.max(...five)].map((at) => [
    at % SIDE,
    Math.floor(at / SIDE),
  ]);
  const style = { translate: `${x + 0.5}px ${y + 0.5}px`, rotate: `${Math.atan2(toY - y, toX - x)}rad` };
  return { d: `M0 0H${Math.hypot(toX - x, toY - y)}`, style };
}
