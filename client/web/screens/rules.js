// Lets the leader choose the rules: a tradition by its name, or one step further in, each option by itself.

import { h } from "../ui/dom.js";
import { sentence } from "../ui/sentences.js";
import { say, tr } from "../words/catalogue.js";
import { msg } from "../words/messages.js";
import {
  allowedOrder,
  choiceButtons,
  choiceGroup,
  explanation,
  openingRow,
  settingRow,
  tableOrders,
} from "./orders.js";
import { ruleLines } from "./table-facts.js";

/** @import {Context} from "../app.js" */
/** @import {AllowedOrder, You} from "../protocol/types.js" */
/** @import {Content, PageSheet} from "./sheets.js" */

const TRADITIONS = "rules";

/** Whether it is given from these sheets. @param {AllowedOrder} allowed */
export function choosesRules({ key }) {
  return key === TRADITIONS || key.startsWith("house:");
}

/** @param {You} you */
function houseOptions(you) {
  return tableOrders(you).filter((allowed) => choosesRules(allowed) && allowed.key !== TRADITIONS);
}

/** The lobby's way in, over what is in force. @param {Context} context */
export function rulesRow({ app, room, you }) {
  const { rules } = room;
  if (!rules || !tableOrders(you).some(choosesRules)) return null;
  const open = () =>
    app.set({ sheet: allowedOrder(you, TRADITIONS) ? "traditions" : { page: "house", from: null } });
  return h(
    "div.setting-rows.rules",
    {},
    openingRow(
      tr("Rules"),
      sentence(rules.title),
      open,
      TRADITIONS,
      rules.lines ? null : explanation(room, TRADITIONS),
    ),
    ruleLines(rules),
  );
}

/** @param {Context} context @returns {Content} */
export function traditionsSheet({ app, room, you }) {
  const allowed = allowedOrder(you, TRADITIONS);
  if (!allowed) return null;
  const ownMix = !allowed.choices?.some(({ chosen }) => chosen) && room.rules;
  const further = () => app.set({ sheet: { page: "house", from: "traditions" } });
  const body = [
    h("div.setting-rows", {}, openingRow(tr("Single options"), ownMix && sentence(ownMix.title), further)),
    choiceGroup(
      say(allowed.label),
      choiceButtons(app, allowed.choices, (order) => app.order(order)),
    ),
  ];
  return { title: allowed.label, body };
}

/** @param {Context} context @param {PageSheet} open @returns {Content} */
export function houseSheet(context, open) {
  const rows = houseOptions(context.you).map((allowed) => settingRow(context, allowed, open));
  return rows.length > 0 ? { title: msg("House rules"), body: h("div.setting-rows", {}, rows) } : null;
}
