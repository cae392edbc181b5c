// The canvas, made ready for one frame.

import { readTheme } from "./colors.js";
import { gridBox, sight, squareAt } from "./view.js";

/** @import { Puzzle } from "../puzzle/puzzle.js" */
/** @import { Square } from "../service/api.js" */
/** @import { Theme } from "./colors.js" */

/**
 * @typedef {object} Surface Lengths are in CSS pixels, from the grid's top left corner.
 * @property {CanvasRenderingContext2D} pen
 * @property {Theme} theme
 * @property {DOMRect} seen The part of the plane that is in sight.
 * @property {Square} first The top left square in sight.
 * @property {Square} last The bottom right one.
 * @property {number} squareWidth
 * @property {number} squareHeight
 * @property {number} unit The shorter of those two.
 * @property {(square: Square) => [x: number, y: number]} centre
 * @property {(text: string, x: number, y: number, size: number, weight?: string) => void} write
 * @property {() => void} clipToSight Keeps all further drawing out of the margin.
 */

/**
 * Sizes and clears the canvas.
 * @param {HTMLCanvasElement} canvas
 * @param {Puzzle} puzzle
 * @returns {Surface | undefined}
 */
export function openSurface(canvas, { rows, cols }) {
  const [box, grid, frame] = [canvas.getBoundingClientRect(), gridBox(), sight()];
  canvas.width = Math.round(box.width * devicePixelRatio);
  canvas.height = Math.round(box.height * devicePixelRatio);
  const pen = canvas.getContext("2d");
  if (!pen) return undefined;
  pen.scale(canvas.width / box.width, canvas.height / box.height);
  pen.translate(grid.x - box.x, grid.y - box.y);
  pen.textAlign = "center";
  pen.lineCap = pen.lineJoin = "round";

  const seen = new DOMRect(frame.x - grid.x, frame.y - grid.y, frame.width, frame.height);
  const [squareWidth, squareHeight] = [grid.width / cols, grid.height / rows];
  const { fontFamily } = getComputedStyle(canvas);
  return {
    pen,
    theme: readTheme(),
    seen,
    first: squareAt([frame.left, frame.top]),
    last: squareAt([frame.right, frame.bottom]),
    squareWidth,
    squareHeight,
    unit: Math.min(squareWidth, squareHeight),
    centre: ([row, col]) => [(col + 0.5) * squareWidth, (row + 0.5) * squareHeight],
    write(text, x, y, size, weight = "normal") {
      pen.font = `${weight} ${size}px ${fontFamily}`;
      pen.fillText(text, x, y + size * 0.35);
    },
    clipToSight() {
      pen.beginPath();
      pen.rect(seen.x, seen.y, seen.width, seen.height);
      pen.clip();
    },
  };
}
