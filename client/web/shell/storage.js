// Reads and writes the browser's storage.

import { BLANK, parseStored } from "../session/stored.js";

/** @import {Stored} from "../session/stored.js" */

const KEY = "cardnight";

/** Used where the browser stores nothing. */
let inMemory = BLANK;
let storageWorks = true;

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
    localStorage.setItem(KEY, JSON.stringify(inMemory));
  } catch {
    storageWorks = false;
  }
}
