// Plays short sounds, made from the notes that the window plays too.

import { load } from "../shell/storage.js";

/**
 * @typedef {[start: number, length: number, pitch: number, loudness: number, voice: string, slidesTo?: number]} Note
 * @typedef {[multiple: number, share: number][]} Voice its overtones; one with none is noise
 * @typedef {{attack: number, voices: Record<string, Voice>, sounds: Record<string, Note[]>}} Score
 */

const STALE_MS = 1000;
// The loudness of a note at even steps from its attack to its end.
const DECAY = Array.from({ length: 17 }, (_, step) => (1 - step / 16) ** 4);

/** @type {AudioContext | null} */
let audio = null;
/** @type {Score} */
let score = { attack: 0, voices: {}, sounds: {} };

// Now, as the first host may be gone by the first sound. Without them the page plays on in silence.
fetch("/art/sounds.json")
  .then(async (response) => (score = await response.json()))
  .catch(() => {});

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

export function mayMakeNoise() {
  return audio !== null;
}

/** @param {string} name */
export function playSound(name) {
  if (!audio || load().muted) return;
  if (audio.state === "running") return schedule(audio, name);
  // Sound may come back only with the next tap, when this one would be stale.
  const [asked, context] = [performance.now(), audio];
  resumeSound()?.then(() => performance.now() - asked < STALE_MS && schedule(context, name));
}

/** @param {BaseAudioContext} context @param {string} name */
export function schedule(context, name) {
  const now = context.currentTime;
  for (const [delay, length, pitch, loudness, voice, slidesTo = pitch] of score.sounds[name] ?? []) {
    const [start, end] = [now + delay, now + delay + length];
    const volume = new GainNode(context, { gain: 0 });
    volume.gain.setValueAtTime(0, start).linearRampToValueAtTime(loudness, start + score.attack);
    const fading = new GainNode(context);
    fading.gain.setValueCurveAtTime(DECAY, start, length);
    volume.connect(fading).connect(context.destination);

    const overtones = score.voices[voice];
    if (!overtones.length) {
      const hiss = new AudioBufferSourceNode(context, { buffer: noise(context, length) });
      hiss.connect(new BiquadFilterNode(context, { frequency: 2 * pitch })).connect(volume);
      hiss.start(start);
    }
    for (const [multiple, share] of overtones) {
      const tone = new OscillatorNode(context);
      tone.frequency
        .setValueAtTime(multiple * pitch, start)
        .linearRampToValueAtTime(multiple * slidesTo, end);
      tone.connect(new GainNode(context, { gain: share })).connect(volume);
      tone.start(start);
      tone.stop(end);
    }
  }
}

/** @param {BaseAudioContext} context @param {number} seconds */
function noise(context, seconds) {
  const buffer = context.createBuffer(1, Math.ceil(seconds * context.sampleRate), context.sampleRate);
  const samples = Float32Array.from({ length: buffer.length }, () => 2 * Math.random() - 1);
  buffer.copyToChannel(samples, 0);
  return buffer;
}
