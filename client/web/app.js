// Holds what the screens draw from, the session and what the player has picked or opened, and takes their taps.

import { Shell } from "./shell/shell.js";
import { store } from "./shell/storage.js";
import { toast } from "./ui/alerts.js";
import { msg } from "./words/messages.js";

/** @import {AnyOrder, AnyPublic, Hint, MatchInfo, Room, You} from "./protocol/types.js" */
/** @import {Stored} from "./session/stored.js" */

/**
 * @typedef {{card: string, copy: number}} Picked `copy` tells two of the same card apart
 * @typedef {import("./screens/sheets.js").Sheet} Sheet
 * @typedef {{app: App, room: Room, you: You}} Context what a screen at the table is given
 */
/**
 * @template [P=AnyPublic]
 * @typedef {Context & {match: Omit<MatchInfo, "public"> & {public: P}}} MatchContext
 */

const REST_MS = 800; // longer than a double tap, and than it takes a thumb to stop

export class App {
  /** @type {Picked | null} */
  picked = null;
  /** @type {number | null} */
  space = null;
  zoomed = false;
  /** @type {Sheet | null} */
  sheet = null;
  /** A note takes no tap just after it has come or been answered, since the tap was meant for another. */
  noteIsResting = false;
  #restTimer = 0;
  #note = "";
  #deal = "";
  #draw;
  #shell;

  /** @param {() => void} draw */
  constructor(draw) {
    this.#draw = draw;
    this.#shell = new Shell(
      () => this.#sessionChanged(),
      (news) => (news.type === "hint" ? this.#showHint(news) : toast(news.message)),
    );
  }

  /** To read. Only the methods below may change it. */
  get session() {
    return this.#shell.session;
  }

  /** Whether play, and its clocks, stand still as far as this page knows. */
  get held() {
    return this.session.status !== "connected" || Boolean(this.session.state?.room.hold);
  }

  /** The moves that can be made right now. */
  get choices() {
    const { state, stored } = this.session;
    return this.held || stored.pending || !state?.you.prompt ? [] : (state.you.hand?.choices ?? []);
  }

  /** Those of them that use the picked card. */
  get pickedChoices() {
    return this.choices.filter((choice) => this.picked && choice.card === this.picked.card);
  }

  /** The moves that the player has put together from a card and any space. One more tap makes one. */
  get chosen() {
    const choices = this.pickedChoices;
    return choices.length === 1 ? choices : choices.filter(({ space }) => (space ?? null) === this.space);
  }

  /** @param {Partial<Pick<App, "picked" | "space" | "zoomed" | "sheet" | "noteIsResting">>} changes */
  set(changes = {}) {
    Object.assign(this, changes);
    this.#draw();
  }

  /** @param {Picked | null} picked @param {number | null} space */
  pick(picked, space = null) {
    this.set({ picked, space, zoomed: false });
  }

  /** @param {Partial<Stored>} changes such as the name that was typed */
  join(changes = {}) {
    store(changes);
    this.#shell.run((session, now) => session.join(now));
  }

  joinOther() {
    this.#shell.run((session, now) => session.joinOther(now));
  }

  leave() {
    this.#shell.run((session) => session.leave());
  }

  cancel() {
    this.#shell.run((session) => session.cancel());
  }

  /** @param {string} text that of one of the hand's choices */
  play(text) {
    const prompt = this.session.state?.you.prompt;
    if (prompt) this.#shell.run((session, now) => session.play(text, prompt, now));
    this.pick(null);
  }

  /** @param {AnyOrder} order @param {Sheet | null} sheet the one to show next */
  order(order, sheet = null) {
    this.#shell.run((session) => session.order(order));
    this.set({ sheet });
  }

  /** @param {AnyOrder} order that of one of a note's choices */
  answerNote(order) {
    if (order.type === "givecode" && !order.code) return this.set({ sheet: "code" });
    this.#restNote();
    this.order(order);
  }

  #restNote() {
    this.noteIsResting = true;
    clearTimeout(this.#restTimer);
    this.#restTimer = setTimeout(() => this.set({ noteIsResting: false }), REST_MS);
  }

  /** A pick lasts while the others move, but not past its card or its deal. */
  #sessionChanged() {
    const { room, you } = this.session.state ?? {};
    const note = you?.notes?.[0];
    // A hold's banner has buttons too, and when it goes the note moves up under them.
    const shown = note ? JSON.stringify([note.key, note.choices, room?.hold?.reason]) : "";
    if (note && shown !== this.#note) this.#restNote();
    this.#note = shown;
    const deal = `${room?.match?.id} ${room?.phase} ${room?.match?.public.between_rounds}`;
    const copies = you?.hand?.cards.filter((held) => held.card === this.picked?.card).length ?? 0;
    if (deal !== this.#deal || (this.picked && this.picked.copy >= copies)) this.pick(null);
    this.#deal = deal;
    this.#draw();
  }

  /** @param {Hint} hint */
  #showHint(hint) {
    const choice = this.choices.find(({ text }) => text === hint.text);
    if (!choice || hint.prompt !== this.session.state?.you.prompt) return;
    toast(msg("Hint: {move}", { move: choice.message ?? choice.text }));
    this.pick(choice.card ? { card: choice.card, copy: 0 } : null, choice.space);
  }
}
