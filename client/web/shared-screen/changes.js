// Draws the room's attention to a move and a turn, by sound and in words.

import { gameOf } from "../games/index.js";
import { movesBetween } from "../moments/timeline.js";
import { LANDS_AT } from "../protocol/show.js";
import { newTakeBack } from "../screens/announcements.js";
import { heading } from "../screens/match.js";
import { isNews, recentMoves } from "../screens/moves.js";
import { announce, chime, toast } from "../ui/alerts.js";
import { msg } from "../words/messages.js";

/** @import {App} from "../app.js" */
/** @import {Room, State} from "../protocol/types.js" */

const TURN_AFTER = 0.3; // seconds after a card has landed

/** @type {State | null} */
let last = null;
let moveTimer = 0;
let turnTimer = 0;

/** @param {App} app */
export function markChanges(app) {
  const [before, { state }] = [last, app.session];
  last = state;
  if (!state?.room.match || !before || state === before || state.link !== before.link) return;
  const { room, you } = state;
  const count = movesBetween(before, state);
  const moves = count ? recentMoves(room).slice(-count) : [];
  for (const { event } of moves) gameOf(room).remarks(state, event).forEach(toast);

  const lands = app.moments.shown.landing.length > 0 ? LANDS_AT : 0;
  if (moves.some(isNews)) soundMove(lands);
  const spoken = moves.map(({ message }) => msg("{move}.", { move: message }));
  const undone = newTakeBack(before.room, room);
  if (undone) spoken.push(undone.text);
  if (awaited(room).join() !== awaited(before.room).join()) {
    soundTurn(app, room, lands + TURN_AFTER);
    if (awaited(room).length > 0) spoken.push(heading({ app, room, you, match: state.room.match }));
  }
  if (spoken.length > 0) announce(spoken);
}

/** The seats that play waits for. @param {Room} room */
function awaited({ hold, phase, match }) {
  return match && !hold && phase === "playing" ? match.public.blocking : [];
}

/** Moves that come faster than they land share one sound. @param {number} seconds */
function soundMove(seconds) {
  moveTimer ||= setTimeout(() => {
    moveTimer = 0;
    chime("move");
  }, seconds * 1000);
}

/** A bot need not be called, and a call-out is not interrupted. @param {App} app @param {Room} room @param {number} seconds */
function soundTurn(app, room, seconds) {
  clearTimeout(turnTimer);
  const isPerson = awaited(room).some(
    (at) => room.seats[at].frontend !== "program" && !room.seats[at].stand_in,
  );
  if (isPerson) turnTimer = setTimeout(() => app.moments.shown.callOut || chime("turn"), seconds * 1000);
}
