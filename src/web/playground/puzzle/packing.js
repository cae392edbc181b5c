// A grid's cells as text for a URL, in two forms.
//
// A bitmap says which squares hold one sort of cell: a bit a square, and six bits a character.
// Runs give each tile of terrain as a letter and how often it repeats: `a3bc2` is tiles 0, 0, 0, 1, 2, 2.

import { Cell, findCell, memoize } from "./cells.js";

/** @import { Cells } from "./cells.js" */

const DIGITS = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789-_";
const BITS = 6;

/** A tile past `z` has a capital before its letter, which counts whole alphabets. */
const LETTERS = 26;
export const MAX_TILES = LETTERS * LETTERS;

/**
 * @param {Cells} cells
 * @param {number} cell
 */
export function toBitmap(cells, cell) {
  const cols = cells[0]?.length ?? 0;
  /** @type {number[]} */
  const digits = [];
  for (const [row, col] of findCell(cells, cell)) {
    const index = row * cols + col;
    const place = Math.floor(index / BITS);
    digits[place] = (digits[place] ?? 0) | (1 << (index % BITS));
  }
  return Array.from(digits, (digit) => DIGITS[digit ?? 0]).join("");
}

/**
 * The index of each square that is set, or `undefined` if the text is no bitmap.
 * @param {string} text
 */
export function fromBitmap(text) {
  if (!/^[\w-]*$/.test(text)) return undefined;
  const indices = [];
  for (let place = 0; place < text.length; place++) {
    const digit = DIGITS.indexOf(text.charAt(place));
    for (let bit = 0; bit < BITS; bit++) if ((digit >> bit) & 1) indices.push(place * BITS + bit);
  }
  return indices;
}

/** @param {Cells} cells */
export function toRuns(cells) {
  return cells.map(runsOf).join("");
}

const runsOf = memoize((/** @type {Uint16Array} */ line) => {
  let text = "";
  let count = 0;
  line.forEach((cell, col) => {
    count++;
    if (line[col + 1] === cell) return;
    const tile = cell - Cell.FIRST_TILE;
    if (tile >= LETTERS) text += DIGITS.charAt(Math.floor(tile / LETTERS));
    text += DIGITS.charAt(LETTERS + (tile % LETTERS)) + (count > 1 ? count : "");
    count = 0;
  });
  return text;
});

/**
 * Each square's cell, or `undefined` unless the text is runs of known tiles that fill the grid exactly.
 * @param {string} text
 * @param {number} squareCount
 * @param {number} tileCount
 */
export function fromRuns(text, squareCount, tileCount) {
  const cells = new Uint16Array(squareCount);
  let filled = 0;
  for (const [, capital, letter, digits] of text.matchAll(/([A-Z])?([a-z])(\d+)?|./gs)) {
    if (!letter) return undefined;
    const tile = DIGITS.indexOf(capital ?? "A") * LETTERS + DIGITS.indexOf(letter) - LETTERS;
    if (tile >= tileCount) return undefined;
    const count = Number(digits ?? 1);
    cells.fill(Cell.FIRST_TILE + tile, filled, filled + count);
    filled += count;
  }
  return filled === squareCount ? cells : undefined;
}
