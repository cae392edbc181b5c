// The edits to a drawing. Each returns a new puzzle.

import { Cell, hasCell, makeCells, withCell } from "./cells.js";
import { findMover } from "./position.js";
import { clamp, isSame, plainCellOf } from "./puzzle.js";

/** @import { Square } from "../service/api.js" */
/** @import { Puzzle } from "./puzzle.js" */
/** @import { Terrain } from "./terrain.js" */

/** The share of cells that are scattered: enough to bend a route, seldom enough to cut it. */
const DENSITY = { knight: 0.35, bishop: 0.2, rook: 0.25, queen: 0.35, king: 0.35, climb: 0.35, terrain: 0.5 };

/**
 * Changes what a puzzle asks. Moves made in the old one no longer count, and the goal returns if no star is left.
 * @param {Puzzle} puzzle
 * @param {Partial<Puzzle>} changes
 * @returns {Puzzle}
 */
export function redraw(puzzle, changes) {
  const next = { ...puzzle, ...changes };
  if (isSame(next, puzzle)) return puzzle;
  return { ...next, moves: [], anyEnd: next.anyEnd && hasCell(next.cells, Cell.STAR) };
}

/**
 * Puts `cell` on each square of the line from `a` to `b`.
 * @param {Puzzle} puzzle
 * @param {Square} a
 * @param {Square} b
 * @param {number} cell
 */
export function paint(puzzle, a, b, cell) {
  const steps = Math.max(1, Math.abs(b[0] - a[0]), Math.abs(b[1] - a[1]));
  /** @type {Square[]} */
  const line = Array.from({ length: steps + 1 }, (_, step) => [
    Math.round(a[0] + ((b[0] - a[0]) * step) / steps),
    Math.round(a[1] + ((b[1] - a[1]) * step) / steps),
  ]);
  return fill(puzzle, line, cell);
}

/**
 * @param {Puzzle} puzzle
 * @param {Square[]} squares
 * @param {number} cell
 */
export function fill(puzzle, squares, cell) {
  return redraw(puzzle, { cells: withCell(puzzle.cells, squares, cell) });
}

/**
 * Paints squares at random, and clears the rest. The ends are spared, so that on terrain neither is blocked.
 * @param {Puzzle} puzzle
 */
export function scatter(puzzle) {
  const { kind, terrain, from, to } = puzzle;
  const plain = plainCellOf(puzzle);
  const pick = () =>
    kind === "terrain" ? Cell.FIRST_TILE + Math.floor(Math.random() * terrain.costs.length) : Cell.FILLED;
  const cells = makeCells(puzzle, () => (Math.random() < DENSITY[kind] ? pick() : plain));
  return redraw(puzzle, { cells: withCell(cells, [from, to], plain) });
}

/** @param {Puzzle} puzzle */
export function clear(puzzle) {
  const plain = plainCellOf(puzzle);
  return redraw(puzzle, { cells: makeCells(puzzle, () => plain), fen: null });
}

/**
 * @param {Puzzle} puzzle
 * @param {Partial<Terrain>} changes
 */
export function changeTerrain(puzzle, changes) {
  return redraw(puzzle, { terrain: { ...puzzle.terrain, ...changes } });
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
 * the right edge stays on it. In a single row or column, only the goal counts as on that edge.
 * @param {Puzzle} puzzle
 * @param {number} rows
 * @param {number} cols
 */
export function resize(puzzle, rows, cols) {
  const [shift, plain] = [rows - puzzle.rows, plainCellOf(puzzle)];
  const cells = makeCells({ rows, cols }, (row, col) => puzzle.cells[row - shift]?.[col] ?? plain);
  /** @type {(square: Square, isGoal: boolean) => Square} */
  const moved = ([row, col], isGoal) => {
    const isAtTop = row === 0 && (isGoal || puzzle.rows > 1);
    const isAtRight = col === puzzle.cols - 1 && (isGoal || puzzle.cols > 1);
    return clamp({ rows, cols }, [isAtTop ? 0 : row + shift, isAtRight ? cols - 1 : col]);
  };
  const from = moved(puzzle.from, false);
  const to = apart({ rows, cols }, from, moved(puzzle.to, true));
  const maxJump = puzzle.maxJump === null ? null : Math.min(puzzle.maxJump, rows - 1);
  return redraw(puzzle, { rows, cols, cells, maxJump, from, to });
}

/**
 * Replaces the drawing with a chess position, and starts from one of its pieces if it has the right kind.
 * @param {Puzzle} puzzle
 * @param {string} fen
 */
export function setUp(puzzle, fen) {
  const { rows, cols, cells, from, to } = clear(resize(puzzle, 8, 8));
  const start = findMover(fen, puzzle.kind) ?? from;
  const goal = apart({ rows, cols }, start, to);
  return redraw(puzzle, { rows, cols, cells, fen, from: start, to: goal });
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
