// A puzzle as the fragment of a URL: `v=2&puzzle=knight&mode=build&size=8x8&from=7x0&to=0x7&end=1`.
//
// People keep links, so a field never changes its meaning. Version 1 has neither `v` nor `end`.

import { pack, unpack } from "./bitmap.js";
import { example } from "./examples.js";
import { readFen } from "./position.js";
import { Cell, KINDS, MAX_SIDE, MODES, blank } from "./puzzle.js";

/** @import { Puzzle } from "./puzzle.js" */

const VERSION = "2";
const BITMAPS = { cells: Cell.FILLED, avoid: Cell.AVOIDED, occupied: Cell.OCCUPIED, stars: Cell.STAR };

/** @param {Puzzle} puzzle */
export function toFragment(puzzle) {
  const { kind, rows, cols, cells, maxJump, fen } = puzzle;
  const fields = {
    v: VERSION,
    puzzle: kind,
    mode: puzzle.mode,
    day: puzzle.day,
    size: `${rows}x${cols}`,
    from: puzzle.from.join("x"),
    to: puzzle.to.join("x"),
    any_end: puzzle.anyEnd && "on",
    leap: kind === "knight" && puzzle.leap.join("x"),
    max_jump: maxJump?.toString(),
    fen: fen?.replaceAll("/", "-").replace(" ", "_"),
    avoid_attacked: puzzle.avoidAttacked && "on",
    heat: puzzle.heat && "on",
    moves: puzzle.moves.map((square) => square.join("x")).join("_"),
    ...Object.fromEntries(Object.entries(BITMAPS).map(([name, cell]) => [name, pack(cells, cell)])),
    // Last, so that a link that was cut short lacks it and is not taken for another puzzle.
    end: "1",
  };
  return Object.entries(fields)
    .flatMap(([name, value]) => (value ? `${name}=${value}` : []))
    .join("&");
}

/**
 * Anyone can write a link, so every field is checked. A bad one throws an error that names it.
 * @param {string} fragment
 * @returns {Puzzle}
 */
export function fromFragment(fragment) {
  const fields = new URLSearchParams(mend(fragment));
  const [version, size] = [fields.get("v"), fields.get("size")];
  const isBare = [...fields.keys()].every((name) => name === "puzzle");
  if (version === null ? size === null && !isBare : fields.get("end") !== "1") throw new Error("it ends too soon");
  if (version !== null && version !== VERSION) throw new Error("it was made by a later release");
  const kind = oneOf("puzzle", fields.get("puzzle") ?? "knight", KINDS);
  if (size === null) return example(kind);

  const [rows, cols] = pair("size", size, MAX_SIDE, MAX_SIDE);
  if (rows === 0 || cols === 0) throw bad("size", size);
  /** @type {(name: string, text: string) => [number, number]} */
  const square = (name, text) => pair(name, text, rows - 1, cols - 1);
  const [maxJump, fen, day] = [fields.get("max_jump"), fields.get("fen"), fields.get("day")];
  if (fen !== null && (kind === "climb" || size !== "8x8")) throw new Error("a position needs a board of 8×8");
  if (day !== null && !/^\d{4}-\d\d-\d\d$/.test(day)) throw bad("day", day);
  const cells = readCells(fields, rows * cols, kind === "climb" ? { cells: Cell.FILLED } : BITMAPS);
  const moves = fields.get("moves")?.split("_").filter(Boolean);
  return {
    ...blank(kind, rows, cols),
    mode: oneOf("mode", fields.get("mode") ?? (moves ? "try" : "build"), MODES),
    cells,
    from: square("from", fields.get("from") ?? `${rows - 1}x0`),
    to: square("to", fields.get("to") ?? `0x${cols - 1}`),
    anyEnd: fields.has("any_end") && cells.includes(Cell.STAR),
    leap: pair("leap", fields.get("leap") ?? "1x2", MAX_SIDE, MAX_SIDE),
    maxJump: maxJump === null ? null : Math.min(whole("max_jump", maxJump, MAX_SIDE), rows - 1),
    fen: fen === null ? null : readFen(fen.replaceAll("-", "/").replace("_", " ")),
    avoidAttacked: fields.has("avoid_attacked"),
    heat: fields.has("heat"),
    moves: moves?.map((text) => square("moves", text)) ?? [],
    day,
  };
}

/**
 * Undoes what mail and chat programs do to a link: they escape it, or take in the punctuation after it.
 * @param {string} fragment
 */
function mend(fragment) {
  return fragment
    .replace(/%(25)*3D/gi, "=")
    .replace(/(&|%(25)*26)(amp(;|%(25)*3B))*/gi, "&")
    .replace(/[.,;)]{1,3}$/, "");
}

/**
 * @param {URLSearchParams} fields
 * @param {number} length
 * @param {Record<string, number>} bitmaps
 */
function readCells(fields, length, bitmaps) {
  const cells = new Uint8Array(length);
  for (const [name, cell] of Object.entries(bitmaps)) {
    const text = fields.get(name) ?? "";
    const indices = unpack(text);
    if (!indices) throw bad(name, text);
    // Version 1 ends with its size, so this is how a cut there shows.
    if (indices.some((index) => index >= length)) throw new Error("its drawing is larger than its size");
    for (const index of indices) cells[index] = cell;
  }
  return cells;
}

/**
 * @template {string} T
 * @param {string} name
 * @param {string} text
 * @param {readonly T[]} values
 */
function oneOf(name, text, values) {
  const found = values.find((value) => value === text);
  if (!found) throw bad(name, text);
  return found;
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
