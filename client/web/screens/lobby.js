// Draws the lobby: who is here, what has been chosen, and what the table waits for.

import { h } from "../ui/dom.js";
import { button, primary, spinner } from "../ui/parts.js";
import { sentence } from "../ui/sentences.js";
import { tr, trN } from "../words/catalogue.js";
import { msg } from "../words/messages.js";
import { banners } from "./banners.js";
import { allowedOrder, orderButton } from "./orders.js";
import { roster, seatlessStatus, watchers } from "./players.js";
import { tableBar } from "./top-bar.js";

/** @import {Context} from "../app.js" */
/** @import {LobbyInfo, Room, SeatInfo} from "../protocol/types.js" */

/** @param {Context} context */
export function lobby(context) {
  const { app, room, you } = context;
  const rename = allowedOrder(you, "rename");
  const greeting = you.seat == null ? seatlessStatus(you) : msg("You’re in, {name}", { name: you.name });
  return h(
    "div.page.lobby",
    {},
    tableBar(context),
    banners(context),
    h(
      "section.panel.stack.highlighted",
      {},
      h("h2", {}, sentence(greeting)),
      room.lobby && h("p.waiting", {}, spinner(), sentence(room.lobby.waiting)),
      room.lobby?.objection && h("p.muted", {}, sentence(room.lobby.objection)),
      seededNote(room),
      orderButton(context, "sit", primary),
      h(
        "div.row",
        {},
        rename && button(sentence(rename.label), () => app.set({ sheet: "rename" })),
        orderButton(context, "stand"),
      ),
    ),
    h("section.panel.stack", {}, h("h2", {}, seatsTaken(room)), roster(context, { status }), watchers(room)),
    room.lobby && settings(room.lobby),
  );
}

/** @param {Room} room */
export function seededNote(room) {
  return room.seeded && h("p.muted", {}, tr("The host chose the seed, so this deal can be foreseen."));
}

/** @param {SeatInfo} seat */
function status({ connected }) {
  return connected === false ? tr("Away, not counted") : null;
}

/** @param {Room} room */
function seatsTaken({ seats, settings }) {
  const seated = seats.filter(({ connected }) => connected !== false).length;
  if (!settings.seats) return trN("{count} player", "{count} players", seated);
  return trN("{seated} of {count} seat", "{seated} of {count} seats", settings.seats, { seated });
}

/** @param {LobbyInfo} info */
function settings(info) {
  const rows = info.settings.map(({ label, value }) => [
    h("dt", {}, sentence(label)),
    h("dd", {}, sentence(value)),
  ]);
  return h("section.panel.stack", {}, h("h2", {}, tr("Settings")), h("dl.settings", {}, rows));
}
