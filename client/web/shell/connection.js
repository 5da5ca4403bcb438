// One WebSocket to one gateway, from the first attempt until it closes or falls silent.

import { SILENCE } from "../protocol/constants.js";

/** @import {AnyRequest, Login, PageReply} from "../protocol/types.js" */

const FETCH_SECONDS = 1.5;
const OPEN_SECONDS = 6;

export class Connection {
  /** @type {WebSocket | null} */
  #socket = null;
  #admitted = false;
  #closed = new AbortController();
  #deadline = 0;
  #onClose;

  /**
   * @param {string} address
   * @param {Login} login
   * @param {(reply: PageReply) => void} onReply
   * @param {() => void} onClose not called after `close`
   */
  constructor(address, login, onReply, onClose) {
    this.#onClose = onClose;
    this.#failAfter(FETCH_SECONDS);
    // Browsers delay each WebSocket by seconds once several have failed, so plain HTTP finds out who is there.
    fetch(`http://${address}/icon.svg`, { mode: "no-cors", cache: "no-store", signal: this.#closed.signal })
      .then(() => this.#open(address, login, onReply))
      .catch(() => this.#fail());
  }

  /** Dropped until the gateway has let this page in. @param {AnyRequest} request */
  send(request) {
    if (this.#admitted && this.#socket?.readyState === WebSocket.OPEN) {
      this.#socket.send(JSON.stringify(request));
    }
  }

  close() {
    clearTimeout(this.#deadline);
    if (this.#socket) {
      const socket = this.#socket;
      socket.onopen = socket.onmessage = socket.onclose = null;
      socket.close();
    }
    this.#closed.abort();
  }

  /** @param {string} address @param {Login} login @param {(reply: PageReply) => void} onReply */
  #open(address, login, onReply) {
    if (this.#closed.signal.aborted) return;
    this.#failAfter(OPEN_SECONDS);
    const socket = (this.#socket = new WebSocket(`ws://${address}/socket`));
    socket.onopen = () => socket.send(JSON.stringify(login));
    socket.onclose = () => this.#fail();
    socket.onmessage = (event) => {
      /** @type {PageReply} */
      const reply = JSON.parse(event.data);
      // A gateway that has nothing to say nudges, so a silent socket is a broken one.
      this.#failAfter(SILENCE);
      this.#admitted ||= reply.type === "nudge";
      onReply(reply);
    };
  }

  /** @param {number} seconds */
  #failAfter(seconds) {
    clearTimeout(this.#deadline);
    this.#deadline = setTimeout(() => this.#fail(), seconds * 1000);
  }

  #fail() {
    if (this.#closed.signal.aborted) return;
    this.close();
    this.#onClose();
  }
}
