// Lists the games' views, each under its name in core/registry.py, which is also its folder's.

export { sequence } from "./sequence/view.js";
export { sevens } from "./sevens/view.js";
