// Everything that the page shows, in one place.

import { example } from "./examples.js";

/** @import { Square } from "./api.js" */
/** @import { Puzzle } from "./puzzle.js" */
/** @import { Outcome } from "./solve.js" */

/**
 * @typedef {object} State
 * @property {Puzzle} puzzle
 * @property {"paint" | "from" | "to"} tool What a click does outside a game.
 * @property {Outcome} [outcome] The newest one, which may be an edit behind the puzzle.
 * @property {Square} [cursor] The square under the pointer or the arrow keys.
 */

/** @type {Readonly<State>} */
export let state = { puzzle: example("knight"), tool: "paint" };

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
 * Changes the state. An outcome or a cursor that belongs to another grid is dropped.
 * @param {Partial<State>} changes
 */
export function update(changes) {
  const before = state;
  const next = { ...before, ...changes };
  if (next.outcome && !sameGrid(next.outcome.puzzle, next.puzzle)) next.outcome = undefined;
  if (!sameGrid(before.puzzle, next.puzzle)) next.cursor = undefined;
  state = next;
  for (const listener of listeners) listener(before);
}

/**
 * Changes some fields of the puzzle.
 * @param {Partial<Puzzle>} changes
 */
export function edit(changes) {
  update({ puzzle: { ...state.puzzle, ...changes } });
}

/**
 * @param {Puzzle} a
 * @param {Puzzle} b
 */
function sameGrid(a, b) {
  return a.kind === b.kind && a.rows === b.rows && a.cols === b.cols;
}
