// Feeds a Timeline for test_timeline.py, which can call only functions.

import { Timeline } from "../../../client/web/moments/timeline.js";

/**
 * @param {[time: number, what: any][]} steps a State, a Reaction, null for a lost link, "skip", or "look"
 * @param {boolean} still
 * @returns what is shown at each "look"
 */
export function replay(steps, still) {
  const timeline = new Timeline();
  return steps.flatMap(([time, what]) => {
    if (what === "look") return { ...timeline.at(time), next: timeline.nextChange(time) };
    if (what === "skip") timeline.skip();
    else if (what?.type === "reaction") timeline.react(what, time);
    else timeline.see(what, time, still);
    return [];
  });
}
