// What terrain is made of, and the rules for walking on it.

import { Cell } from "./cells.js";

/**
 * @typedef {object} Terrain
 * @property {(number | null)[] | null} ids Each tile's number in a map's file, or `null` for a cell with no data. Without
 *   a list the tiles are the `MATERIALS`.
 * @property {(number | null)[]} costs What a step onto each tile costs. `null` blocks it.
 * @property {4 | 8} directions
 * @property {(typeof CORNER_RULES)[number]} cutCorners
 * @property {number} budget What a walker can spend in one turn.
 */

/** The tiles of a drawing. */
export const MATERIALS = /** @type {const} */ (["grass", "road", "forest", "water", "wall"]);

/** The character that stands for each material in a grid. */
export const MARKS = ".=T~#";

export const CORNER_RULES = /** @type {const} */ (["never", "one", "always"]);

/** The service's limit for a tile, and the page's for a turn. */
export const MAX_COST = 1_000_000;

/** @type {Terrain} */
export const DEFAULT_TERRAIN = { ids: null, costs: [2, 1, 5, 9, null], directions: 4, cutCorners: "never", budget: 12 };

/**
 * @param {Terrain} terrain
 * @param {number} cell
 */
export function costOf({ costs }, cell) {
  return costs[cell - Cell.FIRST_TILE] ?? null;
}

/**
 * `forest`, or `tile 17`.
 * @param {Terrain} terrain
 * @param {number} cell
 */
export function tileName({ ids }, cell) {
  const tile = cell - Cell.FIRST_TILE;
  if (!ids) return MATERIALS[tile] ?? "";
  return ids[tile] === null ? "no data" : `tile ${ids[tile]}`;
}
