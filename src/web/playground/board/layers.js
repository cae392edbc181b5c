// Pictures with one pixel a square, which the canvas scales up: 90,000 squares cost it one call.
// They are kept from frame to frame, and only what has changed is painted again.

import { Cell, memoize } from "../puzzle/cells.js";
import { isSame } from "../puzzle/puzzle.js";
import { colorsOfCells, heatScale, pixelOf } from "./colors.js";

/** @import { Cells } from "../puzzle/cells.js" */
/** @import { Puzzle } from "../puzzle/puzzle.js" */
/** @import { HeatMap } from "../service/api.js" */
/** @import { Outcome } from "../service/solve.js" */
/** @import { Theme } from "./colors.js" */

/** Translucent white, which lightens any terrain. */
const IN_RANGE = "#ffffff55";

/** The colour of each square. */
export class Ground {
  #canvas = document.createElement("canvas");

  /** @type {Cells} */
  #painted = [];

  /** @type {unknown} All else that the pixels depend on. */
  #look;

  /**
   * @param {Puzzle} puzzle
   * @param {Cells} cells
   * @param {Theme} theme
   * @param {boolean} isChequered
   */
  paint(puzzle, cells, theme, isChequered) {
    const { rows, cols } = puzzle;
    const colors = colorsOfCells(puzzle, theme);
    const darkColor = isChequered ? theme.darkSquare : theme.lightSquare;
    const look = { rows, cols, colors, darkColor };
    if (!isSame(look, this.#look)) {
      Object.assign(this.#canvas, { width: cols, height: rows });
      this.#painted = [];
      this.#look = look;
    }
    const pen = this.#canvas.getContext("2d");
    const image = new ImageData(cols, 1);
    const pixels = new Uint32Array(image.data.buffer);
    const paints = colors.map(pixelOf);
    const dark = pixelOf(darkColor);
    cells.forEach((line, row) => {
      if (line === this.#painted[row]) return;
      line.forEach((cell, col) => {
        const isPlain = cell === Cell.EMPTY || cell === Cell.STAR;
        pixels[col] = isPlain && (rows - row + col) % 2 ? dark : (paints[cell] ?? dark);
      });
      pen?.putImageData(image, 0, row);
    });
    this.#painted = cells;
    return this.#canvas;
  }
}

export const heatLayer = memoize((/** @type {HeatMap} */ { map, max }) => {
  const scale = heatScale(max);
  const cols = map[0]?.length ?? 0;
  return layer(map.length, cols, (pixels) => {
    map.forEach((values, row) => {
      values.forEach((value, col) => (pixels[row * cols + col] = value === null ? 0 : (scale[value] ?? 0)));
    });
  });
});

/** A turn's range: a tint, and its edge in units of squares. */
export const rangeLayer = memoize((/** @type {Outcome} */ { puzzle: { rows, cols }, range = new Map() }) => {
  const edge = new Path2D();
  /** @type {(x: number, y: number, across: number, down: number) => void} */
  const addSide = (x, y, across, down) => {
    edge.moveTo(x, y);
    edge.lineTo(x + across, y + down);
  };
  const pixel = pixelOf(IN_RANGE);
  const tint = layer(rows, cols, (pixels) => {
    for (const index of range.keys()) {
      pixels[index] = pixel;
      const row = Math.floor(index / cols);
      const col = index % cols;
      if (!range.has(index - cols)) addSide(col, row, 1, 0);
      if (!range.has(index + cols)) addSide(col, row + 1, 1, 0);
      if (col === 0 || !range.has(index - 1)) addSide(col, row, 0, 1);
      if (col === cols - 1 || !range.has(index + 1)) addSide(col + 1, row, 0, 1);
    }
  });
  return { tint, edge };
});

/**
 * @param {number} rows
 * @param {number} cols
 * @param {(pixels: Uint32Array) => void} paint
 */
function layer(rows, cols, paint) {
  const image = new ImageData(cols, rows);
  paint(new Uint32Array(image.data.buffer));
  const canvas = Object.assign(document.createElement("canvas"), { width: cols, height: rows });
  canvas.getContext("2d")?.putImageData(image, 0, 0);
  return canvas;
}
