// Makes messages: a sentence's English template with its arguments, as core/messages.py does.
//
// Babel gathers the templates. It finds one only as a literal in a call that is neither among the arguments of
// another such call nor inside a template string.

/** @import {Message} from "../protocol/types.js" */
/** @typedef {NonNullable<Message["args"]>} Arguments a string is shown as it is, and an array as a list */

/** @param {string} template @param {Arguments} args @returns {Message} */
export function msg(template, args = {}) {
  return { id: template, args };
}

/**
 * A sentence whose form depends on `{count}`.
 * @param {string} one @param {string} many @param {number} count @param {Arguments} args @returns {Message}
 */
export function msgN(one, many, count, args = {}) {
  return { id: one, plural: many, args: { count, ...args } };
}

/** Adds arguments that only a screen knows. @param {Message} message @param {Arguments} args @returns {Message} */
export function given(message, args) {
  return { ...message, args: { ...message.args, ...args } };
}
