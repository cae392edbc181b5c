// Reads a file of terrain: a Moving AI map, or a layer that Tiled saved as CSV.

import { Cell, makeCells } from "./cells.js";
import { MAX_TILES } from "./packing.js";
import { blank, maxSideOf } from "./puzzle.js";
import { DEFAULT_TERRAIN, MATERIALS, costOf } from "./terrain.js";

/** @import { Square } from "../service/api.js" */
/** @import { Puzzle } from "./puzzle.js" */
/** @import { Terrain } from "./terrain.js" */

/** @typedef {{ number: number, text: string }} Line */

/** @type {Record<string, (typeof MATERIALS)[number]>} */
const MOVING_AI_MARKS = { ".": "grass", G: "grass", S: "road", T: "forest", W: "water", "@": "wall", O: "wall" };

/** @type {Terrain} The benchmark's rules, so that a walk costs what its scenarios say. */
const MOVING_AI_TERRAIN = { ...DEFAULT_TERRAIN, costs: [1, 1, null, null, null], directions: 8 };

/**
 * A fault throws an error that names it and its line.
 * @param {string} text
 * @returns {Puzzle}
 */
export function readMap(text) {
  const lines = text
    .split(/\r\n?|\n/)
    .map((line, index) => ({ number: index + 1, text: line.trim() }))
    .filter((line) => line.text);
  if (lines.length === 0) throw new Error("it is empty");
  return /^type\s/.test(lines[0]?.text ?? "") ? readMovingAi(lines) : readCsv(lines);
}

/** @param {Line[]} lines */
function readMovingAi(lines) {
  const header = lines.slice(0, 4).map((line) => line.text);
  const [, height, width] = /^type\s+octile height\s+(\d+) width\s+(\d+) map$/.exec(header.join(" ")) ?? [];
  if (!height) throw new Error("its first four lines must be “type octile”, the height, the width and “map”");
  const grid = readRows(lines.slice(4), "", (mark) => {
    const material = MOVING_AI_MARKS[mark];
    return material && MATERIALS.indexOf(material);
  });
  const size = `${grid.length} rows of ${grid[0]?.length ?? 0}`;
  const promised = `${Number(height)} rows of ${Number(width)}`;
  if (size !== promised || grid.length === 0) throw new Error(`its header says ${promised}, and it has ${size}`);
  return toPuzzle(grid, MOVING_AI_TERRAIN);
}

/**
 * A file does not say what its tiles mean, so each costs 1.
 * @param {Line[]} lines
 */
function readCsv(lines) {
  const unclosed = lines.map((line) => ({ ...line, text: line.text.replace(/[,;]+$/, "") }));
  const grid = readRows(unclosed, /\s*[,;]\s*|\s+/, (id) => (/^-?\d{1,10}$/.test(id) ? Number(id) : undefined));
  const ids = [...new Set(grid.flat())].sort((a, b) => a - b);
  if (ids.length > MAX_TILES) throw new Error(`it has ${ids.length} different tiles, and this page takes ${MAX_TILES}`);
  const places = new Map(ids.map((id, tile) => [id, tile]));
  const tiles = grid.map((row) => row.map((id) => places.get(id) ?? 0));
  return toPuzzle(tiles, { ...DEFAULT_TERRAIN, ids, costs: ids.map(() => 1) });
}

/**
 * @param {Line[]} lines
 * @param {string | RegExp} separator
 * @param {(text: string) => number | undefined} readTile
 */
function readRows(lines, separator, readTile) {
  const cols = lines[0]?.text.split(separator).length ?? 0;
  const most = maxSideOf("terrain");
  if (lines.length > most || cols > most) {
    throw new Error(`it is ${lines.length} × ${cols}, and this page takes up to ${most} × ${most}`);
  }
  return lines.map(({ number, text }) => {
    const row = text.split(separator).map((part) => {
      const tile = readTile(part);
      if (tile === undefined) throw new Error(`line ${number} has “${part.slice(0, 20)}”, which is no tile`);
      return tile;
    });
    if (row.length !== cols) throw new Error(`line ${number} is ${row.length} wide, and the first row is ${cols}`);
    return row;
  });
}

/**
 * The walk goes from the bottom left of what can be stood on to its top right.
 * @param {number[][]} tiles
 * @param {Terrain} terrain
 * @returns {Puzzle}
 */
function toPuzzle(tiles, terrain) {
  const puzzle = blank("terrain", tiles.length, tiles[0]?.length ?? 0);
  const cells = makeCells(puzzle, (row, col) => Cell.FIRST_TILE + (tiles[row]?.[col] ?? 0));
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
  return { ...puzzle, cells, terrain, from: firstInRows.at(-1) ?? puzzle.from, to: lastInRows[0] ?? puzzle.to };
}
