// Draws Sequence's board, whole or zoomed.
//
// A phone's spaces are too small for a thumb, so the two that a card lights up swell, and for a jack the first
// tap zooms in on the place that it was aimed at.

import { LANDS_AT } from "../../protocol/show.js";
import { cardName, index } from "../../ui/cards.js";
import { h } from "../../ui/dom.js";
import { TEAM_NAMES, button, chip, icon } from "../../ui/parts.js";
import { tr } from "../../words/catalogue.js";
import { lastEvents, sinceMyTurn, takenBack } from "../events.js";
import { SIDE, drawnSequences, lines } from "./lines.js";

/** @import {App} from "../../app.js" */
/** @typedef {import("../../app.js").MatchContext<import("../../protocol/types.js").SequencePublic>} Context */

const COLUMNS = [..."abcdefghij"];
const CORNER = "*";
export const OPEN = ".";
const FEW = 2;
/** Screens on which the whole board has spaces of 44 px. */
const ROOMY = matchMedia(
  "(min-width: 900px) and (min-height: 520px) and (orientation: landscape), (min-width: 520px) and (min-height: 900px)",
);

/** @param {App} app */
export function needsZoom(app) {
  return !ROOMY.matches && !app.zoomed && app.pickedChoices.length > FEW;
}

/** @param {Context} context @param {boolean} live */
export function board(context, live) {
  const { app } = context;
  const zoomed = app.zoomed && !ROOMY.matches;
  const label = (/** @type {string | number} */ text) => h("span.label", { "aria-hidden": true }, text);
  const draw = spaces(context, live);
  const rows = COLUMNS.map((_, row) => [
    label(row + 1),
    COLUMNS.map((_, column) => draw(row * SIDE + column)),
  ]);
  const few = app.pickedChoices.length <= FEW;
  const aiming = app.pickedChoices.some((choice) => choice.space != null);
  const grid = h(
    "div.board",
    { class: { few, aiming }, style: { "--lands-at": `${LANDS_AT}s` } },
    label(""),
    COLUMNS.map(label),
    rows,
    lines(context.match.public, app.moments.shown),
    live && undone(context),
  );
  const zoomable = live && context.you.role !== "screen" && !ROOMY.matches && !zoomed && !(aiming && few);
  return [
    h(
      "div.frame",
      { role: "group", "aria-label": tr("The board"), tabindex: zoomed ? 0 : null, class: { zoomed } },
      grid,
      zoomable &&
        h("button.zoom-in", {
          type: "button",
          "aria-label": tr("Zoom in on the board"),
          "data-picks": true,
          onclick: zoomIn(app),
        }),
    ),
    zoomed &&
      button([icon("zoom-out"), tr("Whole board")], () => app.set({ zoomed: false }), {
        class: { "zoom-out": true },
      }),
  ];
}

/** Over the spaces and not in them, since a space is made anew when it lights up. @param {Context} context */
function undone({ match }) {
  return takenBack(match, ({ seat, kind, space }) => {
    if (space == null) return null;
    // The first row and column are the labels.
    const style = { "--line": Math.floor(space / SIDE) + 2, "--column": (space % SIDE) + 2 };
    return { piece: kind === "place" && chip(match.public.teams[seat]), style };
  });
}

/** @param {Context} context @param {boolean} live @returns a function that draws one space */
function spaces({ app, you, match }, live) {
  const view = match.public;
  const lit = new Set(app.pickedChoices.map((choice) => choice.space));
  const cards = (live && you.hand?.cards.map(({ card }) => card)) || [];
  const held = new Set(cards.filter((_, at) => at !== cards.indexOf(app.gone?.card ?? "")));
  const inSequence = new Set(view.sequences.flat(2));
  const threaded = new Set(drawnSequences(view, app.moments.shown).flat(2));
  const landing = new Map(app.moments.shown.landing.map((event) => [event.space, event]));
  const latest = match.taken_back ? null : lastEvents(match).findLast((event) => event.space != null)?.space;
  const fresh = new Set(live ? sinceMyTurn({ you, match }).map((event) => event.space) : []);
  const [chosen, { choices }, tappable] = [app.chosen.at(0)?.space, app, !needsZoom(app)];

  return (/** @type {number} */ at) => {
    const [card, holder] = [view.layout[at], view.chips[at]];
    if (holder === CORNER)
      return h("span.space.corner", { key: at, role: "img", "aria-label": tr("Free corner") }, icon("star"));
    const team = holder === OPEN ? null : Number(holder);
    const marks = {
      lit: lit.has(at),
      chosen: at === chosen,
      preview: lit.size === 0 && card === app.picked?.card,
      held: team === null && held.has(card),
      locked: inSequence.has(at) ? threaded.has(at) : Boolean(view.locked?.includes(at)),
      landing: landing.get(at)?.kind === "place",
      sent: at === app.moments.shown.sent?.space,
      court: "KQ".includes(card[0]),
      latest: at === latest,
      fresh: fresh.has(at),
    };
    const label = spokenLabel(at, card, team, marks.locked, inSequence.has(at));
    const props = { key: at, "aria-label": label, class: marks, "data-space": at };
    const ownTeam = marks.chosen && team === null && you.seat != null ? view.teams[you.seat] : null;
    const content = [
      index(card),
      team === null ? chipBeingTaken(view, landing.get(at)) : chip(team),
      ownTeam !== null && h("span.chip-preview", {}, chip(ownTeam)),
      marks.locked && h("span.lock", {}, icon("lock")),
    ];
    // Where spaces are big enough, one can also be tapped first, to pick its card.
    const direct =
      (ROOMY.matches || app.zoomed) &&
      lit.size === 0 &&
      choices.some((c) => c.space === at && c.card === card);
    if (!direct && !(marks.lit && tappable)) return h("span.space", { ...props, role: "img" }, content);
    const onclick = () => app.set({ space: at, picked: direct ? { card, copy: 0 } : app.picked });
    const pressable = { type: "button", "aria-pressed": marks.chosen, "data-picks": true, onclick };
    return h("button.space", { ...props, ...pressable }, content);
  };
}

/**
 * It stays until the jack has landed. A move does not say whose it took, so with three teams it goes at once.
 * @param {Context["match"]["public"]} view @param {import("../../protocol/types.js").Event} [event]
 */
function chipBeingTaken({ sequences, teams }, event) {
  return event?.kind === "remove" && sequences.length === 2 && chip(1 - teams[event.seat]);
}

/**
 * @param {number} at @param {string} printed @param {number | null} holder
 * @param {boolean} locked @param {boolean} counts whether it is in one of the fives that count now
 */
function spokenLabel(at, printed, holder, locked, counts) {
  const [space, card] = [COLUMNS[at % SIDE] + (Math.floor(at / SIDE) + 1), cardName(printed)];
  if (holder === null) return tr("{space}, {card}", { space, card });
  const args = { space, card, team: TEAM_NAMES[holder] };
  if (counts) return tr("{space}, {card}, {team}, in a sequence", args);
  return locked ? tr("{space}, {card}, {team}, locked", args) : tr("{space}, {card}, {team}", args);
}

/** Zooms in round the tap, and takes the space under it as a first guess. @param {App} app */
function zoomIn(app) {
  return (/** @type {MouseEvent} */ event) => {
    const under = document
      .elementsFromPoint(event.clientX, event.clientY)
      .find((each) => each.matches("[data-space]"));
    const space = under && event.detail > 0 ? Number(under.getAttribute("data-space")) : null;
    const frame = /** @type {HTMLElement} */ (/** @type {Element} */ (event.target).parentElement);
    const box = frame.getBoundingClientRect();
    app.set({ zoomed: true, space });
    frame.scrollLeft = ((event.clientX - box.left) / box.width) * frame.scrollWidth - box.width / 2;
    frame.scrollTop = ((event.clientY - box.top) / box.height) * frame.scrollHeight - box.height / 2;
    frame.focus({ preventScroll: true });
  };
}
