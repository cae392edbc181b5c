// Draws the squares: their colours, their coordinates and the heat map.

import { heatScale, inkOnHeat, pixelOf } from "./colors.js";
import { fileName, hasNames, isFilled } from "./puzzle.js";

/** @import { HeatMap } from "./api.js" */
/** @import { Surface } from "./draw.js" */
/** @import { Puzzle } from "./puzzle.js" */

// The least size, in CSS pixels, of a square that has a text, or an edge to be seen.
const MIN_LABELLED_SQUARE = 20;
const MIN_CHEQUERED_SQUARE = 6;

/**
 * @param {Surface} surface
 * @param {Puzzle} puzzle
 * @param {HeatMap} [heat]
 */
export function drawGrid(surface, puzzle, heat) {
  fillSquares(surface, puzzle, heat);
  if (surface.unit < MIN_LABELLED_SQUARE) return;
  if (heat) writeHeat(surface, heat);
  writeCoordinates(surface, puzzle, heat);
}

/**
 * One pixel a square, scaled up: 90,000 squares cost one call to the canvas.
 * @param {Surface} surface
 * @param {Puzzle} puzzle
 * @param {HeatMap} [heat]
 */
function fillSquares({ pen, theme, width, height, unit, squareWidth, squareHeight }, puzzle, heat) {
  const { kind, rows, cols } = puzzle;
  const light = pixelOf(theme.lightSquare);
  const dark = kind !== "climb" && unit >= MIN_CHEQUERED_SQUARE ? pixelOf(theme.darkSquare) : light;
  const filled = pixelOf(kind === "climb" ? theme.foothold : theme.obstacle);
  const scale = heatScale(heat?.max ?? 0);

  const image = new ImageData(cols, rows);
  const pixels = new Uint32Array(image.data.buffer);
  for (let row = 0; row < rows; row++) {
    for (let col = 0; col < cols; col++) {
      const value = heat?.map[row]?.[col];
      const plain = isFilled(puzzle, row, col) ? filled : (rows - row + col) % 2 ? dark : light;
      pixels[row * cols + col] = typeof value === "number" ? (scale[value] ?? plain) : plain;
    }
  }
  const small = new OffscreenCanvas(cols, rows);
  small.getContext("2d")?.putImageData(image, 0, 0);
  pen.imageSmoothingEnabled = false;
  pen.drawImage(small, 0, 0, width, height);

  if (kind !== "climb" || unit < MIN_CHEQUERED_SQUARE) return;
  pen.fillStyle = theme.darkSquare;
  for (let row = 1; row < rows; row++) pen.fillRect(0, Math.round(row * squareHeight), width, 1);
  for (let col = 1; col < cols; col++) pen.fillRect(Math.round(col * squareWidth), 0, 1, height);
}

/**
 * @param {Surface} surface
 * @param {HeatMap} heat
 */
function writeHeat({ pen, unit, centre, write }, { map, max }) {
  map.forEach((values, row) => {
    values.forEach((value, col) => {
      if (value === null) return;
      pen.fillStyle = inkOnHeat(value, max);
      write(String(value), ...centre([row, col]), Math.max(10, unit * 0.3));
    });
  });
}

/**
 * In the corners of the left column and the bottom row, where a square shows no value of its own.
 * @param {Surface} surface
 * @param {Puzzle} puzzle
 * @param {HeatMap} [heat]
 */
function writeCoordinates({ pen, theme, height, unit, squareWidth, squareHeight, write }, puzzle, heat) {
  const { kind, rows, cols } = puzzle;
  const named = hasNames(puzzle);
  const size = Math.min(11, unit * 0.34);
  /** @type {(row: number, col: number) => string} */
  const inkOn = (row, col) => {
    if (typeof heat?.map[row]?.[col] === "number") return "transparent";
    if (!isFilled(puzzle, row, col)) return theme.muted;
    return kind === "climb" ? theme.text : theme.paper;
  };
  for (let row = 0; row < rows; row++) {
    pen.fillStyle = inkOn(row, 0);
    write(String(named ? rows - row : row), size * 0.75, row * squareHeight + size * 0.8, size);
  }
  for (let col = 0; col < cols; col++) {
    pen.fillStyle = inkOn(rows - 1, col);
    write(named ? fileName(col) : String(col), (col + 1) * squareWidth - size * 0.7, height - size * 0.7, size);
  }
}
