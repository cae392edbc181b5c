// Everything that the page shows, in one place.

import { Cell } from "../puzzle/cells.js";
import { example } from "../puzzle/examples.js";
import { progressOf } from "../puzzle/game.js";
import { isSameGrid } from "../puzzle/puzzle.js";

/** @import { Puzzle } from "../puzzle/puzzle.js" */
/** @import { Square } from "../service/api.js" */
/** @import { Order } from "../service/generate.js" */
/** @import { Status } from "../service/latest.js" */
/** @import { Outcome } from "../service/solve.js" */

/**
 * @typedef {object} State
 * @property {Puzzle} puzzle Only `history.js` changes it, so that every change can be undone.
 * @property {Order} [order] The puzzle that is being made to take its place.
 * @property {(typeof TOOLS)[number]} tool What a click does outside a game.
 * @property {number} brush The `Cell` that painting puts on a board.
 * @property {number} tile The `Cell` that it puts on terrain.
 * @property {Status<Outcome | undefined>} status
 * @property {Outcome} [judged] The newest outcome of a game. It outlasts a wait or an outage.
 * @property {boolean} [showHint] It lasts until the next move.
 * @property {number} [easeTo] The difficulty that a wall is shown eased to. It lasts until the next edit.
 * @property {Square} [cursor] The square under the pointer or the arrow keys.
 * @property {Square} [held] The square over which a player holds the piece.
 * @property {boolean} [isDragging] Whether a drag is under way, whose many edits need not each be saved.
 * @property {string} [brokenLink] What is wrong with the URL. It lasts until the puzzle or the URL changes.
 * @property {string} [warning] Trouble with storage. It lasts until it is closed.
 * @property {boolean} [isUnsaved] Whether storage has refused a record.
 */

export const TOOLS = /** @type {const} */ (["paint", "from", "to", "look"]);

/** @type {Readonly<State>} */
export let state = {
  puzzle: example("knight"),
  tool: "paint",
  brush: Cell.FILLED,
  tile: Cell.FIRST_TILE + 1,
  status: { busy: true },
};

/** @type {((before: Readonly<State>) => void)[]} */
const listeners = [];

/**
 * Calls `listener` after each change, with the state before it.
 * @param {(before: Readonly<State>) => void} listener
 */
export function subscribe(listener) {
  listeners.push(listener);
}

/**
 * Calls `listener` after each change of one of these parts.
 * @param {(keyof State)[]} parts
 * @param {() => void} listener
 */
export function watch(parts, listener) {
  subscribe((before) => parts.some((part) => state[part] !== before[part]) && listener());
}

/**
 * Changes the state. A cursor that belongs to another grid is dropped.
 * @param {Partial<State>} changes
 */
export function update(changes) {
  const before = state;
  const next = { ...before, ...changes };
  state = isSameGrid(before.puzzle, next.puzzle) ? next : { ...next, cursor: undefined };
  for (const listener of listeners) listener(before);
}

/** The outcome to show. It may be an edit behind the puzzle, but is never of another grid or mode. */
export function shownOutcome() {
  const { puzzle, order, status } = state;
  const asked = status.value?.puzzle;
  return !order && asked && isSameGrid(asked, puzzle) && asked.mode === puzzle.mode ? status.value : undefined;
}

/** The `Cell` that painting puts on the puzzle on show. */
export function shownBrush() {
  const { puzzle, brush, tile } = state;
  if (puzzle.kind === "terrain") return Math.min(tile, Cell.FIRST_TILE + puzzle.terrain.costs.length - 1);
  return puzzle.kind === "climb" ? Cell.FILLED : brush;
}

/** How the game stands, if one is on. */
export function shownProgress() {
  return state.puzzle.mode === "build" ? undefined : progressOf(state.puzzle, state.judged);
}
