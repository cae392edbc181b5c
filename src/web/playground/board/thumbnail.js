// A small picture of a puzzle, for the list.

import { pieceAt } from "../puzzle/position.js";
import { cellsInPlay, squaresBetween } from "../puzzle/puzzle.js";
import { readTheme } from "./colors.js";
import { Ground } from "./layers.js";
import { chessman } from "./shapes.js";

/** @import { Puzzle } from "../puzzle/puzzle.js" */
/** @import { Square } from "../service/api.js" */

/** The pixels to a side of a chess position's square. */
const UNIT = 16;

/** @param {Puzzle} puzzle */
export function thumbnailOf(puzzle) {
  const ground = new Ground().paint(puzzle, cellsInPlay(puzzle), readTheme(), Boolean(puzzle.fen));
  const canvas = Object.assign(document.createElement("canvas"), { width: 8 * UNIT, height: 8 * UNIT });
  const pen = puzzle.fen && canvas.getContext("2d");
  if (!pen) return ground;
  canvas.style.imageRendering = "auto";
  pen.imageSmoothingEnabled = false;
  pen.drawImage(ground, 0, 0, canvas.width, canvas.height);
  /** @type {(square: Square) => [number, number]} */
  const centre = ([row, col]) => [(col + 0.5) * UNIT, (row + 0.5) * UNIT];
  for (const square of squaresBetween([0, 0], [7, 7])) {
    const letter = pieceAt(puzzle.fen, square);
    if (letter) chessman({ pen, centre }, square, letter, UNIT * 1.2);
  }
  return canvas;
}
