// What is on each square of a grid.
//
// A row never changes, and an edit shares every row that it leaves alone. So work that is memoized
// for a row, such as its text or its pixels, is done again only for the rows that an edit touched.

/** @import { Square } from "../service/api.js" */

/** @typedef {Uint16Array[]} Cells A `Cell` for each square, in rows. */

/**
 * `FILLED` is an obstacle on a board, and a foothold on a wall. Only a board has the three after it.
 * Terrain has nothing but its tiles, which count up from `FIRST_TILE`.
 */
export const Cell = { EMPTY: 0, FILLED: 1, AVOIDED: 2, OCCUPIED: 3, STAR: 4, FIRST_TILE: 5 };

/**
 * @param {{ rows: number, cols: number }} size
 * @param {(row: number, col: number) => number} cellOf
 * @returns {Cells}
 */
export function makeCells({ rows, cols }, cellOf) {
  return Array.from({ length: rows }, (_, row) => new Uint16Array(cols).map((_zero, col) => cellOf(row, col)));
}

/**
 * The same cells, with `cell` on each of `squares`.
 * @param {Cells} cells
 * @param {Square[]} squares
 * @param {number} cell
 */
export function withCell(cells, squares, cell) {
  const changed = [...cells];
  for (const [row, col] of squares) {
    const line = changed[row];
    if (!line || line[col] === cell) continue;
    const own = line === cells[row] ? line.slice() : line;
    own[col] = cell;
    changed[row] = own;
  }
  return changed;
}

/**
 * The squares that have `cell`, row by row.
 * @param {Cells} cells
 * @param {number} cell
 */
export function findCell(cells, cell) {
  /** @type {Square[]} */
  const squares = [];
  cells.forEach((line, row) => {
    if (cellsIn(line).has(cell)) line.forEach((other, col) => other === cell && squares.push([row, col]));
  });
  return squares;
}

/**
 * @param {Cells} cells
 * @param {number} cell
 */
export function hasCell(cells, cell) {
  return cells.some((line) => cellsIn(line).has(cell));
}

const cellsIn = memoize((/** @type {Uint16Array} */ line) => new Set(line));

/**
 * Makes a function of a value that never changes run once for each.
 * @template {object} K
 * @template V
 * @param {(key: K) => V} compute
 * @returns {(key: K) => V}
 */
export function memoize(compute) {
  const results = new WeakMap();
  return (key) => {
    if (!results.has(key)) results.set(key, compute(key));
    return results.get(key);
  };
}
