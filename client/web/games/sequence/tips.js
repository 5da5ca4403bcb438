// Lists the tips for someone's first Sequence.

import { msg } from "../../words/messages.js";
import { needsZoom } from "./board.js";

/** @import {App} from "../../app.js" */
/** @import {SequencePublic} from "../../protocol/types.js" */

/** Before a card is picked, and after. @param {App} app @param {string} kind of move @param {string} [rank] */
function mayMake({ picked, choices, pickedChoices }, kind, rank = "") {
  return (picked ? pickedChoices : choices).some((each) => each.kind === kind && each.card?.startsWith(rank));
}

/** @type {import("../index.js").Tip<SequencePublic>[]} */
export const tips = [
  {
    key: "turn",
    text: msg("Tap a card, then one of its two spaces. Aim for five in a row."),
    when: ({ app }) => mayMake(app, "place") && app.chosen.length === 0 && app.picked?.card[0] !== "J",
    points: "cards",
  },
  {
    key: "zoom",
    text: msg("Tap the board where you want to go. It zooms in, so that you can aim."),
    when: ({ app }) => needsZoom(app) && app.chosen.length === 0,
  },
  {
    key: "dead",
    text: msg("A dead card has no space left. Trade it, and you still get your turn."),
    when: ({ app }) => mayMake(app, "dead"),
  },
  {
    key: "wild",
    text: msg("You hold a wild jack. It puts a chip on any open space."),
    when: ({ app }) => !app.picked && mayMake(app, "place", "J"),
  },
  {
    key: "takes-off",
    text: msg("You hold a jack that takes off a rival’s chip. Use it to break a line."),
    when: ({ app }) => !app.picked && mayMake(app, "remove"),
  },
];
