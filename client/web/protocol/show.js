// Characters, colours, reactions, the menus' groups, and the times of the moments in seconds.
// Written by scripts/generate_page_protocol.py. Do not edit.

/** @import {MenuGroup, Message} from "./types.js" */

export const LANDS_AT = 0.45;
export const LINE_DRAWN_AT = 1.2;
export const ENDING_AT = 2.6;
export const CALL_OUT_LASTS = 1.6;
export const REACTION_LASTS = 2.4;
export const COUNT_LASTS = 4.5;
export const CONFETTI_LASTS = 5;
export const FLIP_AT = 0.2;
export const COUNT_AT = 1.2;
export const COUNTED_AT = 2.3;
export const PODIUM_AT = 1.6;
export const HIGHLIGHT_EVERY = 0.8;

/** @type {Record<string, Message>} */
export const CHARACTERS = {"fox":{"id":"Fox"},"owl":{"id":"Owl"},"cat":{"id":"Cat"},"bear":{"id":"Bear"},"frog":{"id":"Frog"},"panda":{"id":"Panda"},"rabbit":{"id":"Rabbit"},"penguin":{"id":"Penguin"},"lion":{"id":"Lion"},"pig":{"id":"Pig"},"octopus":{"id":"Octopus"},"dog":{"id":"Dog"},"koala":{"id":"Koala"},"monkey":{"id":"Monkey"},"duck":{"id":"Duck"},"elephant":{"id":"Elephant"}};

/** @type {Record<string, {name: Message, rgb: string}>} */
export const COLOURS = {"sky":{"name":{"id":"Sky"},"rgb":"#6cc4f5"},"coral":{"name":{"id":"Coral"},"rgb":"#ff8577"},"lemon":{"name":{"id":"Lemon"},"rgb":"#f7e463"},"violet":{"name":{"id":"Violet"},"rgb":"#b592ff"},"lime":{"name":{"id":"Lime"},"rgb":"#a9dd54"},"pink":{"name":{"id":"Pink"},"rgb":"#ffa3d1"},"orange":{"name":{"id":"Orange"},"rgb":"#ffab45"},"aqua":{"name":{"id":"Aqua"},"rgb":"#55dfd6"},"orchid":{"name":{"id":"Orchid"},"rgb":"#e67de6"},"sand":{"name":{"id":"Sand"},"rgb":"#d9bb8f"},"iris":{"name":{"id":"Iris"},"rgb":"#8fa2ff"},"silver":{"name":{"id":"Silver"},"rgb":"#d5dde3"}};

/** @type {Record<string, Message>} */
export const REACTIONS = {"clap":{"id":"Well played"},"laugh":{"id":"Ha ha"},"wow":{"id":"Wow"},"ouch":{"id":"Ouch"},"think":{"id":"Hmm"},"heart":{"id":"Love it"}};

/** @type {string[][]} */
export const PICTURE_ROWS = [["fox","owl","cat","bear","frog","panda","rabbit","penguin","lion","pig","octopus","dog","koala","monkey","duck","elephant"],["cogbot","zapbot","dotbot","tinbot","pipbot","fizzbot","hexbot","moonbot","bellbot","teabot","sunbot","jetbot"],["clap","laugh","wow","ouch","think","heart"]];

/** @type {MenuGroup[]} */
export const MENU_GROUPS = [{"heading":{"id":"You"},"keys":["rename","changelook","sit","stand","claimseat","becomescreen"]},{"heading":{"id":"The match"},"keys":["pause","goon","nextround","takeback","calltalk","start","tolobby"]},{"heading":{"id":"The table"},"keys":["sethints","allowhints","setreactions","setturntime","settakebacks","setpace","handlead","takelead","showaddress"]},{"heading":{"id":"Cannot be undone"},"keys":["insist","remove","endmatch","stopfortonight"],"final":true}];
