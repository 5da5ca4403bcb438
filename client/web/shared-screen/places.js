// Says how much room a table's players need, for the styles.

/** @import {Room} from "../protocol/types.js" */

/** @param {Room} room */
export function crowding({ seats }) {
  return { several: seats.length > 4, many: seats.length > 6, crowd: seats.length > 8 };
}
