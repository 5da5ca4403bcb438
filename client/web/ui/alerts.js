// Gets the player's attention: with a chime, a buzz, a toast, or words for a screen reader.

import { load } from "../shell/storage.js";
import { say } from "../words/catalogue.js";
import { byId, h, patch } from "./dom.js";
import { sentence } from "./sentences.js";

/** @import {Message} from "../protocol/types.js" */

const TUNES = { move: [392], turn: [659, 880], win: [523, 659, 784, 1047] };
const STALE_MS = 1000;
const TOAST_MS = 4500;

/** @type {AudioContext | null} */
let audio = null;
let toastTimer = 0;

// A browser allows sound and vibration only after a tap or a key, and suspends sound when the phone is locked.
for (const type of ["click", "keydown"]) {
  addEventListener(type, (event) => {
    if (!event.isTrusted || !window.AudioContext) return;
    audio ??= new AudioContext();
    resumeSound();
  });
}
document.addEventListener("visibilitychange", () => document.hidden || resumeSound());

function resumeSound() {
  // Only as "playback" is a sound heard through an iPhone's silent switch. The page has a Mute of its own.
  const { audioSession } = /** @type {{audioSession?: {type: string}}} */ (navigator);
  if (audioSession) audioSession.type = load().muted ? "auto" : "playback";
  return audio?.resume().catch(() => {});
}

/** @param {keyof typeof TUNES} name */
export function chime(name) {
  if (!audio) return;
  navigator.vibrate?.([90, 60, 90]);
  if (load().muted) return;
  if (audio.state === "running") return sound(audio, name);
  // Sound may come back only with the next tap, when this chime would be stale.
  const [asked, context] = [performance.now(), audio];
  resumeSound()?.then(() => performance.now() - asked < STALE_MS && sound(context, name));
}

/** @param {AudioContext} audio @param {keyof typeof TUNES} name */
function sound(audio, name) {
  for (const [i, frequency] of TUNES[name].entries()) {
    const start = audio.currentTime + i * 0.12;
    const tone = new OscillatorNode(audio, { frequency, type: "triangle" });
    const volume = new GainNode(audio);
    volume.gain.setValueAtTime(0.25, start).exponentialRampToValueAtTime(0.001, start + 0.45);
    tone.connect(volume).connect(audio.destination);
    tone.start(start);
    tone.stop(start + 0.45);
  }
}

/** @param {Message} message */
export function toast(message) {
  byId("toast").replaceChildren();
  patch(byId("toast"), [sentence(message)]);
  clearTimeout(toastTimer);
  toastTimer = setTimeout(() => byId("toast").replaceChildren(), TOAST_MS);
}

/** @param {Message[]} messages */
export function announce(messages) {
  // New nodes, so that a screen reader speaks a sentence again when it is repeated.
  byId("announcer").replaceChildren();
  patch(
    byId("announcer"),
    messages.map((message) => [h("span", {}, say(message)), " "]),
  );
}
