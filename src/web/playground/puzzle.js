// A puzzle and the edits to it. An edit returns a new puzzle, so an answer can name its question.

/** @import { Square } from "./api.js" */

/**
 * @typedef {"knight" | "bishop" | "climb"} Kind
 *
 * @typedef {object} Puzzle
 * @property {Kind} kind
 * @property {number} rows
 * @property {number} cols
 * @property {Uint8Array} cells Row by row: 1 for an obstacle on a board, or a foothold on a wall.
 * @property {Square} from
 * @property {Square} to
 * @property {[number, number]} leap
 * @property {number | null} maxJump `null` leaves it to the wall's difficulty.
 * @property {boolean} heat Whether the heat map is on.
 * @property {Square[] | null} moves The visitor's moves after the start; `null` outside a game.
 */

export const MAX_SIDE = 300;

/**
 * @param {string} text
 * @returns {text is Kind}
 */
export function isKind(text) {
  return text === "knight" || text === "bishop" || text === "climb";
}

/**
 * @param {Square} a
 * @param {Square} b
 */
export function distance(a, b) {
  return Math.max(Math.abs(a[0] - b[0]), Math.abs(a[1] - b[1]));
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

/**
 * Whether a square is an obstacle or a foothold. An end is always a place to stand, and the cell
 * beneath it returns when the end moves on.
 * @param {Puzzle} puzzle
 * @param {number} row
 * @param {number} col
 */
export function isFilled({ kind, cols, cells, from, to }, row, col) {
  const isEnd = (row === from[0] && col === from[1]) || (row === to[0] && col === to[1]);
  return isEnd ? kind === "climb" : cells[row * cols + col] === 1;
}

/**
 * How many squares the brush reaches to each side. It grows once squares get too small to hit.
 * @param {Puzzle} puzzle
 */
export function reach({ rows, cols }) {
  return Math.floor(Math.max(rows, cols) / 60);
}

/**
 * Fills or empties a stroke from `a` to `b`.
 * @param {Puzzle} puzzle
 * @param {Square} a
 * @param {Square} b
 * @param {boolean} filled
 * @returns {Puzzle}
 */
export function paint(puzzle, a, b, filled) {
  const cells = puzzle.cells.slice();
  const radius = reach(puzzle);
  const steps = Math.max(1, distance(a, b));
  for (let step = 0; step <= steps; step++) {
    const row = Math.round(a[0] + ((b[0] - a[0]) * step) / steps);
    const col = Math.round(a[1] + ((b[1] - a[1]) * step) / steps);
    const [top, left] = clamp(puzzle, [row - radius, col - radius]);
    const [bottom, right] = clamp(puzzle, [row + radius, col + radius]);
    for (let line = top; line <= bottom; line++) {
      cells.fill(Number(filled), line * puzzle.cols + left, line * puzzle.cols + right + 1);
    }
  }
  return { ...puzzle, cells };
}

/**
 * Fills each cell with the given chance, and empties the rest.
 * @param {Puzzle} puzzle
 * @param {number} chance
 * @returns {Puzzle}
 */
export function scatter(puzzle, chance) {
  return restart({ ...puzzle, cells: puzzle.cells.map(() => Number(Math.random() < chance)) });
}

/**
 * Moves an end. A wall's grid cannot hold both ends in one cell, so there that move is ignored.
 * @param {Puzzle} puzzle
 * @param {"from" | "to"} end
 * @param {Square} square
 * @returns {Puzzle}
 */
export function place(puzzle, end, square) {
  const placed = restart({ ...puzzle, [end]: square });
  return puzzle.kind === "climb" && distance(placed.from, placed.to) === 0 ? puzzle : placed;
}

/**
 * Grows or crops at the top and the right, so that squares keep their names. An end on the top or
 * the right edge stays on it.
 * @param {Puzzle} puzzle
 * @param {number} rows
 * @param {number} cols
 * @returns {Puzzle}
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
  const maxJump = puzzle.maxJump === null ? null : Math.min(puzzle.maxJump, rows - 1);
  return restart({ ...puzzle, rows, cols, cells, maxJump, from: moved(puzzle.from), to: moved(puzzle.to) });
}

/**
 * Takes back every move of a game, if there is one.
 * @param {Puzzle} puzzle
 * @returns {Puzzle}
 */
export function restart(puzzle) {
  return { ...puzzle, moves: puzzle.moves && [] };
}
