// Draws one frame of the board.

import { readTheme } from "./colors.js";
import { drawGrid } from "./draw-grid.js";
import { drawRoute } from "./draw-route.js";

/** @import { Square } from "./api.js" */
/** @import { Theme } from "./colors.js" */
/** @import { Puzzle } from "./puzzle.js" */
/** @import { Outcome } from "./solve.js" */

/**
 * @typedef {object} Surface A canvas laid out for one puzzle. Lengths are in CSS pixels.
 * @property {CanvasRenderingContext2D} pen
 * @property {Theme} theme
 * @property {number} width
 * @property {number} height
 * @property {number} squareWidth
 * @property {number} squareHeight
 * @property {number} unit The shorter of those two.
 * @property {(square: Square) => [x: number, y: number]} centre
 * @property {(text: string, x: number, y: number, size: number, weight?: string) => void} write
 */

/** A longer board has its squares stretched, so that it never thins to a line. */
const MAX_ASPECT = 6;

/**
 * @param {HTMLCanvasElement} canvas
 * @param {Puzzle} puzzle
 * @param {Outcome | undefined} outcome For a grid of the same kind and size.
 * @param {Square | undefined} cursor
 */
export function draw(canvas, puzzle, outcome, cursor) {
  const surface = layOut(canvas, puzzle);
  if (!surface) return;
  drawGrid(surface, puzzle, outcome?.heat);
  drawRoute(surface, puzzle, outcome);
  if (cursor) drawCursor(surface, cursor);
}

/**
 * Sizes and clears the canvas.
 * @param {HTMLCanvasElement} canvas
 * @param {Puzzle} puzzle
 * @returns {Surface | undefined}
 */
function layOut(canvas, { rows, cols }) {
  canvas.style.setProperty("--shape", String(Math.max(1 / MAX_ASPECT, Math.min(cols / rows, MAX_ASPECT))));
  const { width, height } = canvas.getBoundingClientRect();
  canvas.width = Math.round(width * devicePixelRatio);
  canvas.height = Math.round(height * devicePixelRatio);
  const pen = canvas.getContext("2d");
  if (!pen) return undefined;
  pen.scale(canvas.width / width, canvas.height / height);
  pen.textAlign = "center";

  const [squareWidth, squareHeight] = [width / cols, height / rows];
  const { fontFamily } = getComputedStyle(canvas);
  return {
    pen,
    theme: readTheme(),
    width,
    height,
    squareWidth,
    squareHeight,
    unit: Math.min(squareWidth, squareHeight),
    centre: ([row, col]) => [(col + 0.5) * squareWidth, (row + 0.5) * squareHeight],
    write(text, x, y, size, weight = "normal") {
      pen.font = `${weight} ${size}px ${fontFamily}`;
      pen.fillText(text, x, y + size * 0.35);
    },
  };
}

/**
 * @param {Surface} surface
 * @param {Square} cursor
 */
function drawCursor({ pen, theme, squareWidth, squareHeight, centre }, cursor) {
  const [x, y] = centre(cursor);
  const [width, height] = [Math.max(10, squareWidth - 3), Math.max(10, squareHeight - 3)];
  pen.beginPath();
  pen.rect(x - width / 2, y - height / 2, width, height);
  pen.strokeStyle = theme.paper;
  pen.lineWidth = 4;
  pen.stroke();
  pen.strokeStyle = theme.text;
  pen.lineWidth = 2;
  pen.stroke();
}
