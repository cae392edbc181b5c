// What a puzzle is, and what can be read from one.

/** @import { Square } from "../service/api.js" */

/**
 * @typedef {(typeof KINDS)[number]} Kind
 *
 * @typedef {(typeof MODES)[number]} Mode
 *
 * @typedef {object} Puzzle It never changes: an edit makes a new one, so an answer can name its question.
 * @property {Kind} kind
 * @property {Mode} mode
 * @property {number} rows
 * @property {number} cols
 * @property {Uint8Array} cells A `Cell` for each square, row by row.
 * @property {Square} from
 * @property {Square} to
 * @property {boolean} anyEnd Whether the last star ends the route, and `to` is set aside.
 * @property {[number, number]} leap
 * @property {number | null} maxJump `null` leaves it to the wall's difficulty.
 * @property {string | null} fen A chess position on the board.
 * @property {boolean} avoidAttacked
 * @property {boolean} heat Whether the heat map is on.
 * @property {Square[]} moves The visitor's moves after the start. They are kept while a game is left.
 * @property {string | null} day The date whose puzzle this is.
 */

export const KINDS = /** @type {const} */ (["knight", "bishop", "rook", "queen", "king", "climb"]);

/** The visitor draws a puzzle, tries the one drawn, or plays one that the service made. */
export const MODES = /** @type {const} */ (["build", "try", "play"]);

/** `FILLED` is an obstacle on a board, and a foothold on a wall. Only a board has those after it. */
export const Cell = { EMPTY: 0, FILLED: 1, AVOIDED: 2, OCCUPIED: 3, STAR: 4 };

export const MAX_SIDE = 300;

/**
 * An empty grid, to be crossed from the bottom left to the top right.
 * @param {Kind} kind
 * @param {number} rows
 * @param {number} cols
 * @returns {Puzzle}
 */
export function blank(kind, rows, cols) {
  return {
    kind,
    mode: "build",
    rows,
    cols,
    cells: new Uint8Array(rows * cols),
    from: [rows - 1, 0],
    to: [0, cols - 1],
    anyEnd: false,
    leap: [1, 2],
    maxJump: null,
    fen: null,
    avoidAttacked: false,
    heat: false,
    moves: [],
    day: null,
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
  if (a instanceof Uint8Array) return a.every((cell, index) => cell === b[index]);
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

/**
 * What is on a square. An end is always a place to stand, and the cell beneath it returns when the end moves on.
 * @param {Puzzle} puzzle
 * @param {number} row
 * @param {number} col
 */
export function cellAt({ kind, cols, cells, from, to, anyEnd }, row, col) {
  const cell = cells[row * cols + col] ?? Cell.EMPTY;
  const isEnd = (row === from[0] && col === from[1]) || (!anyEnd && row === to[0] && col === to[1]);
  if (!isEnd || cell === Cell.STAR) return cell;
  return kind === "climb" ? Cell.FILLED : Cell.EMPTY;
}

/**
 * The squares that pass a test, or all of them, row by row.
 * @param {Puzzle} puzzle
 * @param {(row: number, col: number) => boolean} [passes]
 */
export function squaresOf({ rows, cols }, passes = () => true) {
  /** @type {Square[]} */
  const squares = [];
  for (let row = 0; row < rows; row++) {
    for (let col = 0; col < cols; col++) if (passes(row, col)) squares.push([row, col]);
  }
  return squares;
}

/**
 * @param {Puzzle} puzzle
 * @param {number} cell
 */
export function squaresWith(puzzle, cell) {
  return squaresOf(puzzle, (row, col) => cellAt(puzzle, row, col) === cell);
}

/**
 * Whether the service calls this puzzle's squares `a1` and so on.
 * @param {Puzzle} puzzle
 */
export function hasNames({ kind, cols }) {
  return kind !== "climb" && cols <= 26;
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
