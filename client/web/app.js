// Holds what the screens draw from, the session and what the player has picked or opened, and takes their taps.

import { gameOf } from "./games/index.js";
import { sentMove } from "./games/sent.js";
import { Moments } from "./moments/moments.js";
import { CALL_OUT_LASTS } from "./protocol/show.js";
import { Shell } from "./shell/shell.js";
import { store } from "./shell/storage.js";
import { toast } from "./ui/alerts.js";

/** @import {AnyOrder, AnyPublic, Choice, Hint, Look, MatchInfo, Message, Room, You} from "./protocol/types.js" */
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

const NOTICE_LASTS = 4.5;

export class App {
  /** @type {Picked | null} */
  picked = null;
  /** @type {number | null} */
  space = null;
  zoomed = false;
  /** @type {Sheet | null} */
  sheet = null;
  /** Whether the reactions are laid out in the top bar. */
  reacting = false;
  /** It lasts until its move is made, or another card is picked. @type {(Hint & {choice: Choice}) | null} */
  hint = null;
  /** @type {Message | null} */
  notice = null;
  /** Whether this player's turn has only just begun, and they have yet to pick a card. */
  turnIsNew = false;
  /** Which of two of the same card was played last. */
  #playedCopy = 0;
  #noticeTimer = 0;
  #turnTimer = 0;
  #pickedFor = "";
  /** The place of the last take-back seen. @type {number | undefined} */
  #takenBackAt;
  #draw;
  #shell;

  /** @param {() => void} draw */
  constructor(draw) {
    this.#draw = draw;
    this.moments = new Moments(draw);
    this.#shell = new Shell(
      () => this.#sessionChanged(),
      (news) => {
        if (news.type === "hint") this.#showHint(news);
        if (news.type === "reaction") this.moments.react(news);
        if (news.type === "notice") this.tell(news.message);
      },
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

  /** The move that is shown ahead of the table's answer. */
  get sent() {
    return sentMove(this.session.state, this.session.stored.pending);
  }

  /** The card that it took from the hand. @returns {Picked | null} */
  get gone() {
    const card = this.sent?.card;
    return card ? { card, copy: this.#playedCopy } : null;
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

  /** The sheet that shows, after those that it was opened from. */
  get openSheets() {
    /** @type {Sheet[]} */
    const sheets = [];
    for (let each = this.sheet; each; each = typeof each === "object" && "from" in each ? each.from : null)
      sheets.unshift(each);
    return sheets;
  }

  /** @param {number} count how many of `openSheets` stay */
  closeSheetsAbove(count) {
    this.set({ sheet: this.openSheets[count - 1] ?? null });
  }

  /** @param {Partial<Pick<App, "picked" | "space" | "zoomed" | "sheet" | "reacting">>} changes */
  set(changes = {}) {
    Object.assign(this, changes);
    if ((this.hint?.choice.card ?? null) !== (this.picked?.card ?? null)) this.hint = null;
    this.#draw();
  }

  /** @param {Picked | null} picked @param {number | null} space */
  pick(picked, space = null) {
    if (picked) this.turnIsNew = false;
    this.set({ picked, space, zoomed: false, reacting: false });
  }

  /** Shows it for a few seconds, and has it spoken. @param {Message} message */
  tell(message) {
    toast(message);
    this.notice = message;
    clearTimeout(this.#noticeTimer);
    this.#noticeTimer = this.#after(NOTICE_LASTS, () => (this.notice = null));
    this.#draw();
  }

  callTurn() {
    this.turnIsNew = true;
    clearTimeout(this.#turnTimer);
    this.#turnTimer = this.#after(CALL_OUT_LASTS, () => (this.turnIsNew = false));
    this.#draw();
  }

  /** @param {Look} look */
  changeLook(look) {
    store({ look });
    this.order({ type: "changelook", look }, this.sheet);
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
    this.hint = null;
    if (!this.session.stored.pending) this.#playedCopy = this.picked?.copy ?? 0;
    if (prompt) this.#shell.run((session, now) => session.play(text, prompt, now));
    this.pick(null);
  }

  /** @param {AnyOrder} order @param {Sheet | null} sheet the one to show next */
  order(order, sheet = null) {
    this.#shell.run((session) => session.order(order));
    this.set({ sheet, reacting: false });
  }

  /** @param {AnyOrder} order that of one of a note's choices */
  answerNote(order) {
    if (order.type === "givecode" && !order.code) return this.set({ sheet: "code" });
    this.order(order);
  }

  /** A pick lasts while the others move, but not past its card or its deal, nor into another kind of turn. */
  #sessionChanged() {
    this.moments.see(this.session, this.sent);
    const { room, you } = this.session.state ?? {};
    const match = room?.match;
    const task = room && you && match && gameOf(room).task({ app: this, room, you, match });
    this.#takenBackAt = match?.taken_back?.place ?? this.#takenBackAt;
    const purpose = [
      match?.id,
      room?.phase,
      match?.public.between_rounds,
      task?.id,
      this.#takenBackAt,
    ].join();
    const copies = you?.hand?.cards.filter((held) => held.card === this.picked?.card).length ?? 0;
    const stale = purpose !== this.#pickedFor || (this.picked && this.picked.copy >= copies);
    this.#pickedFor = purpose;
    if (this.hint?.prompt !== you?.prompt) this.hint = null;
    if (stale) this.pick(null);
    else this.#draw();
  }

  /** @param {Hint} hint */
  #showHint(hint) {
    const choice = this.choices.find(({ text }) => text === hint.text);
    if (!choice || hint.prompt !== this.session.state?.you.prompt) return;
    this.hint = { ...hint, choice };
    this.notice = null;
    this.pick(choice.card ? { card: choice.card, copy: 0 } : null, choice.space);
  }

  /** @param {number} seconds @param {() => void} change */
  #after(seconds, change) {
    return setTimeout(() => {
      change();
      this.#draw();
    }, seconds * 1000);
  }
}
