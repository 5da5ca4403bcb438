// Reads the frames of one socket, on which a State may come as a patch: see net/transport/gateway/patches.py.

/** @import {PageReply} from "../protocol/types.js" */

export class FrameReader {
  /** The last State's JSON, split at its commas. @type {string[]} */
  #pieces = [];

  /** @param {string} frame @returns {PageReply} */
  read(frame) {
    const text = frame.startsWith("[") ? this.#patched(JSON.parse(frame)) : frame;
    const reply = JSON.parse(text);
    if (reply.type === "state") this.#pieces = text.split(",");
    return reply;
  }

  /** @param {(string | [start: number, end: number])[]} patch */
  #patched(patch) {
    return patch.flatMap((item) => (typeof item === "string" ? item : this.#pieces.slice(...item))).join(",");
  }
}
