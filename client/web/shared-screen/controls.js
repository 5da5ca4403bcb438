// Draws the television's own switches, which show when a key or the pointer is used and then get out of the way.

import { load, store } from "../shell/storage.js";
import { h } from "../ui/dom.js";
import { tr } from "../words/catalogue.js";
import { keepFocus } from "./remote.js";

const SHOWN_MS = 6000;
const WAKING_KEYS = /^(Arrow|Enter$| $)/;

export class Controls {
  #shown = false;
  /** A browser allows sound only once something has been pressed. */
  #pressed = false;
  #timer = 0;
  #draw;

  /** @param {() => void} draw */
  constructor(draw) {
    this.#draw = draw;
    addEventListener("keydown", (event) => this.#keyPressed(event), { capture: true });
    addEventListener("pointermove", () => this.#show());
    addEventListener("click", () => this.#press());
    document.addEventListener("fullscreenchange", draw);
  }

  /** @param {import("../ui/dom.js").Child} [buttons] of the screen that is up */
  draw(buttons) {
    const { muted, fourColour, keepAwake } = load();
    const sounds = this.#pressed && !muted;
    return h(
      "div.controls",
      { role: "group", "aria-label": tr("On this screen"), class: { shown: this.#shown } },
      document.fullscreenEnabled &&
        toggle(tr("Full screen"), Boolean(document.fullscreenElement), setFullScreen),
      toggle(tr("Sound"), sounds, (on) => store({ muted: !on })),
      toggle(tr("Four-colour deck"), fourColour, (on) => store({ fourColour: on })),
      toggle(tr("Keep the screen on"), keepAwake, (on) => store({ keepAwake: on })),
      buttons && h("div.views", {}, buttons),
    );
  }

  /** The key that brings the switches up does nothing else. @param {KeyboardEvent} event */
  #keyPressed(event) {
    if (!this.#shown && WAKING_KEYS.test(event.key) && areDrawn()) {
      event.preventDefault();
      keepFocus();
    }
    this.#press();
  }

  #press() {
    this.#pressed = true;
    this.#show();
    this.#draw();
  }

  #show() {
    if (!areDrawn()) return;
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => this.#setShown(false), SHOWN_MS);
    this.#setShown(true);
  }

  /** @param {boolean} shown */
  #setShown(shown) {
    if (shown === this.#shown) return;
    this.#shown = shown;
    this.#draw();
  }
}

/** They are not while the screen is at no table. */
function areDrawn() {
  return document.querySelector(".controls") !== null;
}

/** @param {string} label @param {boolean} on @param {(on: boolean) => void} set */
function toggle(label, on, set) {
  const props = { key: label, type: "button", role: "switch", "aria-checked": on, onclick: () => set(!on) };
  return h("button.toggle", props, label);
}

/** A browser that refuses leaves the switch as it was. @param {boolean} on */
function setFullScreen(on) {
  (on ? document.documentElement.requestFullscreen() : document.exitFullscreen()).catch(() => {});
}
