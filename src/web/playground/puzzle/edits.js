// The edits to a drawing. Each returns a new puzzle.

import { findMover } from "./position.js";
import { Cell, clamp, isSame } from "./puzzle.js";

/** @import { Square } from "../service/api.js" */
/** @import { Puzzle } from "./puzzle.js" */

/**
 * Changes what a puzzle asks. Moves made in the old one no longer count, and the goal returns if no star is left.
 * @param {Puzzle} puzzle
 * @param {Partial<Puzzle>} changes
 * @returns {Puzzle}
 */
export function redraw(puzzle, changes) {
  const next = { ...puzzle, ...changes };
  if (isSame(next, puzzle)) return puzzle;
  return { ...next, moves: [], anyEnd: next.anyEnd && next.cells.includes(Cell.STAR) };
}

/**
 * Puts `cell` on each square of the line from `a` to `b`.
 * @param {Puzzle} puzzle
 * @param {Square} a
 * @param {Square} b
 * @param {number} cell
 */
export function paint(puzzle, a, b, cell) {
  const cells = puzzle.cells.slice();
  const steps = Math.max(1, Math.abs(b[0] - a[0]), Math.abs(b[1] - a[1]));
  for (let step = 0; step <= steps; step++) {
    const row = Math.round(a[0] + ((b[0] - a[0]) * step) / steps);
    const col = Math.round(a[1] + ((b[1] - a[1]) * step) / steps);
    cells[row * puzzle.cols + col] = cell;
  }
  return redraw(puzzle, { cells });
}

/**
 * Fills each cell with the given chance, and empties the rest.
 * @param {Puzzle} puzzle
 * @param {number} chance
 */
export function scatter(puzzle, chance) {
  return redraw(puzzle, { cells: puzzle.cells.map(() => (Math.random() < chance ? Cell.FILLED : Cell.EMPTY)) });
}

/** @param {Puzzle} puzzle */
export function clear(puzzle) {
  return redraw(puzzle, { cells: new Uint8Array(puzzle.cells.length), fen: null });
}

/**
 * Moves an end. A wall's grid cannot hold both ends in one cell, so there that move is ignored.
 * @param {Puzzle} puzzle
 * @param {"from" | "to"} end
 * @param {Square} square
 */
export function place(puzzle, end, square) {
  const placed = redraw(puzzle, end === "from" ? { from: square } : { to: square, anyEnd: false });
  return puzzle.kind === "climb" && isSame(placed.from, placed.to) ? puzzle : placed;
}

/**
 * Grows or crops at the top and the right, so that squares keep their names. An end on the top or
 * the right edge stays on it.
 * @param {Puzzle} puzzle
 * @param {number} rows
 * @param {number} cols
 */
export function resize(puzzle, rows, cols) {
  const shift = rows - puzzle.rows;
  const cells = new Uint8Array(rows * cols);
  for (let row = Math.max(0, -shift); row < puzzle.rows; row++) {
    const start = row * puzzle.cols;
    cells.set(puzzle.cells.subarray(start, start + Math.min(cols, puzzle.cols)), (row + shift) * cols);
  }
  /** @param {Square} square */
  const moved = ([row, col]) =>
    clamp({ rows, cols }, [row === 0 ? 0 : row + shift, col === puzzle.cols - 1 ? cols - 1 : col]);
  const from = moved(puzzle.from);
  const maxJump = puzzle.maxJump === null ? null : Math.min(puzzle.maxJump, rows - 1);
  return redraw(puzzle, { rows, cols, cells, maxJump, from, to: apart({ rows, cols }, from, moved(puzzle.to)) });
}

/**
 * Replaces the drawing with a chess position, and starts from one of its pieces if it has the right kind.
 * @param {Puzzle} puzzle
 * @param {string} fen
 */
export function setUp(puzzle, fen) {
  const { rows, cols, cells, from, to } = resize(puzzle, 8, 8);
  const start = findMover(fen, puzzle.kind) ?? from;
  const goal = apart({ rows, cols }, start, to);
  return redraw(puzzle, { rows, cols, cells: cells.map(() => Cell.EMPTY), fen, from: start, to: goal });
}

/**
 * Keeps the goal off the start, by sending it to a corner if it must.
 * @param {{ rows: number, cols: number }} grid
 * @param {Square} from
 * @param {Square} to
 * @returns {Square}
 */
function apart({ rows, cols }, from, to) {
  /** @type {Square[]} */
  const places = [to, [0, cols - 1], [rows - 1, 0]];
  return places.find((square) => !isSame(square, from)) ?? to;
}
