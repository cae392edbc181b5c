// What a puzzle is, and what can be read from one.

import { Cell, findCell, makeCells, memoize, withCell } from "./cells.js";
import { DEFAULT_TERRAIN } from "./terrain.js";

/** @import { Square } from "../service/api.js" */
/** @import { Cells } from "./cells.js" */
/** @import { Terrain } from "./terrain.js" */

/**
 * @typedef {(typeof KINDS)[number]} Kind
 *
 * @typedef {(typeof MODES)[number]} Mode
 *
 * @typedef {(typeof LEVELS)[number]} Level
 *
 * @typedef {object} Puzzle It never changes: an edit makes a new one, so an answer can name its question.
 * @property {Kind} kind
 * @property {Mode} mode
 * @property {number} rows
 * @property {number} cols
 * @property {Cells} cells
 * @property {Square} from
 * @property {Square} to
 * @property {boolean} anyEnd Whether the last star ends the route, and `to` is set aside.
 * @property {[number, number]} leap
 * @property {number | null} maxJump `null` leaves it to the wall's difficulty.
 * @property {string | null} fen A chess position on the board.
 * @property {boolean} avoidAttacked
 * @property {Terrain} terrain
 * @property {boolean} heat Whether the heat map is on.
 * @property {Square[]} moves The visitor's moves after the start. They are kept while a game is left.
 * @property {string | null} day The date whose puzzle this is.
 * @property {Level | null} level How hard the service was asked to make it.
 */

export const KINDS = /** @type {const} */ (["knight", "bishop", "rook", "queen", "king", "climb", "terrain"]);

/** The visitor draws a puzzle, tries the one drawn, or plays one that the service made. */
export const MODES = /** @type {const} */ (["build", "try", "play"]);

export const LEVELS = /** @type {const} */ (["easy", "medium", "hard"]);

/** The most that the service collects on one route. */
export const MAX_STARS = 16;

/**
 * Terrain has room for the maps of games.
 * @param {Kind} kind
 */
export function maxSideOf(kind) {
  return kind === "terrain" ? 1024 : 300;
}

/**
 * Whether a piece moves on it, which is so for all but a wall and terrain.
 * @param {{ kind: Kind }} puzzle
 */
export function isBoard({ kind }) {
  return kind !== "climb" && kind !== "terrain";
}

/**
 * What is on a square that nobody has painted. On terrain it is the first tile that is not blocked.
 * @param {{ kind: Kind, terrain: Terrain }} puzzle
 */
export function plainCellOf({ kind, terrain }) {
  if (kind !== "terrain") return Cell.EMPTY;
  return (
    Cell.FIRST_TILE +
    Math.max(
      0,
      terrain.costs.findIndex((cost) => cost !== null),
    )
  );
}

/**
 * An empty grid, to be crossed from the bottom left to the top right.
 * @param {Kind} kind
 * @param {number} rows
 * @param {number} cols
 * @returns {Puzzle}
 */
export function blank(kind, rows, cols) {
  const plain = plainCellOf({ kind, terrain: DEFAULT_TERRAIN });
  return {
    kind,
    mode: "build",
    rows,
    cols,
    cells: makeCells({ rows, cols }, () => plain),
    from: [rows - 1, 0],
    to: [0, cols - 1],
    anyEnd: false,
    leap: [1, 2],
    maxJump: null,
    fen: null,
    avoidAttacked: false,
    terrain: DEFAULT_TERRAIN,
    heat: false,
    moves: [],
    day: null,
    level: null,
  };
}

/**
 * Whether two squares, two puzzles or two lists of them are equal.
 * @param {any} a
 * @param {any} b
 * @returns {boolean}
 */
export function isSame(a, b) {
  if (a === b) return true;
  if (!(a instanceof Object && b instanceof Object) || a.length !== b.length) return false;
  if (a instanceof Uint16Array) return a.every((cell, index) => cell === b[index]);
  if (Array.isArray(a)) return a.every((item, index) => isSame(item, b[index]));
  return Object.keys(a).every((key) => isSame(a[key], b[key]));
}

/**
 * @param {Puzzle} a
 * @param {Puzzle} b
 */
export function isSameGrid(a, b) {
  return a.kind === b.kind && a.rows === b.rows && a.cols === b.cols;
}

/**
 * @param {Square[]} squares
 * @param {Square} square
 */
export function includes(squares, square) {
  return squares.some((other) => isSame(other, square));
}

/**
 * The square of the grid that is nearest to the one given.
 * @param {{ rows: number, cols: number }} grid
 * @param {Square} square
 * @returns {Square}
 */
export function clamp({ rows, cols }, [row, col]) {
  return [Math.max(0, Math.min(row, rows - 1)), Math.max(0, Math.min(col, cols - 1))];
}

/** @param {Puzzle} puzzle */
export function goalOf({ to, anyEnd }) {
  return anyEnd ? undefined : to;
}

/** @param {Puzzle} puzzle */
export function endsOf(puzzle) {
  const goal = goalOf(puzzle);
  return goal ? [puzzle.from, goal] : [puzzle.from];
}

/** The cells that count. But on terrain, an end is a place to stand, and what is beneath returns when it moves on. */
export const cellsInPlay = memoize((/** @type {Puzzle} */ puzzle) => {
  const { kind, cells } = puzzle;
  if (kind === "terrain") return cells;
  const ends = endsOf(puzzle).filter(([row, col]) => cells[row]?.[col] !== Cell.STAR);
  return withCell(cells, ends, kind === "climb" ? Cell.FILLED : Cell.EMPTY);
});

/**
 * @param {Puzzle} puzzle
 * @param {number} row
 * @param {number} col
 */
export function cellAt(puzzle, row, col) {
  return cellsInPlay(puzzle)[row]?.[col] ?? Cell.EMPTY;
}

/**
 * Every square of a rectangle, row by row.
 * @param {Square} topLeft
 * @param {Square} bottomRight
 */
export function squaresBetween([top, left], [bottom, right]) {
  /** @type {Square[]} */
  const squares = [];
  for (let row = top; row <= bottom; row++) {
    for (let col = left; col <= right; col++) squares.push([row, col]);
  }
  return squares;
}

/**
 * @param {Puzzle} puzzle
 * @param {number} cell
 */
export function squaresWith(puzzle, cell) {
  return findCell(cellsInPlay(puzzle), cell);
}

/** @param {Puzzle} puzzle */
export function starsOf(puzzle) {
  return squaresWith(puzzle, Cell.STAR);
}

/**
 * Whether the service calls this puzzle's squares `a1` and so on.
 * @param {Puzzle} puzzle
 */
export function hasNames(puzzle) {
  return isBoard(puzzle) && puzzle.cols <= 26;
}

/** @param {number} col */
export function fileName(col) {
  return String.fromCharCode("a".charCodeAt(0) + col);
}

/**
 * A square as the board's edge labels it: by name if it has one.
 * @param {Puzzle} puzzle
 * @param {Square} square
 */
export function label(puzzle, square) {
  return hasNames(puzzle) ? `${fileName(square[1])}${puzzle.rows - square[0]}` : square;
}
