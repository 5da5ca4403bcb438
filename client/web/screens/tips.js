// Chooses the tip for a first-time player. Each is shown once on a phone, for as long as it helps.

import { gameOf } from "../games/index.js";
import { load, store } from "../shell/storage.js";
import { msg } from "../words/messages.js";
import { hasBanner } from "./banners.js";
import { mustPass } from "./hand.js";
import { allowedOrder } from "./orders.js";

/** @import {MatchContext} from "../app.js" */
/** @import {Tip} from "../games/index.js" */

/** For every game. @type {Tip[]} */
const TIPS = [
  {
    key: "confirm",
    text: msg("Nothing is played until you tap the big button at the bottom."),
    when: ({ app }) => app.chosen.length > 0,
    points: "move",
  },
  {
    key: "pass",
    text: msg("No move this time. Tap Pass, and play comes round to you again."),
    when: ({ app }) => mustPass(app),
    points: "move",
  },
  {
    key: "react",
    text: msg("Tap the smile at the top to clap, laugh or groan. Everyone sees it."),
    when: ({ room, you, match }) =>
      allowedOrder(you, "react") && !you.prompt && match.public.move_count > 2 * room.seats.length,
    points: "react",
    lasts: 6,
  },
];

/** `turn` is the prompt at which it came. @type {{tip: Tip, turn: string | null | undefined, isOver: boolean} | null} */
let showing = null;

/** Asking counts as showing it. @param {MatchContext} context @returns {Tip | null} */
export function currentTip(context) {
  const { app, room, you } = context;
  const { tips, tipsShown } = load();
  if (!tips || app.sheet || app.moments.shown.beforeEnding || hasBanner(context) || document.hidden)
    return null;
  if (showing && !showing.tip.lasts && showing.turn === you.prompt && showing.tip.when(context))
    return showing.tip;
  const own = gameOf(room).tips.map((tip) => ({ ...tip, key: `${room.settings.game}:${tip.key}` }));
  const due = [...TIPS, ...own].find((tip) => !tipsShown.includes(tip.key) && tip.when(context));
  if (due) begin(context, due);
  else if (!showing?.tip.lasts || showing.isOver) showing = null;
  return showing?.tip ?? null;
}

/** @param {MatchContext} context @param {Tip} tip */
function begin({ app, you }, tip) {
  store({ tipsShown: [...load().tipsShown, tip.key] });
  const shown = { tip, turn: you.prompt, isOver: false };
  showing = shown;
  if (!tip.lasts) return;
  setTimeout(() => {
    shown.isOver = true;
    app.set();
  }, tip.lasts * 1000);
}
