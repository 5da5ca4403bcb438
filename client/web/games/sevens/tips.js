// Lists the tips for someone's first Sevens.

import { msg } from "../../words/messages.js";

/** @import {SevensPublic} from "../../protocol/types.js" */

/** @type {import("../index.js").Tip<SevensPublic>[]} */
export const tips = [
  {
    key: "turn",
    text: msg("The bright cards fit. Rows grow up and down from the sevens."),
    when: ({ app }) => !app.picked && app.choices.some(({ kind }) => kind === "play"),
    points: "cards",
  },
];
