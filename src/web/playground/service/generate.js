// Has the service make a puzzle to play.

import { fromDrawing } from "../puzzle/examples.js";
import { LEVELS } from "../puzzle/puzzle.js";
import { postJson } from "./api.js";

/** @import { Kind, Level, Puzzle } from "../puzzle/puzzle.js" */

/**
 * @typedef {Exclude<Kind, "terrain">} GameKind
 *
 * @typedef {object} Order
 * @property {GameKind} kind
 * @property {Level} level
 * @property {number} seed
 * @property {string | null} day The date, if this is that day's puzzle.
 */

/** The moves of each level on 8×8. They are within what the service finds for any seed. */
const MOVES = { knight: [4, 7, 11], bishop: [3, 5, 8], rook: [4, 7, 11], queen: [3, 5, 8], king: [6, 10, 14] };

const WALLS = [
  { size: [8, 10], difficulty: 2 },
  { size: [12, 16], difficulty: 3 },
  { size: [16, 20], difficulty: 4 },
];

/** The visitor's date, as `2026-12-25`. */
export function today() {
  const now = new Date();
  return new Date(Date.UTC(now.getFullYear(), now.getMonth(), now.getDate())).toISOString().slice(0, 10);
}

export function randomSeed() {
  return Math.floor(Math.random() * Number.MAX_SAFE_INTEGER);
}

/**
 * The date is the seed, so everyone gets the same puzzle.
 * @param {GameKind} kind
 * @returns {Order}
 */
export function dailyOrder(kind) {
  const day = today();
  return { kind, level: "medium", seed: Number(day.replaceAll("-", "")), day };
}

/**
 * @param {GameKind} kind
 * @param {Level} level
 * @returns {Order}
 */
export function randomOrder(kind, level) {
  return { kind, level, seed: randomSeed(), day: null };
}

/**
 * @param {Order} order
 * @param {AbortSignal} signal
 * @returns {Promise<Puzzle>}
 */
export async function generate({ kind, level, seed, day }, signal) {
  const rank = LEVELS.indexOf(level);
  const call =
    kind === "climb"
      ? { endpoint: "climb/generate", body: { ...WALLS[rank], seed } }
      : { endpoint: "route/generate", body: { piece: kind, moves: MOVES[kind][rank], seed } };
  const { grid, from, to } = (await postJson(call, signal)).puzzle;
  // A wall's ends are marked in its grid, and a board's come beside it.
  return { ...fromDrawing(kind, grid), ...(from && { from, to }), mode: "play", day, level };
}
