// Draws the room's attention to a move, a take-back and a win.

import { newTakeBack } from "../screens/announcements.js";
import { chime, toast } from "../ui/alerts.js";

/** @import {Room} from "../protocol/types.js" */

/** @type {Room | undefined} */
let last;

/** @param {Room | undefined} room */
export function markChanges(room) {
  const [before, now, undone] = [last?.match, room?.match, room && newTakeBack(last, room)];
  last = room;
  if (!now || before?.id !== now.id) return;
  if (undone) toast(undone.text);
  if (now.public.winners.length > before.public.winners.length) chime("win");
  else if (now.public.move_count !== before.public.move_count) chime("move");
}
