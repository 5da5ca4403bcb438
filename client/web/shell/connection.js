// One WebSocket to one gateway, from the first attempt until it closes or falls silent.

import { FOLLOW_UPS, SILENCE } from "../protocol/constants.js";
import { FrameReader } from "../session/patches.js";

/** @import {AnyRequest, Login, Nudge, PageReply} from "../protocol/types.js" */

const FETCH_SECONDS = 1.5;
const OPEN_SECONDS = 6;
const IS_WEBKIT = navigator.vendor.startsWith("Apple");

export class Connection {
  /** @type {WebSocket | null} */
  #socket = null;
  #admitted = false;
  /** Whether the gateway has answered HTTP, and nothing has yet come over the socket. */
  #onlyHttp = false;
  #closed = new AbortController();
  #deadline = 0;
  /** @type {number[]} */
  #followUps = [];
  #onClose;

  /**
   * @param {string} address
   * @param {Login} login
   * @param {(reply: PageReply) => void} onReply
   * @param {(onlyHttp: boolean) => void} onClose not called after `close`
   */
  constructor(address, login, onReply, onClose) {
    this.#onClose = onClose;
    this.#failAfter(FETCH_SECONDS);
    // Browsers delay each WebSocket by seconds once several have failed, so plain HTTP finds out who is there.
    // By the query the host knows that a socket should follow.
    fetch(`http://${address}/icon.svg?socket`, {
      mode: "no-cors",
      cache: "no-store",
      signal: this.#closed.signal,
    })
      .then((response) => {
        this.#onlyHttp = response.ok;
        this.#open(address, login, onReply);
      })
      .catch(() => this.#fail());
  }

  /** Dropped until the gateway has let this page in. @param {AnyRequest} request */
  send(request) {
    this.#write(request);
    if (request.type !== "play") return;
    // TCP sends a lost packet again as soon as a later one has arrived, and otherwise only after 200 ms or more.
    this.#followUps.forEach(clearTimeout);
    const nudge = () => this.#write({ type: "nudge" });
    this.#followUps = FOLLOW_UPS.map((seconds) => setTimeout(nudge, seconds * 1000));
  }

  close() {
    clearTimeout(this.#deadline);
    if (this.#socket) discard(this.#socket);
    this.#closed.abort();
  }

  /** @param {string} address @param {Login} login @param {(reply: PageReply) => void} onReply */
  #open(address, login, onReply) {
    if (this.#closed.signal.aborted) return;
    this.#failAfter(OPEN_SECONDS);
    const socket = (this.#socket = new WebSocket(`ws://${address}/socket`));
    const frames = new FrameReader();
    socket.onopen = () => socket.send(JSON.stringify({ ...login, patches: true }));
    socket.onclose = () => this.#fail();
    socket.onmessage = (event) => {
      const reply = frames.read(event.data);
      // A gateway that has nothing to say nudges, so a silent socket is a broken one.
      this.#failAfter(SILENCE);
      this.#onlyHttp = false;
      this.#admitted ||= reply.type === "nudge";
      onReply(reply);
    };
  }

  /** @param {AnyRequest | Nudge} message */
  #write(message) {
    if (this.#admitted && this.#socket?.readyState === WebSocket.OPEN) {
      this.#socket.send(JSON.stringify(message));
    }
  }

  /** @param {number} seconds */
  #failAfter(seconds) {
    clearTimeout(this.#deadline);
    this.#deadline = setTimeout(() => this.#fail(), seconds * 1000);
  }

  #fail() {
    if (this.#closed.signal.aborted) return;
    this.close();
    this.#onClose(this.#onlyHttp);
  }
}

/** @param {WebSocket} socket */
function discard(socket) {
  socket.onopen = socket.onmessage = socket.onclose = null;
  // Closing one that is still connecting has broken all of Safari's later ones, until Safari was restarted.
  // Other browsers must close it, since they would queue the next one behind it.
  if (IS_WEBKIT && socket.readyState === WebSocket.CONNECTING) socket.onopen = () => socket.close();
  else socket.close();
}
