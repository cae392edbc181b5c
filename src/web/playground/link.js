// A puzzle as the fragment of a URL: `puzzle=knight&from=7x0&to=0x7&size=8x8`.

import { example } from "./examples.js";
import { MAX_SIDE, isKind } from "./puzzle.js";

/** @import { Puzzle } from "./puzzle.js" */

/** @param {Puzzle} puzzle */
export function toFragment({ kind, rows, cols, cells, from, to, leap, maxJump, heat, moves }) {
  const fields = new URLSearchParams({ puzzle: kind, from: from.join("x"), to: to.join("x") });
  if (kind === "knight") fields.set("leap", leap.join("x"));
  if (maxJump !== null) fields.set("max_jump", String(maxJump));
  if (heat) fields.set("heat", "on");
  if (moves) fields.set("moves", moves.map((square) => square.join("x")).join("_"));
  if (cells.includes(1)) fields.set("cells", pack(cells));
  // Last, so that a link that was cut short lacks it and is not taken for another puzzle.
  fields.set("size", `${rows}x${cols}`);
  return fields.toString();
}

/**
 * Anyone can write a link, so every field is checked. A bad one throws an error that names it.
 * @param {string} fragment
 * @returns {Puzzle}
 */
export function fromFragment(fragment) {
  const fields = new URLSearchParams(fragment);
  const kind = fields.get("puzzle") ?? "knight";
  if (!isKind(kind)) throw bad("puzzle", kind);
  const size = fields.get("size");
  if (size === null && fields.has("from")) throw new Error("it ends too soon");
  if (size === null) return example(kind);

  const [rows, cols] = pair("size", size, MAX_SIDE, MAX_SIDE);
  if (rows === 0 || cols === 0) throw bad("size", size);
  /** @type {(name: string, text: string) => [number, number]} */
  const square = (name, text) => pair(name, text, rows - 1, cols - 1);
  const maxJump = fields.get("max_jump");
  const moves = fields.get("moves")?.split("_").filter(Boolean);
  return {
    kind,
    rows,
    cols,
    cells: unpack(fields.get("cells") ?? "", rows * cols),
    from: square("from", fields.get("from") ?? `${rows - 1}x0`),
    to: square("to", fields.get("to") ?? `0x${cols - 1}`),
    leap: pair("leap", fields.get("leap") ?? "1x2", MAX_SIDE, MAX_SIDE),
    maxJump: maxJump === null ? null : Math.min(whole("max_jump", maxJump, MAX_SIDE), rows - 1),
    heat: fields.has("heat"),
    moves: moves?.map((text) => square("moves", text)) ?? null,
  };
}

/**
 * @param {string} name
 * @param {string} text
 * @param {number} maxFirst
 * @param {number} maxSecond
 * @returns {[number, number]}
 */
function pair(name, text, maxFirst, maxSecond) {
  const [, first, second] = /^(\d+)x(\d+)$/.exec(text) ?? [];
  if (!(Number(first) <= maxFirst && Number(second) <= maxSecond)) throw bad(name, text);
  return [Number(first), Number(second)];
}

/**
 * @param {string} name
 * @param {string} text
 * @param {number} max
 */
function whole(name, text, max) {
  if (!/^\d+$/.test(text) || Number(text) > max) throw bad(name, text);
  return Number(text);
}

/**
 * @param {string} name
 * @param {string} text
 */
function bad(name, text) {
  return new Error(`“${text.slice(0, 60)}” is not a valid value for ${name}`);
}

const DIGITS = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789-_";
const CELLS_PER_DIGIT = 6;

/** @param {Uint8Array} cells */
function pack(cells) {
  let text = "";
  const last = cells.lastIndexOf(1);
  for (let start = 0; start <= last; start += CELLS_PER_DIGIT) {
    const group = cells.subarray(start, start + CELLS_PER_DIGIT);
    text += DIGITS[group.reduce((digit, cell, bit) => digit | (cell << bit), 0)];
  }
  return text;
}

/**
 * @param {string} text
 * @param {number} length
 */
function unpack(text, length) {
  if (!/^[\w-]*$/.test(text)) throw bad("cells", text);
  return Uint8Array.from({ length }, (_, index) => {
    const digit = DIGITS.indexOf(text[Math.floor(index / CELLS_PER_DIGIT)] ?? "A");
    return (digit >> (index % CELLS_PER_DIGIT)) & 1;
  });
}
