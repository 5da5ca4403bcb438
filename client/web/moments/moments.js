// Runs the timeline on a page: gives it the time, draws whenever what it shows changes, and plays the sounds.

import { chime } from "../ui/alerts.js";
import { byId } from "../ui/dom.js";
import { isPlainKey } from "../ui/keys.js";
import { Timeline } from "./timeline.js";

/** @import {Sent} from "../games/sent.js" */
/** @import {Reaction} from "../protocol/types.js" */
/** @import {Session} from "../session/session.js" */

const STILL = matchMedia("(prefers-reduced-motion: reduce)");

export class Moments {
  #timeline = new Timeline();
  /** What to draw now. */
  shown = this.#timeline.at(0);
  #timer = 0;
  #draw;

  /** @param {() => void} draw */
  constructor(draw) {
    this.#draw = draw;
    // Afterwards, or the same press would also skip what follows.
    const skip = () => this.shown.beforeEnding && setTimeout(() => this.#skip());
    // Safari sends a tap on plain text only to a listener inside the body.
    byId("screen").addEventListener("click", skip);
    addEventListener("keydown", (event) => isPlainKey(event) && skip());
  }

  /**
   * Call this whenever the session has changed, and then draw.
   * @param {Session} session @param {Sent | null} sent the move that is shown ahead of the table
   */
  see({ status, state, refusal }, sent = null) {
    // A table for one match closes as that ends, which must not cut the winning move short.
    const isCurrent =
      status === "connected" || (refusal?.reason === "closed" && state?.room.phase === "results");
    this.#timeline.see(isCurrent ? state : null, now(), STILL.matches);
    this.#timeline.follow(state, sent, now());
    this.#update();
  }

  /** @param {Reaction} reaction */
  react(reaction) {
    this.#timeline.react(reaction, now());
    this.#redraw();
  }

  #skip() {
    this.#timeline.skip();
    this.#redraw();
  }

  #redraw() {
    this.#update();
    this.#draw();
  }

  #update() {
    const [before, time] = [this.shown, now()];
    const { callOut, reactions, refused } = (this.shown = this.#timeline.at(time));
    if (callOut && callOut.key !== before.callOut?.key) chime(callOut.kind);
    else if (reactions.some((each) => !before.reactions.includes(each))) chime("reaction");
    if (refused && refused !== before.refused) chime("error");
    clearTimeout(this.#timer);
    const wait = this.#timeline.nextChange(time) - time;
    if (wait < Infinity) this.#timer = setTimeout(() => this.#redraw(), Math.ceil(wait * 1000));
  }
}

/** Unlike the session's clock, this one cannot be set back. */
function now() {
  return performance.now() / 1000;
}
