// Lets a guest choose a character and a colour.

import { CHARACTERS, COLOURS } from "../protocol/show.js";
import { h } from "../ui/dom.js";
import { icon, primary } from "../ui/parts.js";
import { portrait } from "../ui/pictures.js";
import { named, sentence } from "../ui/sentences.js";
import { say, tr } from "../words/catalogue.js";
import { msg } from "../words/messages.js";
import { allowedOrder } from "./orders.js";

/** @import {Context} from "../app.js" */
/** @import {Look, You} from "../protocol/types.js" */
/** @import {Content, PageSheet, Sheet} from "./sheets.js" */

/** The order is listed with the look that this guest has now. @param {You} you */
function listed(you) {
  const { label, order } = allowedOrder(you, "changelook") ?? {};
  return label && order?.type === "changelook" ? { label, look: order.look } : null;
}

/** This guest's own portrait, which opens the picker. @param {Context} context */
export function ownPortrait({ app, you }) {
  const own = listed(you);
  if (!own) return null;
  const onclick = () => app.set({ sheet: { page: "look", from: null } });
  const props = { type: "button", "aria-label": say(own.label), title: say(own.label), onclick };
  return h("button.own-portrait", props, portrait(own.look), icon("pencil"));
}

/** The same as a button with words. @param {Context} context @param {Sheet} from the sheet that it is on */
export function lookButton({ app, you }, from) {
  const own = listed(you);
  const props = {
    key: "changelook",
    type: "button",
    onclick: () => app.set({ sheet: { page: "look", from } }),
  };
  return own && h("button.button", props, portrait(own.look), sentence(own.label));
}

/** @param {Context} context @param {PageSheet} open @returns {Content} */
export function lookSheet(context, { from }) {
  const own = listed(context.you);
  if (!own) return null;
  const body = [
    h("div.colours", { role: "group", "aria-label": tr("Colour") }, colours(context, own.look)),
    h("div.characters", { role: "group", "aria-label": tr("Character") }, characters(context, own.look)),
    primary(tr("Done"), () => context.app.set({ sheet: from })),
  ];
  return { title: own.label, look: own.look, body };
}

/** Several may have one colour. @param {Context} context @param {Look} look */
function colours({ app }, look) {
  return Object.entries(COLOURS).map(([colour, { name, rgb }]) => {
    const chosen = colour === look.colour;
    const props = { key: colour, type: "button", "aria-label": say(name), "aria-pressed": chosen };
    const onclick = () => app.changeLook({ ...look, colour });
    return h("button", { ...props, style: { "--colour": rgb }, onclick }, chosen && icon("check"));
  });
}

/** @param {Context} context @param {Look} look */
function characters({ app, room, you }, look) {
  const others = [...room.seats, ...(room.watchers ?? [])].filter(({ name }) => name !== you.name);
  return Object.entries(CHARACTERS).map(([character, words]) => {
    const chosen = character === look.character;
    const holder = chosen ? null : others.find((each) => each.look?.character === character);
    const name = holder?.name ?? "";
    const props = {
      key: character,
      type: "button",
      "aria-label": holder ? tr("{character}, taken by {name}", { character: words, name }) : say(words),
      "aria-pressed": chosen,
      "aria-disabled": holder ? true : null,
      class: { taken: holder },
      onclick: () =>
        holder
          ? app.tell(msg("{name} has that character.", { name }))
          : app.changeLook({ ...look, character }),
    };
    const caption = h("small", {}, holder ? [icon("lock"), named(name)] : say(words));
    return h("button", props, portrait(holder?.look ?? { ...look, character }), caption);
  });
}
