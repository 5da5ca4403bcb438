// The shared screen's session. Nobody touches a television, so it asks to be let in again by itself.

import { SCREEN_NAME } from "../protocol/constants.js";
import { Session } from "./session.js";

/** @import {State} from "../protocol/types.js" */
/** @import {Refusal} from "./session.js" */

const ASK_AGAIN_AFTER = 2;
const SAME_CODE_AFTER = 6; // well within the rate at which a gateway takes wrong codes

export class ScreenSession extends Session {
  /** Why it is not at a table. Unlike `refusal`, this lasts while it asks again. @type {Refusal | null} */
  turnedAway = null;
  /** The result on which the last table closed, to show until the next. @type {State | null} */
  lastResult = null;
  /** @type {number | null} */
  #endedAt = null;
  #randomId;

  /** @param {ConstructorParameters<typeof Session>} args */
  constructor(...args) {
    super(...args);
    this.#randomId = args[2];
    // Only a removal makes a screen forget a table that has given it a name.
    if (this.stored.name && !this.stored.table) this.turnedAway = { reason: "removed" };
  }

  /** @returns {Session["identity"]} */
  get identity() {
    return { name: this.stored.name || SCREEN_NAME, role: "screen" };
  }

  /** Someone has pressed a button, so what it was last told may no longer hold. @param {number} now */
  join(now) {
    if (!this.stored.table) this.stored = { ...this.stored, name: "" };
    this.turnedAway = null;
    this.#ask(now);
  }

  /** @param {number} now */
  tick(now) {
    super.tick(now);
    if (this.status === "connected") this.turnedAway = this.lastResult = null;
    else if (this.refusal) this.#waitToAsk(this.refusal, now);
    // Unlike `joinOther`, this keeps the places where its own table may yet turn up.
    else if (this.otherTable || (this.status === "idle" && !this.turnedAway)) this.#ask(now);
  }

  /** @param {Refusal} refusal @param {number} now */
  #waitToAsk(refusal, now) {
    const { reason } = (this.turnedAway = refusal);
    if (reason !== "closed") this.lastResult = null;
    else if (this.state?.room.phase === "results") this.lastResult = this.state;
    this.#endedAt = Math.min(this.#endedAt ?? now, now);
    const wait = reason === "code" || reason === "guessing" ? SAME_CODE_AFTER : ASK_AGAIN_AFTER;
    if (reason === "removed" || now - this.#endedAt < wait) return;
    // A browser that duplicates a tab copies its token.
    if (reason === "replaced") this.stored = { ...this.stored, token: this.#randomId(32), share: null };
    this.#ask(now);
  }

  /** @param {number} now */
  #ask(now) {
    this.#endedAt = null;
    super.join(now);
  }
}
