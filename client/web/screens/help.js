// Draws How to play: the rules in force, and the lessons that the table lists for them.

import { gameOf } from "../games/index.js";
import { GAMES } from "../protocol/constants.js";
import { h } from "../ui/dom.js";
import { say } from "../words/catalogue.js";
import { msg } from "../words/messages.js";
import { houseRules } from "./table-facts.js";

/** @import {Context} from "../app.js" */
/** @import {Lesson} from "../protocol/types.js" */
/** @import {Child} from "../ui/dom.js" */
/** @import {Content} from "./sheets.js" */

/** @param {Context} context @returns {Content} */
export function help({ room }) {
  const { title, blurb, lessons } = GAMES[room.settings.game];
  const game = gameOf(room);
  const keys = room.rules?.lessons.filter((key) => Object.hasOwn(lessons, key)) ?? [];
  const body = [
    houseRules(room),
    keys.length > 0
      ? keys.map((key) => lesson(lessons[key], game.picture(key, keys)))
      : lesson({ title, text: blurb }),
    game.ownLessons.map((each) => lesson(each)),
  ];
  return { title: msg("How to play {game}", { game: title }), body };
}

/** @param {Lesson} words @param {Child} [picture] */
function lesson({ title, text }, picture) {
  return h(
    "section.lesson",
    {},
    picture && h("div.illustration", { "aria-hidden": true }, picture),
    h("h3", {}, say(title)),
    h("p", {}, say(text)),
  );
}
