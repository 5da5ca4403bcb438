// Starts the shared screen, and draws what fits its session.

import { App } from "../app.js";
import { GAME_NAMES } from "../games/index.js";
import { announceChanges } from "../screens/announcements.js";
import { fetchStyles } from "../shell/downloads.js";
import { drawWhileClocksRun, preparePage } from "../shell/page.js";
import { load } from "../shell/storage.js";
import { byId, patch } from "../ui/dom.js";
import { keepScreenOn } from "../ui/screen-on.js";
import { markChanges } from "./changes.js";
import { Controls } from "./controls.js";
import { lobby, waitingRoom } from "./lobby.js";
import { betweenRounds, playing, results } from "./match.js";
import { forgetTypedCode, outside } from "./outside.js";
import { followArrows, keepFocus } from "./remote.js";

/** @import {State} from "../protocol/types.js" */
/** @import {ScreenSession} from "../session/screen-session.js" */

// The styles are written for this size, and the browser draws them at the display's own resolution.
const [WIDTH, HEIGHT] = [960, 540];
const STYLES = ["frame", "lobby", "match", "boards"].map((name) => `/shared-screen/${name}.css`);
const RELOAD_AFTER_MS = 5000;

const [useGameStyles] = await Promise.all([preparePage(GAME_NAMES), fetchStyles(STYLES)]);
const app = new App(draw);
const session = /** @type {ScreenSession} */ (app.session);
const controls = new Controls(draw);

/** @param {State} state */
function atTable({ room, you }) {
  // A television gives no order and answers no note.
  const context = { app, room, you: { ...you, orders: [], notes: [] } };
  const { match, hold, phase } = room;
  if (hold?.reason === "gathering") return waitingRoom(context, hold);
  if (!match) return lobby(context);
  if (phase === "results") return results({ ...context, match }, Boolean(session.lastResult));
  return (match.public.between_rounds ? betweenRounds : playing)({ ...context, match });
}

function draw() {
  const state = session.lastResult ?? (session.refusal ? null : session.state);
  useGameStyles(state?.room.settings.game);
  document.body.classList.toggle("four-colour", load().fourColour);
  patch(byId("screen"), [state ? atTable(state) : outside(app, session), state && controls.draw()]);
  if (state) forgetTypedCode();
  else keepFocus();
  announceChanges(app);
  markChanges(session.state?.room);
  keepScreenOn({ allowed: load().keepAwake, needed: session.status === "connected" });
  // The host now runs another version, whose page this one is not.
  if (session.refusal?.reason === "version") setTimeout(() => location.reload(), RELOAD_AFTER_MS);
}

function fit() {
  const scale = Math.min(innerWidth / WIDTH, innerHeight / HEIGHT);
  document.documentElement.style.setProperty("--scale", String(scale));
  draw();
}

followArrows();
addEventListener("resize", fit);
drawWhileClocksRun(session, draw);
fit();
