// Draws the menu. It holds every order that the screen under it has no place for, so none can be out of reach.

import { gameOf } from "../games/index.js";
import { isGathering } from "../session/memory.js";
import { load, store } from "../shell/storage.js";
import { h } from "../ui/dom.js";
import { button } from "../ui/parts.js";
import { tr } from "../words/catalogue.js";
import { msg } from "../words/messages.js";
import { isInLobby } from "./lobby.js";
import { moveLog } from "./moves.js";
import { buttonFor, isFinal, isSetting, settingRow, switchRow, tableOrders } from "./orders.js";
import { holdings } from "./players.js";
import { people } from "./seat-orders.js";
import { addresses, houseRules, seededNote } from "./table-facts.js";

/** @import {App, Context} from "../app.js" */
/** @import {AllowedOrder} from "../protocol/types.js" */
/** @import {Child} from "../ui/dom.js" */
/** @import {Content} from "./sheets.js" */

/** @param {Context} context @returns {Content} */
export function menu(context) {
  const { app, room, you } = context;
  const { match } = room;
  const orders = tableOrders(you).filter((allowed) => !isOnTheScreen(context, allowed));
  const buttons = (/** @type {AllowedOrder[]} */ some) =>
    some.map((allowed) => buttonFor(context, allowed, button, "menu"));
  const actions = buttons(orders.filter((allowed) => !isSetting(allowed) && !isFinal(allowed)));
  const otherAddress = orders.filter(({ key }) => key === "showaddress");
  const settings = orders
    .filter((allowed) => isSetting(allowed) && !otherAddress.includes(allowed))
    .map((allowed) => settingRow(context, allowed, "menu"));
  const leave = button(tr("Leave the table"), () => app.set({ sheet: "leave" }), {
    key: "leave",
    class: { danger: true },
  });
  const body = [
    actions.length > 0 && h("div.choices", {}, actions),
    room.phase !== "lobby" && houseRules(room),
    match && group(tr("Scores"), gameOf(room).pastRounds({ ...context, match })),
    match && group(tr("Players"), people(context, { detail: (at) => holdings(room, match, at) }, "menu")),
    group(tr("Settings"), settings.length > 0 && h("div.setting-rows", {}, settings)),
    group(tr("On this phone"), h("div.setting-rows", {}, preferences(app))),
    match?.public.recent.length ? group(tr("Last moves"), moveLog(room)) : null,
    room.address && group(tr("Where the others join"), [addresses(room), buttons(otherAddress)]),
    seededNote(room),
    h("div.stack.set-apart", {}, buttons(orders.filter(isFinal)), leave),
  ];
  return { title: msg("The table"), body };
}

/** @param {Context} context @param {AllowedOrder} allowed */
function isOnTheScreen({ room, you }, allowed) {
  if (isGathering(room)) return ["goon", "claimseat"].includes(allowed.key);
  if (room.phase === "lobby") return isInLobby(you, allowed);
  if (room.phase === "results") return ["start", "tolobby"].includes(allowed.key);
  const own = room.match?.public.between_rounds ? ["ready"] : ["askhint", "takeback"];
  return [...own, "ruleontalk", "insist"].includes(allowed.key);
}

/** Nothing, if it has no content. @param {string} title @param {Child} content */
function group(title, content) {
  return content && h("section.stack.group", { key: title }, h("h3", {}, title), content);
}

/** @param {App} app */
function preferences(app) {
  const row = (
    /** @type {string} */ label,
    /** @type {"keepAwake" | "muted" | "fourColour" | "byRank"} */ key,
  ) => {
    const on = load()[key];
    return switchRow(label, on, () => {
      store({ [key]: !on });
      app.set();
    });
  };
  return [
    row(tr("Keep the screen on"), "keepAwake"),
    row(tr("Mute"), "muted"),
    row(tr("Four-colour deck"), "fourColour"),
    row(tr("Sort my hand by rank"), "byRank"),
  ];
}
