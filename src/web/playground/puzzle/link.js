// A puzzle as the fragment of a URL: `v=2&puzzle=knight&mode=build&size=8x8&from=7x0&to=0x7&end=1`.
//
// People keep links, so a field never changes its meaning. Version 1 has neither `v` nor `end`.

import { Cell, hasCell, makeCells, memoize } from "./cells.js";
import { example } from "./examples.js";
import { MAX_TILES, fromBitmap, fromRuns, toBitmap, toRuns } from "./packing.js";
import { readFen } from "./position.js";
import { KINDS, LEVELS, MODES, blank, isBoard, maxSideOf } from "./puzzle.js";
import { CORNER_RULES, DEFAULT_TERRAIN, MATERIALS, MAX_COST } from "./terrain.js";

/** @import { Puzzle } from "./puzzle.js" */

const VERSION = "2";
const BITMAPS = { cells: Cell.FILLED, avoid: Cell.AVOIDED, occupied: Cell.OCCUPIED, stars: Cell.STAR };

const BLOCKED = "x";
const NO_DATA = "nan";

export const toFragment = memoize((/** @type {Puzzle} */ puzzle) => {
  const { kind, rows, cols, cells, maxJump, fen } = puzzle;
  const fields = {
    v: VERSION,
    puzzle: kind,
    mode: puzzle.mode,
    day: puzzle.day,
    level: puzzle.level,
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
    ...Object.fromEntries(Object.entries(BITMAPS).map(([name, cell]) => [name, toBitmap(cells, cell)])),
    ...(kind === "terrain" && terrainFields(puzzle)),
    // Last, so that a link that was cut short lacks it and is not taken for another puzzle.
    end: "1",
  };
  return Object.entries(fields)
    .flatMap(([name, value]) => (value ? `${name}=${value}` : []))
    .join("&");
});

/** @param {Puzzle} puzzle */
function terrainFields({ cells, terrain }) {
  return {
    directions: String(terrain.directions),
    cut_corners: terrain.cutCorners,
    budget: String(terrain.budget),
    ids: terrain.ids?.map((id) => id ?? NO_DATA).join("_"),
    costs: terrain.costs.map((cost) => cost ?? BLOCKED).join("_"),
    tiles: toRuns(cells),
  };
}

/**
 * Anyone can write a link, so every field is checked. A bad one throws an error that names it.
 * @param {string} fragment
 * @returns {Puzzle}
 */
export function fromFragment(fragment) {
  const fields = new URLSearchParams(mend(fragment));
  const version = fields.get("v");
  const size = fields.get("size");
  const isBare = [...fields.keys()].every((name) => name === "puzzle");
  if (version === null ? size === null && !isBare : fields.get("end") !== "1") throw new Error("it ends too soon");
  if (version !== null && version !== VERSION) throw new Error("it was made by a later release");
  const kind = oneOf("puzzle", fields.get("puzzle") ?? "knight", KINDS);
  if (size === null) return example(kind);

  const maxSide = maxSideOf(kind);
  const [rows, cols] = pair("size", size, maxSide, maxSide);
  if (rows === 0 || cols === 0) throw bad("size", size);
  /** @type {(name: string, text: string) => [number, number]} */
  const square = (name, text) => pair(name, text, rows - 1, cols - 1);
  const placed = {
    ...blank(kind, rows, cols),
    from: square("from", fields.get("from") ?? `${rows - 1}x0`),
    to: square("to", fields.get("to") ?? `0x${cols - 1}`),
  };
  if (kind === "terrain") return withTerrain(placed, fields);

  const maxJump = fields.get("max_jump");
  const fen = fields.get("fen");
  const day = fields.get("day");
  const level = fields.get("level");
  if (fen !== null && (!isBoard(placed) || size !== "8x8")) throw new Error("a position needs a board of 8×8");
  if (day !== null && !/^\d{4}-\d\d-\d\d$/.test(day)) throw bad("day", day);
  const cells = readBitmaps(fields, placed);
  const moves = fields.get("moves")?.split("_").filter(Boolean);
  return {
    ...placed,
    mode: oneOf("mode", fields.get("mode") ?? (moves ? "try" : "build"), MODES),
    cells,
    anyEnd: fields.has("any_end") && hasCell(cells, Cell.STAR),
    leap: pair("leap", fields.get("leap") ?? "1x2", maxSide, maxSide),
    maxJump: maxJump === null ? null : Math.min(whole("max_jump", maxJump, maxSide), rows - 1),
    fen: fen === null ? null : readFen(fen.replaceAll("-", "/").replace("_", " ")),
    avoidAttacked: fields.has("avoid_attacked"),
    heat: fields.has("heat"),
    moves: moves?.map((text) => square("moves", text)) ?? [],
    day,
    level: level === null ? null : oneOf("level", level, LEVELS),
  };
}

/**
 * @param {Puzzle} puzzle
 * @param {URLSearchParams} fields
 * @returns {Puzzle}
 */
function withTerrain(puzzle, fields) {
  const { rows, cols } = puzzle;
  const idList = fields.get("ids");
  const ids = idList?.split("_").map(tileId) ?? null;
  if (idList && ids && (ids.length > MAX_TILES || new Set(ids).size < ids.length)) throw bad("ids", idList);
  const costList = fields.get("costs");
  const costs = costList?.split("_").map((text) => (text === BLOCKED ? null : amount("costs", text)));
  const terrain = {
    ids,
    costs: costs ?? DEFAULT_TERRAIN.costs,
    directions: /** @type {4 | 8} */ (Number(oneOf("directions", fields.get("directions") ?? "4", ["4", "8"]))),
    cutCorners: oneOf("cut_corners", fields.get("cut_corners") ?? DEFAULT_TERRAIN.cutCorners, CORNER_RULES),
    budget: amount("budget", fields.get("budget") ?? String(DEFAULT_TERRAIN.budget)),
  };
  if (terrain.costs.length !== (ids ?? MATERIALS).length) throw bad("costs", costList ?? "");
  const runs = fields.get("tiles") ?? `a${rows * cols}`;
  const tiles = fromRuns(runs, rows * cols, terrain.costs.length);
  if (!tiles) throw bad("tiles", runs);
  return { ...puzzle, terrain, cells: makeCells(puzzle, (row, col) => tiles[row * cols + col] ?? 0) };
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
 * @param {Puzzle} puzzle
 */
function readBitmaps(fields, puzzle) {
  const length = puzzle.rows * puzzle.cols;
  const cells = new Uint8Array(length);
  for (const [name, cell] of Object.entries(isBoard(puzzle) ? BITMAPS : { cells: Cell.FILLED })) {
    const text = fields.get(name) ?? "";
    const indices = fromBitmap(text);
    if (!indices) throw bad(name, text);
    // Version 1 ends with its size, so this is how a cut there shows.
    if (indices.some((index) => index >= length)) throw new Error("its drawing is larger than its size");
    for (const index of indices) cells[index] = cell;
  }
  return makeCells(puzzle, (row, col) => cells[row * puzzle.cols + col] ?? Cell.EMPTY);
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
 * A cost or a budget, which may have decimals.
 * @param {string} name
 * @param {string} text
 */
function amount(name, text) {
  if (!/^\d/.test(text) || !(Number(text) <= MAX_COST)) throw bad(name, text);
  return Number(text);
}

/** @param {string} text */
function tileId(text) {
  if (text === NO_DATA) return null;
  if (!/^-?\d{1,10}(\.\d+)?(e-\d+)?$/.test(text)) throw bad("ids", text);
  return Number(text);
}

/**
 * @param {string} name
 * @param {string} text
 */
function bad(name, text) {
  return new Error(`“${text.slice(0, 60)}” is not a valid value for ${name}`);
}
