// Reads and writes the browser's storage, or where that is blocked or full, the tab's own history entry.

import { BLANK, parseStored } from "../session/stored.js";

/** @import {Stored} from "../session/stored.js" */

const KEY = "cardnight";

let storageWorks = typeof history.state !== "string";
/** Used where the browser stores nothing. */
let inMemory = storageWorks ? BLANK : parseStored(history.state);

/** Reads afresh each time, since another tab may have written. @returns {Stored} */
export function load() {
  try {
    const json = storageWorks ? localStorage.getItem(KEY) : null;
    return json === null ? inMemory : parseStored(json);
  } catch {
    return inMemory;
  }
}

/** @param {Partial<Stored>} changes */
export function store(changes) {
  inMemory = { ...load(), ...changes };
  try {
    if (storageWorks) localStorage.setItem(KEY, JSON.stringify(inMemory));
  } catch {
    storageWorks = false;
  }
  if (!storageWorks) keepInHistory();
}

/** Browsers drop such writes when they come often. So this leaves out what changes often, or must be destroyed. */
function keepInHistory() {
  const json = JSON.stringify({ ...inMemory, seen: null, pending: null, share: null });
  try {
    if (json !== history.state) history.replaceState(json, "");
  } catch {
    // The next write tries again.
  }
}
