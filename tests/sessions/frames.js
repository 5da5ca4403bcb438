// Reads a socket's frames for tests/web/session/test_patches.py.

import { FrameReader } from "../../client/web/session/patches.js";

export function readAll(frames) {
  const reader = new FrameReader();
  return frames.map((frame) => reader.read(frame));
}
