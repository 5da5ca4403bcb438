// Starts a player's page, and draws the screen that fits the session.

import { App } from "./app.js";
import { GAME_NAMES } from "./games/index.js";
import { announceChanges } from "./screens/announcements.js";
import { joining } from "./screens/joining.js";
import { lobby } from "./screens/lobby.js";
import { playing } from "./screens/match.js";
import { betweenRounds, results } from "./screens/results.js";
import { sheet } from "./screens/sheets.js";
import { waitingRoom } from "./screens/waiting-room.js";
import { fetchCatalogue, fetchGameStyles } from "./shell/downloads.js";
import { load, store } from "./shell/storage.js";
import { byId, patch } from "./ui/dom.js";
import { useCatalogue } from "./words/catalogue.js";

const [catalogue, useGameStyles] = await Promise.all([fetchCatalogue("en"), fetchGameStyles(GAME_NAMES)]);
useCatalogue(catalogue);
document.documentElement.lang = catalogue.locale;

const app = new App(draw);
const dialog = /** @type {HTMLDialogElement} */ (byId("sheet"));

function screen() {
  const { state, refusal } = app.session;
  const resultStays = refusal?.reason === "closed" && state?.room.phase === "results";
  if (!state || (refusal && !resultStays)) return joining(app);
  const { room, you } = state;
  if (room.hold?.reason === "gathering") return waitingRoom({ app, room, you }, room.hold);
  if (!room.match) return lobby({ app, room, you });
  const context = { app, room, you, match: room.match };
  if (room.phase === "results") return results(context);
  return room.match.public.between_rounds ? betweenRounds(context) : playing(context);
}

function draw() {
  useGameStyles(app.session.state?.room.settings.game);
  document.body.classList.toggle("four-colour", load().fourColour);
  patch(byId("screen"), [screen()]);
  const content = sheet(app);
  patch(dialog, [content]);
  if (content && !dialog.open) dialog.showModal();
  if (!content && dialog.open) dialog.close();
  announceChanges(app);
}

dialog.onclose = () => dialog.open || app.set({ sheet: null });
dialog.addEventListener("click", (event) => event.target === dialog && dialog.close());
addEventListener("resize", draw);
// Scanning the QR code again may change only the fragment of a page that is already open.
addEventListener("hashchange", () => {
  store({}); // where storage is blocked, the new history entry must be given the seat
  location.reload();
});
setInterval(() => {
  const room = app.session.state?.room;
  if (!document.hidden && (room?.turn_left ?? room?.away_left) != null) draw();
}, 250);

if (load().table) app.join();
else draw();
