// Tells the player what changed between two States, by ear and by touch as well as by eye.

import { gameOf } from "../games/index.js";
import { isGathering } from "../session/memory.js";
import { announce, chime, withFullStop } from "../ui/alerts.js";
import { say, tr } from "../words/catalogue.js";
import { msg } from "../words/messages.js";
import { isMyTurn } from "./match.js";
import { isNews, recentMoves } from "./moves.js";
import { hintLines } from "./notices.js";

/** @import {App} from "../app.js" */
/** @import {Room, State} from "../protocol/types.js" */

const LOBBY = msg("You are in the lobby.");
const DEALT = msg("The cards are dealt.");
const ROUND_OVER = msg("This round is over.");
const MATCH_OVER = msg("The match is over.");
const GOES_ON = msg("Play goes on.");
const MOST_MOVES_SPOKEN = 4;

/** @type {State | null} */
let last = null;
let wasMine = false;
let wasSending = false;
/** @type {App["hint"]} */
let lastHint = null;

/** @param {App} app */
export function announceChanges(app) {
  const { state } = app.session;
  const [before, mine] = [last, isMyTurn(app)];
  if (app.hint && app.hint !== lastHint) announce(hintLines(app.hint).map(withFullStop));
  lastHint = app.hint;
  if (app.sent && !wasSending) announce([msg("Sending your move…")]);
  wasSending = Boolean(app.sent);
  const title = mine ? tr("Your turn – Cardnight") : "Cardnight";
  if (document.title !== title) document.title = title;
  if (state === before && mine === wasMine) return;
  const becameMine = mine && !wasMine;
  [last, wasMine] = [state, mine];
  if (!state) return announce([]);

  const { room, you } = state;
  const moves = newMoves(before?.room, room);
  const spoken = moves.map(({ message }) => withFullStop(message));
  spoken.push(...newCallOuts(before?.room, room));
  const undone = newTakeBack(before?.room, room);
  if (undone) spoken.push(undone.text);
  const othersMoved = moves.some((move) => move.event.seat !== you.seat && isNews(move));
  spoken.push(...newRules(before?.room, room), ...newCaptions(before, state, mine));
  // A turn may follow this player's own move, as when they may play again or have just given a card.
  const task = you.captions?.task;
  const newTask = task?.id !== before?.you.captions?.task?.id;
  if (becameMine || (mine && (othersMoved || undone || newTask))) {
    chime("turn");
    app.callTurn();
    spoken.push(task ?? msg("Your turn."));
  }
  const screen = newScreen(before?.room, room);
  if (screen) {
    scrollTo(0, 0);
    spoken.push(screen);
  }
  const note = you.notes?.[0];
  if (note && say(note.text) !== say(before?.you.notes?.[0]?.text ?? { id: "" })) spoken.push(note.text);
  for (const { event } of moves)
    gameOf(room)
      .remarks(state, event)
      .forEach((remark) => app.tell(remark));
  if (spoken.length > 0) announce(spoken);
  if (moves.length > 0 || screen || undone) centreTheSeatOnTurn();
}

/** @param {Room | undefined} before @param {Room} room */
function newCallOuts(before, room) {
  const known = before?.match?.public.move_count ?? 0;
  const all = newMoves(before, room).length > 0 ? (room.match?.call_outs ?? []) : [];
  return all
    .filter(({ move }) => move > known)
    .flatMap(({ text, detail }) => (detail ? [text, withFullStop(detail)] : [text]));
}

/** All of them, when the leader has changed any. @param {Room | undefined} before @param {Room} room */
function newRules(before, { rules }) {
  const changed = before && JSON.stringify(before.rules?.lines) !== JSON.stringify(rules?.lines);
  return changed && rules ? [msg("Rules: {title}.", { title: rules.title }), ...(rules.lines ?? [])] : [];
}

/** What house rules have newly put on the screen. @param {State | null} before @param {State} state @param {boolean} mine */
function newCaptions(before, state, mine) {
  const captions = (/** @type {State} */ { room, you }) => {
    const { table, waiting, ending } = room.match?.captions ?? {};
    const unstopped = [table, mine ? null : waiting, ending].flatMap((each) => each ?? []);
    return [you.captions?.secret ?? [], unstopped.map(withFullStop)].flat();
  };
  const known = before ? captions(before).map(say) : [];
  return captions(state).filter((each) => !known.includes(say(each)));
}

/** Not `scrollIntoView`, which would also pull a short screen away from the hand. */
function centreTheSeatOnTurn() {
  const seat = document.querySelector(".seat[aria-current=true]");
  const strip = seat?.parentElement;
  if (!seat || !strip) return;
  const [inner, outer] = [seat.getBoundingClientRect(), strip.getBoundingClientRect()];
  strip.scrollLeft += (inner.left + inner.right - outer.left - outer.right) / 2;
}

/** What to say of the screen, if it is another than before. @param {Room | undefined} before @param {Room} room */
function newScreen(before, room) {
  const wasGathering = before && isGathering(before);
  if (isGathering(room)) return wasGathering ? null : room.hold?.heading;
  if (wasGathering && room.phase === "playing") return GOES_ON;
  return !before || progress(room) !== progress(before) ? progress(room) : null;
}

/** @param {Room} room */
function progress({ match, phase }) {
  if (!match) return LOBBY;
  if (phase === "results") return MATCH_OVER;
  return match.public.between_rounds ? ROUND_OVER : DEALT;
}

/** @param {Room | undefined} before @param {Room} room */
export function newTakeBack(before, { match }) {
  const back = match?.taken_back;
  return back && back.place !== before?.match?.taken_back?.place ? back : null;
}

/** After a jump, as when the table takes up a later copy, only the last is news. @param {Room | undefined} before @param {Room} room */
function newMoves(before, room) {
  const { match } = room;
  if (!match || before?.match?.id !== match.id || isGathering(room) || isGathering(before)) return [];
  const count = match.public.move_count - before.match.public.move_count;
  return count > 0 ? recentMoves(room).slice(count > MOST_MOVES_SPOKEN ? -1 : -count) : [];
}
