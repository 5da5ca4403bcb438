// Tells the player what changed between two States, by ear and by touch as well as by eye.

import { gameOf } from "../games/index.js";
import { announce, chime, toast } from "../ui/alerts.js";
import { tr } from "../words/catalogue.js";
import { msg } from "../words/messages.js";
import { isMyTurn } from "./match.js";
import { eventMessage } from "./players.js";

/** @import {Room, State} from "../protocol/types.js" */

const LOBBY = msg("You are in the lobby.");
const DEALT = msg("The cards are dealt.");
const ROUND_OVER = msg("This round is over.");
const MATCH_OVER = msg("The match is over.");

/** @type {State | null} */
let last = null;

/** @param {State | null} state */
export function announceChanges(state) {
  const before = last;
  last = state;
  if (state === before) return;
  const mine = state !== null && isMyTurn(state);
  document.title = mine ? tr("Your turn – Cardnight") : "Cardnight";
  if (!state) return;

  const { room, you } = state;
  const events = newEvents(before?.room, room);
  // Translators: A screen reader's form of a move, such as "Ann played 7♥". The full stop makes it pause.
  const spoken = events.map((event) => msg("{move}.", { move: eventMessage(room, event) }));
  const wasMine = before !== null && isMyTurn(before);
  if (mine && (!wasMine || events.some(({ seat, kind }) => seat !== you.seat && kind !== "draw"))) {
    chime("turn");
    spoken.push(msg("Your turn."));
  }
  const newScreen = !before || progress(room) !== progress(before.room);
  if (newScreen) {
    scrollTo(0, 0);
    spoken.push(progress(room));
    if (room.match?.public.winners.includes(you.seat ?? -1)) chime("win");
  }
  for (const event of events) gameOf(room).remarks(state, event).forEach(toast);
  if (spoken.length > 0) announce(spoken);
  if (events.length > 0 || newScreen) centreTheSeatOnTurn();
}

/** Not `scrollIntoView`, which would also pull a short screen away from the hand. */
function centreTheSeatOnTurn() {
  const seat = document.querySelector(".seat[aria-current=true]");
  const strip = seat?.parentElement;
  if (!seat || !strip) return;
  const [inner, outer] = [seat.getBoundingClientRect(), strip.getBoundingClientRect()];
  strip.scrollLeft += (inner.left + inner.right - outer.left - outer.right) / 2;
}

/** @param {Room} room */
function progress({ match, phase }) {
  if (!match) return LOBBY;
  if (phase === "results") return MATCH_OVER;
  return match.public.between_rounds ? ROUND_OVER : DEALT;
}

/** @param {Room | undefined} before @param {Room} room */
function newEvents(before, { match }) {
  if (!match || before?.match?.id !== match.id) return [];
  const count = match.public.move_count - before.match.public.move_count;
  return count > 0 ? match.public.recent.slice(-count) : [];
}
