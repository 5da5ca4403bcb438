// Makes the browser's Back close a sheet: each open sheet has an entry in the tab's history.
//
// An entry's address says how many are open. Its state is left to shell/storage.js.

import { store } from "../shell/storage.js";

let wanted = 0;
let goingBack = false;

function depth() {
  return Number(new URLSearchParams(location.search).get("sheets")) || 0;
}

/**
 * @param {(open: number) => void} onBack is told how many sheets are to stay open
 * @returns {(open: number) => void} a function to be told how many are open
 */
export function followBackButton(onBack) {
  history.scrollRestoration = "manual";
  addEventListener("popstate", () => {
    // A link to this page with a new fragment, for which the page reloads.
    if (location.hash) return;
    store({}); // where storage is blocked, this entry holds an older seat
    const byPlayer = !goingBack;
    goingBack = false;
    if (byPlayer && depth() < wanted) onBack(depth());
    else matchHistory();
  });
  return (open) => {
    if (open === wanted) return;
    wanted = open;
    matchHistory();
  };
}

function matchHistory() {
  if (goingBack) return;
  try {
    for (let next = depth() + 1; next <= wanted; next++)
      history.pushState(history.state, "", `?sheets=${next}`);
  } catch {
    // Safari refuses when they come very often. The sheet still has its own button.
  }
  goingBack = depth() > wanted;
  if (goingBack) history.go(wanted - depth());
}
