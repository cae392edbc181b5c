// Draws the squares: their colours, what is on them, their coordinates and the heat map.

import { isWhite, nameOf, pieceAt } from "../puzzle/position.js";
import { Cell, cellAt, fileName, hasNames, isSame, squaresOf, squaresWith } from "../puzzle/puzzle.js";
import { BLACK, WHITE, heatScale, inkOnHeat, pixelOf } from "./colors.js";
import { ICONS, icon, star } from "./shapes.js";

/** @import { Puzzle } from "../puzzle/puzzle.js" */
/** @import { HeatMap, Square } from "../service/api.js" */
/** @import { Outcome } from "../service/solve.js" */
/** @import { Surface } from "./surface.js" */

// The least size, in CSS pixels, of a square that has a text or an icon, or an edge to be seen.
const MIN_LABELLED_SQUARE = 14;
const MIN_CHEQUERED_SQUARE = 6;

const COORDINATE_SIZE = 11;

/**
 * @param {Surface} surface
 * @param {Puzzle} puzzle
 * @param {Outcome} [outcome]
 */
export function drawGrid(surface, puzzle, outcome) {
  const { unit } = surface;
  const attacked = new Set(outcome?.attacked.map(([row, col]) => row * puzzle.cols + col));
  /** @type {(row: number, col: number) => number} */
  const shownCell = (row, col) => {
    const cell = cellAt(puzzle, row, col);
    return cell !== Cell.FILLED && attacked.has(row * puzzle.cols + col) ? Cell.AVOIDED : cell;
  };
  fillSquares(surface, puzzle, shownCell, outcome?.heat);
  if (puzzle.kind === "climb" && unit >= MIN_CHEQUERED_SQUARE) ruleLines(surface);
  if (unit >= MIN_LABELLED_SQUARE) {
    for (const square of squaresInSight(surface, puzzle)) {
      drawContent(surface, puzzle, square, shownCell(...square), outcome?.heat);
    }
  }
  for (const square of squaresWith(puzzle, Cell.STAR)) star(surface, square);
}

/**
 * In the left and the bottom margin, for as many rows and columns as there is room for.
 * @param {Surface} surface
 * @param {Puzzle} puzzle
 */
export function drawCoordinates({ pen, theme, seen, first, last, squareWidth, squareHeight, centre, write }, puzzle) {
  const named = hasNames(puzzle);
  /** @type {(side: number, room: number) => number} */
  const interval = (side, room) => [1, 2, 5, 10, 20].find((count) => count * side >= room) ?? 50;
  const rowInterval = interval(squareHeight, 1.3 * COORDINATE_SIZE);
  const colInterval = interval(squareWidth, (named ? 1 : 2.2) * COORDINATE_SIZE);
  pen.fillStyle = theme.muted;
  pen.textAlign = "right";
  for (let row = first[0]; row <= last[0]; row++) {
    const [number, [, y]] = [named ? puzzle.rows - row : row, centre([row, 0])];
    if (number % rowInterval === 0 && y < seen.bottom) write(String(number), seen.left - 1, y, COORDINATE_SIZE);
  }
  pen.textAlign = "center";
  for (let col = first[1]; col <= last[1]; col++) {
    const [text, [x]] = [named ? fileName(col) : String(col), centre([0, col])];
    if (col % colInterval === 0 && x > seen.left)
      write(text, x, pen.canvas.clientHeight + seen.top - 8, COORDINATE_SIZE);
  }
}

/**
 * @param {Surface} surface
 * @param {Square} cursor
 */
export function drawCursor({ pen, theme, squareWidth, squareHeight, centre }, cursor) {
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

/**
 * One pixel a square, scaled up: 90,000 squares cost one call to the canvas.
 * @param {Surface} surface
 * @param {Puzzle} puzzle
 * @param {(row: number, col: number) => number} shownCell
 * @param {HeatMap} [heat]
 */
function fillSquares({ pen, theme, unit, first, last, squareWidth, squareHeight }, puzzle, shownCell, heat) {
  const isWall = puzzle.kind === "climb";
  const light = pixelOf(theme.lightSquare);
  // Under the heat map a plain square is one out of reach, and has the one colour that the key shows.
  const dark = isWall || heat || unit < MIN_CHEQUERED_SQUARE ? light : pixelOf(theme.darkSquare);
  const paints = {
    [Cell.FILLED]: pixelOf(isWall ? theme.foothold : theme.obstacle),
    [Cell.AVOIDED]: pixelOf(theme.avoided),
    [Cell.OCCUPIED]: pixelOf(theme.occupied),
  };
  const scale = heatScale(heat?.max ?? 0);

  const [top, left] = first;
  const image = new ImageData(last[1] - left + 1, last[0] - top + 1);
  const pixels = new Uint32Array(image.data.buffer);
  for (let row = top, index = 0; row <= last[0]; row++) {
    for (let col = left; col <= last[1]; col++) {
      const plain = paints[shownCell(row, col)] ?? ((puzzle.rows - row + col) % 2 ? dark : light);
      const value = heat?.map[row]?.[col];
      pixels[index++] = typeof value === "number" ? (scale[value] ?? plain) : plain;
    }
  }
  const small = new OffscreenCanvas(image.width, image.height);
  small.getContext("2d")?.putImageData(image, 0, 0);
  pen.imageSmoothingEnabled = false;
  pen.drawImage(small, left * squareWidth, top * squareHeight, image.width * squareWidth, image.height * squareHeight);
}

/** @param {Surface} surface */
function ruleLines({ pen, theme, first: [top, left], last: [bottom, right], squareWidth, squareHeight }) {
  const [width, height] = [(right + 1) * squareWidth, (bottom + 1) * squareHeight];
  pen.fillStyle = theme.darkSquare;
  for (let row = top + 1; row <= bottom; row++) pen.fillRect(0, Math.round(row * squareHeight), width, 1);
  for (let col = left + 1; col <= right; col++) pen.fillRect(Math.round(col * squareWidth), 0, 1, height);
}

/**
 * @param {Surface} surface
 * @param {Puzzle} puzzle
 * @param {Square} square
 * @param {number} cell
 * @param {HeatMap} [heat]
 */
function drawContent(surface, puzzle, square, cell, heat) {
  const { pen, theme, unit, centre, write } = surface;
  const value = heat?.map[square[0]]?.[square[1]];
  const letter = isSame(square, puzzle.from) ? undefined : pieceAt(puzzle.fen, square);
  if (letter) {
    const [color, edgeColor] = isWhite(letter) ? [WHITE, BLACK] : [BLACK, WHITE];
    icon(surface, square, ICONS[nameOf(letter)], unit * 0.95, color, edgeColor);
  } else if (cell === Cell.OCCUPIED) {
    icon(surface, square, ICONS.pawn, unit * 0.9, BLACK, WHITE);
  } else if (cell === Cell.AVOIDED) {
    icon(surface, square, ICONS.cross, unit * 0.55, theme.alert);
  } else if (heat && typeof value === "number") {
    pen.fillStyle = inkOnHeat(value, heat.max);
    write(String(value), ...centre(square), Math.max(value < 100 ? 9 : 7, unit * 0.3));
  }
}

/**
 * @param {Surface} surface
 * @param {Puzzle} puzzle
 */
function squaresInSight({ first, last }, puzzle) {
  return squaresOf(puzzle, (row, col) => row >= first[0] && row <= last[0] && col >= first[1] && col <= last[1]);
}
