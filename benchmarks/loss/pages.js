// The page's own shell, session and sockets at each of several tables: `pages.js ROLE ADDRESS...`.
//
// Each runs in a thread, with just enough of a browser round it. They print what those of computers.py do.

import { writeSync } from "node:fs";
import process from "node:process";
import { Worker, isMainThread, workerData } from "node:worker_threads";

const THINKING_MS = [1000, 3000];

function storage() {
  const items = new Map();
  return { getItem: (key) => items.get(key) ?? null, setItem: (key, value) => items.set(key, value) };
}

async function sit({ table, address, role }) {
  const browser = {
    location: { host: address, pathname: role === "screen" ? "/screen" : "/", hash: "" },
    history: { replaceState() {} },
    navigator: { vendor: "" },
    document: { addEventListener() {} },
    addEventListener() {},
    localStorage: storage(),
    sessionStorage: storage(),
  };
  for (const [name, value] of Object.entries(browser)) Object.defineProperty(globalThis, name, { value });
  const { Shell } = await import("../../client/web/shell/shell.js");
  const { store } = await import("../../client/web/shell/storage.js");

  const report = (event, moves) =>
    writeSync(1, JSON.stringify([table, event, moves, Number(process.hrtime.bigint()) / 1e9]) + "\n");
  let seen, prompt;
  const shell = new Shell(look, () => {});
  if (role === "player") {
    store({ name: "Phone" });
    shell.run((session, now) => session.join(now));
  }

  function look() {
    if (!shell.session.state) return;
    const { room, you } = shell.session.state;
    const moves = room.match?.public.move_count ?? 0;
    if (role !== "player" && moves !== seen) report("seen", (seen = moves));
    if (!you.prompt || you.prompt === prompt) return;
    prompt = you.prompt;
    const { text } = you.hand.choices[Math.floor(Math.random() * you.hand.choices.length)];
    const [least, most] = THINKING_MS;
    const tap = () => {
      report(room.heir ? "tap" : "tap with no heir", moves);
      shell.run((session, now) => session.play(text, you.prompt, now));
    };
    setTimeout(tap, least + Math.random() * (most - least));
  }
}

if (isMainThread) {
  const [role, ...addresses] = process.argv.slice(2);
  addresses.forEach((address, table) => {
    new Worker(new URL(import.meta.url), { workerData: { table, address, role } });
  });
} else {
  await sit(workerData);
}
