// Draws the lobby: who is here, what has been chosen, and what the table waits for. For the leader, each of
// these is also its control.

import { h } from "../ui/dom.js";
import { button, primary, spinner } from "../ui/parts.js";
import { sentence } from "../ui/sentences.js";
import { say, tr } from "../words/catalogue.js";
import { msg } from "../words/messages.js";
import { banners } from "./banners.js";
import {
  allowedOrder,
  choiceButtons,
  choiceGroup,
  isSetting,
  orderButton,
  settingRow,
  tableOrders,
} from "./orders.js";
import { seatlessStatus } from "./players.js";
import { choosesRules, rulesRow } from "./rules.js";
import { people } from "./seat-orders.js";
import {
  addresses,
  houseRules,
  leaderLine,
  lobbyStatus,
  seatsTaken,
  seededNote,
  settingLines,
  webAddress,
} from "./table-facts.js";
import { tableBar } from "./top-bar.js";

/** @import {Context} from "../app.js" */
/** @import {AllowedOrder, LobbyInfo, Room, You} from "../protocol/types.js" */

const ANYONES_BUTTONS = ["rename", "sit", "stand"];
const LEADERS_BUTTONS = [
  "addbot",
  "shuffleseats",
  "handlead",
  "stopfortonight",
  "fillseats",
  "fitplayers",
  "start",
];

/** Whether the lobby has a place for that order. @param {You} you @param {AllowedOrder} allowed */
export function isInLobby(you, allowed) {
  if (ANYONES_BUTTONS.includes(allowed.key) || choosesRules(allowed)) return true;
  return (
    Boolean(allowedOrder(you, "choosegame")) && (isSetting(allowed) || LEADERS_BUTTONS.includes(allowed.key))
  );
}

/** @param {Context} context */
export function lobby(context) {
  const games = allowedOrder(context.you, "choosegame");
  return h(
    "div.page.lobby",
    {},
    tableBar(context),
    banners(context),
    games ? forTheLeader(context, games) : forTheOthers(context),
  );
}

/** @param {Context} context */
function forTheOthers(context) {
  const { room, you } = context;
  const rules = houseRules(room);
  return [
    h(
      "section.panel.stack.highlighted",
      {},
      greeting(context),
      leaderLine(room, you),
      room.lobby && h("p.waiting", {}, spinner(), sentence(room.lobby.waiting)),
      room.lobby?.objection && h("p.muted", {}, sentence(room.lobby.objection)),
      seededNote(room),
      orderButton(context, "sit", primary),
      h("div.row", {}, renameButton(context), orderButton(context, "stand")),
    ),
    rules && h("section.panel", {}, rules),
    seats(context),
    room.lobby && h("section.panel.stack", {}, h("h2", {}, tr("Settings")), settingLines(room)),
  ];
}

/** @param {Context} context @param {AllowedOrder} games */
function forTheLeader(context, games) {
  const { app, room, you } = context;
  const otherAddress = allowedOrder(you, "showaddress");
  const settings = tableOrders(you).filter(
    (each) => isSetting(each) && !choosesRules(each) && each !== games && each !== otherAddress,
  );
  return [
    h(
      "section.panel.stack.highlighted",
      { key: "leader" },
      h("div.greeting", {}, greeting(context), leaderLine(room, you), invitation(room)),
      choiceGroup(
        say(games.label),
        choiceButtons(games.choices, (order) => app.order(order)),
      ),
      rulesRow(context),
      seededNote(room),
    ),
    seats(context),
    h(
      "section.panel.stack",
      { key: "settings" },
      h("h2", {}, tr("Settings")),
      h(
        "div.setting-rows",
        {},
        settings.map((each) => settingRow(context, each)),
      ),
    ),
    room.address &&
      h(
        "section.panel.stack",
        { key: "addresses" },
        h("h2", {}, tr("Where the others join")),
        addresses(room),
        orderButton(context, "showaddress"),
      ),
    h(
      "section.panel.choices",
      {},
      renameButton(context),
      ["sit", "stand", "handlead", "stopfortonight"].map((key) => orderButton(context, key)),
    ),
    room.lobby && startBar(context, room.lobby),
  ];
}

/** @param {Context} context */
function greeting({ you }) {
  const text = you.seat == null ? seatlessStatus(you) : msg("You’re in, {name}", { name: you.name });
  return h("h2", {}, sentence(text));
}

/** There may be no screen to show it. @param {Room} room */
function invitation(room) {
  const [address, { code }] = [webAddress(room), room];
  if (!address) return null;
  const text = code
    ? msg("Others join at {address} with the code {code}", { address, code })
    : msg("Others join at {address}", { address });
  return h("p.invitation", {}, sentence(text));
}

/** @param {Context} context */
function renameButton({ app, you }) {
  const rename = allowedOrder(you, "rename");
  return rename && button(sentence(rename.label), () => app.set({ sheet: "rename" }), { key: "rename" });
}

/**
 * The buttons are above the list, so that each bot that is added does not push them down.
 * @param {Context} context
 */
function seats(context) {
  const { room, you } = context;
  const buttons = ["addbot", "shuffleseats"].flatMap((key) => orderButton(context, key) ?? []);
  const maySwap = you.orders?.some(({ key }) => key === "swapseats");
  const hasTeams = room.seats.some(({ team }) => team != null);
  return h(
    "section.panel.stack",
    { key: "seats" },
    h("h2", {}, seatsTaken(room)),
    buttons.length > 0 && h("div.choices.halves", {}, buttons),
    people(context, { status: lobbyStatus }),
    maySwap &&
      h(
        "p.muted",
        {},
        hasTeams ? tr("Tap a player to change the teams.") : tr("Tap a player to swap seats."),
      ),
  );
}

/**
 * Start keeps its place while the table cannot start, with the reason beside it.
 * @param {Context} context @param {LobbyInfo} info
 */
function startBar(context, { waiting, objection }) {
  const start = orderButton(context, "start", primary);
  const remedies = ["fillseats", "fitplayers"].map((key) => orderButton(context, key));
  const unready = { key: "start", disabled: true, "aria-describedby": "why-not" };
  return h(
    "div.bottom-bar",
    {},
    !start && h("p", { id: "why-not" }, sentence(objection ?? waiting)),
    remedies,
    start ?? primary(tr("Start"), () => {}, unready),
  );
}
