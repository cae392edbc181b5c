// Reads a file of terrain as the service does: rows of numbers, rows of characters, or a Moving AI map.

import { Cell, makeCells } from "./cells.js";
import { readNumbers } from "./csv.js";
import { MAX_TILES } from "./packing.js";
import { blank, cellAt, isSameGrid, maxSideOf } from "./puzzle.js";
import { DEFAULT_TERRAIN, MARKS, costOf } from "./terrain.js";

/** @import { Square } from "../service/api.js" */
/** @import { Line } from "./csv.js" */
/** @import { Puzzle } from "./puzzle.js" */
/** @import { Terrain } from "./terrain.js" */

/** The characters that stand for each of the `MATERIALS` in a Moving AI map. */
const MOVING_AI_MARKS = [".G", "S", "T", "W", "@O#"];

/** @type {Terrain} The benchmark's rules, so that a walk costs what its scenarios say. */
const MOVING_AI_TERRAIN = { ...DEFAULT_TERRAIN, costs: [1, 1, null, null, null], directions: 8 };

/**
 * A fault throws an error that names it and its line.
 * @param {string} text
 * @returns {Puzzle}
 */
export function readMap(text) {
  const lines = text.split(/\r*\n|\r/).map((line, index) => ({ number: index + 1, text: line }));
  while (lines.at(-1)?.text.trim() === "") lines.pop();
  lines.splice(
    0,
    lines.findIndex((line) => line.text !== ""),
  );
  if (lines.length === 0) throw new Error("it is empty");
  if (/^\s*(<[?a-z]|\{\s*")/.test(text)) throw new Error("it is XML or JSON, as an editor's own files are");
  if (/^\s*type\s/.test(text)) return readMovingAi(lines);
  const numbers = readNumbers(lines);
  if (numbers) return fromIds(numbers);
  if (/^\d/.test(lines[0]?.text ?? "")) return fromIds(readCharacters(lines, [..."0123456789"]));
  return toPuzzle(readCharacters(lines, [...MARKS]), DEFAULT_TERRAIN);
}

/**
 * Gives a new export of a map what the visitor had set on the old one. Any other map stays as it is.
 * @param {Puzzle} map
 * @param {Puzzle} old
 * @param {boolean} isSameFile Only this shows that a map of characters is the same, since all have the same tiles.
 * @returns {Puzzle}
 */
export function withSettingsOf(map, old, isSameFile) {
  const [{ ids }, oldIds] = [map.terrain, old.terrain.ids];
  const isSameSize = isSameGrid(map, old);
  /** @param {Terrain} terrain */
  const withTerrain = (terrain) => {
    const next = withEnds({ ...map, terrain });
    const isOpen = (/** @type {Square} */ end) => isSameSize && costOf(terrain, cellAt(next, ...end)) !== null;
    return { ...next, from: isOpen(old.from) ? old.from : next.from, to: isOpen(old.to) ? old.to : next.to };
  };
  if (!ids || !oldIds) return !ids && !oldIds && isSameFile && isSameSize ? withTerrain(old.terrain) : map;
  const known = ids.map((id) => (oldIds.includes(id) ? oldIds : oldIds.map(plainTile)).indexOf(id));
  if (!isSameSize && known.filter((tile) => tile >= 0).length <= ids.length / 2) return map;
  const costs = known.map((tile, own) => (tile < 0 ? map.terrain.costs[own] : old.terrain.costs[tile]) ?? null);
  return withTerrain({ ...old.terrain, ids, costs });
}

/** @param {Line[]} lines */
function readMovingAi(lines) {
  const headerLength = lines.findIndex((line) => line.text.trim() === "map") + 1;
  const header = lines
    .slice(0, headerLength)
    .map((line) => line.text)
    .join(" ");
  const [height, width] = [/height\s+(\d+)/, /width\s+(\d+)/].map((field) => field.exec(header)?.[1]);
  if (!height || !width || !/^\s*type\s+octile(\s+(height|width)\s+\d+){2}\s+map\s*$/.test(header)) {
    throw new Error("its first four lines must be “type octile”, the height, the width and “map”");
  }
  const grid = readCharacters(lines.slice(headerLength), MOVING_AI_MARKS);
  const size = `${grid.length} rows of ${grid[0]?.length ?? 0}`;
  const promised = `${Number(height)} rows of ${Number(width)}`;
  if (size !== promised || grid.length === 0) throw new Error(`its header says ${promised}, and it has ${size}`);
  return toPuzzle(grid, MOVING_AI_TERRAIN);
}

/**
 * Each character's place among the `marks`.
 * @param {Line[]} lines
 * @param {string[]} marks
 */
function readCharacters(lines, marks) {
  const cols = lines[0]?.text.length ?? 0;
  return lines.map(({ number, text }) => {
    const row = Array.from(text, (character) => marks.findIndex((mark) => mark.includes(character)));
    if (row.includes(-1)) throw new Error(`line ${number} has “${[...text][row.indexOf(-1)]}”, which is no tile`);
    if (row.length !== cols) throw new Error(`line ${number} is ${row.length} wide, and the first row is ${cols}`);
    return row;
  });
}

/**
 * A file does not say what its tiles mean, so each costs 1.
 * @param {(number | null)[][]} numbers
 */
function fromIds(numbers) {
  const grid = numbers.map((row) => row.map(plainTile));
  const ids = [...new Set(grid.flat())].sort((a, b) => (a ?? Infinity) - (b ?? Infinity));
  if (ids.length > MAX_TILES) throw new Error(`it has ${ids.length} different tiles, and this page takes ${MAX_TILES}`);
  const places = new Map(ids.map((id, tile) => [id, tile]));
  const tiles = grid.map((row) => row.map((id) => places.get(id) ?? 0));
  return toPuzzle(tiles, { ...DEFAULT_TERRAIN, ids, costs: ids.map((id) => (id === null ? null : 1)) });
}

/**
 * Tiled marks a flipped tile in the top 4 of 32 bits. A small negative number, such as -1, is no flipped tile.
 * @param {number | null} id
 */
function plainTile(id) {
  return id !== null && Number.isInteger(id) && (id & (2 ** 27)) === 0 ? id & (2 ** 28 - 1) : id;
}

/**
 * @param {number[][]} tiles
 * @param {Terrain} terrain
 */
function toPuzzle(tiles, terrain) {
  const [rows, cols, most] = [tiles.length, tiles[0]?.length ?? 0, maxSideOf("terrain")];
  if (rows > most || cols > most)
    throw new Error(`it is ${rows} × ${cols}, and this page takes up to ${most} × ${most}`);
  const cells = makeCells({ rows, cols }, (row, col) => Cell.FIRST_TILE + (tiles[row]?.[col] ?? 0));
  return withEnds({ ...blank("terrain", rows, cols), cells, terrain });
}

/**
 * The walk goes from the bottom left of what can be stood on to its top right.
 * @param {Puzzle} puzzle
 * @returns {Puzzle}
 */
function withEnds(puzzle) {
  const { cells, terrain } = puzzle;
  /** @type {Square[]} */
  const firstInRows = [];
  /** @type {Square[]} */
  const lastInRows = [];
  cells.forEach((line, row) => {
    const open = Array.from(line, (cell) => costOf(terrain, cell) !== null);
    if (!open.includes(true)) return;
    firstInRows.push([row, open.indexOf(true)]);
    lastInRows.push([row, open.lastIndexOf(true)]);
  });
  return { ...puzzle, from: firstInRows.at(-1) ?? puzzle.from, to: lastInRows[0] ?? puzzle.to };
}
