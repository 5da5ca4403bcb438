// Starts a player's page, and draws the screen that fits the session.

import { App } from "./app.js";
import { GAME_NAMES } from "./games/index.js";
import { stateWith } from "./games/sent.js";
import { announceChanges } from "./screens/announcements.js";
import { joining } from "./screens/joining.js";
import { languageCorner } from "./screens/languages.js";
import { lobby } from "./screens/lobby.js";
import { heldTable, playing } from "./screens/match.js";
import { drawReactions } from "./screens/reactions.js";
import { betweenRounds, results } from "./screens/results.js";
import { sheet } from "./screens/sheets.js";
import { waitingRoom } from "./screens/waiting-room.js";
import { whenLanguageChanges } from "./shell/language.js";
import { drawWhileClocksRun, preparePage } from "./shell/page.js";
import { load } from "./shell/storage.js";
import { followBackButton } from "./ui/back-button.js";
import { byId, patch } from "./ui/dom.js";
import { keepScreenOn } from "./ui/screen-on.js";
import { guarded, isSecondTap } from "./ui/tap-guard.js";

const useGameStyles = await preparePage(GAME_NAMES);
const app = new App(draw);
const dialog = /** @type {HTMLDialogElement} */ (byId("sheet"));
const inDialog = dialog.appendChild(document.createElement("div"));
const setOpenSheets = followBackButton((open) => app.closeSheetsAbove(open));

/** Null while this guest is not at the table. */
function shownState() {
  const { state, refusal, socketBlocked } = app.session;
  const resultStays = refusal?.reason === "closed" && state?.room.phase === "results";
  return socketBlocked || (refusal && !resultStays) ? null : state;
}

function screen() {
  const state = shownState();
  if (!state) return [joining(app), languageCorner(draw)];
  const { room, you } = app.sent ? stateWith(state, app.sent) : state;
  if (room.hold?.reason === "gathering") return waitingRoom({ app, room, you }, room.hold);
  if (!room.match) return lobby({ app, room, you });
  const context = { app, room, you, match: room.match };
  const { beforeEnding } = app.moments.shown;
  if (beforeEnding) return heldTable(context, beforeEnding);
  if (room.phase === "results") return results(context);
  return room.match.public.between_rounds ? betweenRounds(context) : playing(context);
}

function draw() {
  const { state, status } = app.session;
  guarded(() => {
    useGameStyles(state?.room.settings.game);
    document.body.classList.toggle("four-colour", load().fourColour);
    patch(byId("screen"), [screen()]);
    const content = shownState() && sheet(app);
    patch(inDialog, [content]);
    // Whatever is outside an open dialog is dimmed, and a screen reader is silent about it.
    const front = content ? dialog : document.body;
    if (byId("toast").parentNode !== front) front.append(byId("toast"), byId("announcer"));
    if (content && !dialog.open) dialog.showModal();
    if (!content && dialog.open) dialog.close();
  });
  setOpenSheets(dialog.open ? app.openSheets.length : 0);
  const inMatch = state?.room.phase === "playing" && status !== "ended" && !app.session.longLost;
  keepScreenOn({ allowed: load().keepAwake, needed: inMatch });
  announceChanges(app);
  drawReactions(app);
}

// Escape, and Back on Android.
dialog.addEventListener("cancel", (event) => {
  event.preventDefault();
  app.closeSheetsAbove(app.openSheets.length - 1);
});
dialog.onclose = () => dialog.open || app.set({ sheet: null });
dialog.addEventListener("click", (event) => {
  if (event.target === dialog && !isSecondTap()) app.set({ sheet: null });
});
addEventListener("resize", draw);
addEventListener("scroll", () => drawReactions(app), { capture: true, passive: true });
// Each screen draws a notice where it covers nothing, so this copy is only spoken.
byId("toast").className = "unseen";
drawWhileClocksRun(app.session, draw);
whenLanguageChanges(draw);

if (load().table) app.join();
else draw();
