// Draws the waiting room of a resumed match: who is back, and where the others can find the table.

import { h } from "../ui/dom.js";
import { named, sentence } from "../ui/sentences.js";
import { tr } from "../words/catalogue.js";
import { banners } from "./banners.js";
import { orderButton } from "./orders.js";
import { roster, watchers } from "./players.js";
import { tableBar } from "./top-bar.js";

/** @import {Context} from "../app.js" */
/** @import {HoldInfo, Room, SeatInfo} from "../protocol/types.js" */

/** @param {Context} context @param {HoldInfo} hold */
export function waitingRoom(context, { heading, text }) {
  const { room } = context;
  return h(
    "div.page.gathering",
    {},
    tableBar(context),
    banners(context),
    h(
      "section.panel.stack.highlighted",
      {},
      h("h2", {}, sentence(heading)),
      h("p", {}, sentence(text)),
      orderButton(context, "goon"),
      orderButton(context, "claimseat"),
    ),
    h("section.panel.stack", {}, h("h2", {}, tr("Players")), roster(context, { status }), watchers(room)),
    wayIn(room),
  );
}

/** @param {SeatInfo} seat */
function status({ level, connected }) {
  if (level) return null;
  return connected === false ? tr("Not back yet") : tr("Back");
}

/** @param {Room} room */
function wayIn({ address, code }) {
  if (!address) return null;
  const row = (/** @type {string} */ label, /** @type {string} */ value) => [
    h("dt", {}, label),
    h("dd", {}, named(value)),
  ];
  const rows = [
    address.web_port ? row(tr("On a phone"), `${address.host}:${address.web_port}`) : null,
    row(tr("On a computer"), `${address.host}:${address.port}`),
    code && row(tr("Table code"), code),
  ];
  return h("section.panel.stack", {}, h("h2", {}, tr("Where the others join")), h("dl.settings", {}, rows));
}
