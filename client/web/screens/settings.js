// Draws the leader's list of settings, and the sheet in which single players are allowed hints.

import { h } from "../ui/dom.js";
import { portrait } from "../ui/pictures.js";
import { named } from "../ui/sentences.js";
import { say, tr } from "../words/catalogue.js";
import { msg } from "../words/messages.js";
import { openingRow, settingRow, switchRow } from "./orders.js";

/** @import {Context} from "../app.js" */
/** @import {AllowedOrder} from "../protocol/types.js" */
/** @import {Content, Sheet} from "./sheets.js" */

const WHY = msg("For someone who is new to the game. Everyone is told.");

/** @param {Context} context @param {AllowedOrder[]} settings @param {Sheet | null} from the sheet that they are on */
export function settingRows(context, settings, from = null) {
  const rows = settings.map((allowed) => [
    settingRow(context, allowed, from),
    allowed.key === "sethints" && hintsRow(context, from),
  ]);
  return rows.length > 0 && h("div.setting-rows", {}, rows);
}

/** The way to `hintsSheet`, while the table as a whole has no hints. @param {Context} context @param {Sheet | null} from */
function hintsRow({ app, room, you }, from) {
  if (!you.orders?.some(({ key }) => key === "allowhints")) return null;
  const helped = room.seats
    .filter(({ hints }) => hints)
    .map(({ look, name }) => [portrait(look), h("span.unseen", {}, name)]);
  const open = () => app.set({ sheet: { page: "hints", from } });
  return openingRow(
    tr("Hints for one player"),
    helped.length > 0 ? helped : tr("Nobody"),
    open,
    "allowhints",
    WHY,
  );
}

/** @param {Context} context @returns {Content} */
export function hintsSheet({ app, room, you }) {
  const rows = (you.orders ?? []).flatMap(({ order }) => {
    if (order?.type !== "allowhints") return [];
    const { name, look } = room.seats[order.seat];
    const label = h("span.who", {}, portrait(look), named(name));
    return [switchRow(label, !order.on, () => app.order(order, app.sheet), { key: name })];
  });
  const body = [h("p.muted", {}, say(WHY)), h("div.setting-rows", {}, rows)];
  return rows.length > 0 ? { title: msg("Hints for one player"), body } : null;
}
