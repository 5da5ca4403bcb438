// Works out what a guest keeps of each State, so that it can find its table and its seat again.

import { firstCommitment } from "./commitment.js";

/** @import {Endpoint, Room, State, You} from "../protocol/types.js" */
/** @import {Stored} from "./stored.js" */

const MOST_PLACES = 32;

/** @type {Partial<Stored>} */
export const NO_TABLE = { table: null, epoch: 0, seen: null, places: [], share: null, pending: null };

/** Whether this is the waiting room of a resumed match. @param {Room} room */
export function isGathering(room) {
  return room.hold?.reason === "gathering";
}

/** A player without a seat is waiting for one, and does not only watch. @param {You} you */
export function onlyWatches(you) {
  return (you.role ?? "player") !== "player";
}

/** @param {Stored} stored @param {State} state which has been taken in @returns {Stored} */
export function remembering(stored, { room, you, share = null }) {
  const known = room.table === stored.table ? stored : { ...stored, ...NO_TABLE, surrendered: null };
  return {
    ...known,
    ...progress(known, room),
    table: room.table,
    places: withPlaces(known.places, gateways([room.heir, ...(room.fallbacks ?? [])])),
    share,
    // A reload asks for these two again, and the table obeys.
    name: you.name,
    watch: onlyWatches(you),
    committed: firstCommitment(known.committed, room.match),
  };
}

/** A table that may yet take up a later copy must still hear how far this guest had got. @param {Stored} known @param {Room} room */
function progress({ epoch, seen }, room) {
  const mark = room.match?.mark;
  const unsettled = isGathering(room) || room.match?.provisional;
  if (!unsettled || room.epoch > epoch) return { epoch: room.epoch, seen: mark ?? seen };
  const isLater = mark && (!seen || (mark.match === seen.match && mark.place > seen.place));
  return { epoch, seen: isLater ? mark : seen };
}

/** Old places stay, since any computer that has hosted a match can resume it. @param {string[]} old @param {string[]} fresh */
export function withPlaces(old, fresh) {
  return [...new Set([...fresh, ...old])].slice(0, MOST_PLACES);
}

/** The addresses of those endpoints that take phones. @param {(Endpoint | null | undefined)[]} endpoints */
export function gateways(endpoints) {
  return endpoints.flatMap((each) =>
    each?.web_port ? [new URL(`http://${each.host}:${each.web_port}`).host] : [],
  );
}

/** Every address at which that room's host takes phones. @param {Room} room */
export function ownGateways({ address, addresses = [] }) {
  return address ? gateways(addresses.map((host) => ({ ...address, host }))) : [];
}
