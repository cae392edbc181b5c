// Draws the squares: their colours, what is on them, their coordinates and the heat map.

import { Cell, withCell } from "../puzzle/cells.js";
import { pieceAt } from "../puzzle/position.js";
import { cellAt, cellsInPlay, fileName, hasNames, isBoard, isSame, squaresBetween, starsOf } from "../puzzle/puzzle.js";
import { costOf } from "../puzzle/terrain.js";
import { BLACK, WHITE, inkOnHeat } from "./colors.js";
import { Ground, heatLayer, rangeLayer } from "./layers.js";
import { ICONS, chessman, icon, star } from "./shapes.js";

/** @import { Puzzle } from "../puzzle/puzzle.js" */
/** @import { HeatMap, Square } from "../service/api.js" */
/** @import { Outcome } from "../service/solve.js" */
/** @import { Surface } from "./surface.js" */

// The least size, in CSS pixels, of a square that has a text or an icon, or an edge to be seen.
const MIN_LABELLED_SQUARE = 14;
const MIN_CHEQUERED_SQUARE = 6;

const COORDINATE_SIZE = 11;

const ground = new Ground();

/**
 * @param {Surface} surface
 * @param {Puzzle} puzzle
 * @param {Outcome} [outcome]
 */
export function drawGrid(surface, puzzle, outcome) {
  const { theme, unit, first, last } = surface;
  const heat = outcome?.heat;
  const unsafe = outcome?.unsafe.filter((square) => cellAt(puzzle, ...square) !== Cell.FILLED) ?? [];
  const cells = withCell(cellsInPlay(puzzle), unsafe, Cell.AVOIDED);
  // Under the heat map a plain square is one out of reach, and has the one colour that the key shows.
  const isChequered = isBoard(puzzle) && !heat && unit >= MIN_CHEQUERED_SQUARE;
  drawLayer(surface, ground.paint(puzzle, cells, theme, isChequered));
  if (heat) drawLayer(surface, heatLayer(heat));
  if (!isBoard(puzzle) && unit >= MIN_CHEQUERED_SQUARE) ruleLines(surface, puzzle);
  if (outcome?.range) drawRange(surface, outcome);
  if (unit >= MIN_LABELLED_SQUARE) {
    for (const [row, col] of squaresBetween(first, last)) {
      drawContent(surface, puzzle, [row, col], cells[row]?.[col] ?? Cell.EMPTY, heat);
    }
  }
  for (const square of starsOf(puzzle)) star(surface, square);
}

/**
 * In the left and the bottom margin, for as many rows and columns as there is room for.
 * @param {Surface} surface
 * @param {Puzzle} puzzle
 */
export function drawCoordinates({ pen, theme, seen, first, last, squareWidth, squareHeight, centre, write }, puzzle) {
  const named = hasNames(puzzle);
  /** @type {(side: number, room: number) => number} */
  const interval = (side, room) => [1, 2, 5, 10, 20, 50, 100].find((count) => count * side >= room) ?? 200;
  const rowInterval = interval(squareHeight, 1.3 * COORDINATE_SIZE);
  const colInterval = interval(squareWidth, (named ? 1 : puzzle.cols > 1000 ? 2.9 : 2.2) * COORDINATE_SIZE);
  pen.fillStyle = theme.muted;
  pen.textAlign = "right";
  for (let row = first[0]; row <= last[0]; row++) {
    const [number, [, y]] = [named ? puzzle.rows - row : row, centre([row, 0])];
    if (number % rowInterval === 0 && y < seen.bottom) write(String(number), seen.left - 1, y, COORDINATE_SIZE);
  }
  pen.textAlign = "center";
  for (let col = first[1]; col <= last[1]; col++) {
    const [text, [x]] = [named ? fileName(col) : String(col), centre([0, col])];
    const fits = x > seen.left && x + text.length * COORDINATE_SIZE * 0.3 < seen.right;
    if (col % colInterval === 0 && fits) write(text, x, pen.canvas.clientHeight + seen.top - 8, COORDINATE_SIZE);
  }
}

/**
 * @param {Surface} surface
 * @param {Square} cursor
 */
export function drawCursor(surface, cursor) {
  const { squareWidth, squareHeight, centre } = surface;
  const [x, y] = centre(cursor);
  const [width, height] = [Math.max(10, squareWidth - 3), Math.max(10, squareHeight - 3)];
  const box = new Path2D();
  box.rect(x - width / 2, y - height / 2, width, height);
  outline(surface, box);
}

/**
 * @param {Surface} surface
 * @param {HTMLCanvasElement} layer
 */
function drawLayer({ pen, first: [top, left], last: [bottom, right], squareWidth, squareHeight }, layer) {
  const cols = right - left + 1;
  const rows = bottom - top + 1;
  pen.imageSmoothingEnabled = false;
  pen.drawImage(
    layer,
    left,
    top,
    cols,
    rows,
    left * squareWidth,
    top * squareHeight,
    cols * squareWidth,
    rows * squareHeight,
  );
}

/**
 * @param {Surface} surface
 * @param {Outcome} outcome
 */
function drawRange(surface, outcome) {
  const { squareWidth, squareHeight } = surface;
  const { tint, edge } = rangeLayer(outcome);
  drawLayer(surface, tint);
  const scaled = new Path2D();
  scaled.addPath(edge, new DOMMatrix().scale(squareWidth, squareHeight));
  outline(surface, scaled);
}

/**
 * A line of two colours, of which one shows on any square.
 * @param {Surface} surface
 * @param {Path2D} path
 */
function outline({ pen, theme }, path) {
  pen.strokeStyle = theme.paper;
  pen.lineWidth = 4;
  pen.stroke(path);
  pen.strokeStyle = theme.text;
  pen.lineWidth = 2;
  pen.stroke(path);
}

/**
 * @param {Surface} surface
 * @param {Puzzle} puzzle
 */
function ruleLines({ pen, theme, first: [top, left], last: [bottom, right], squareWidth, squareHeight }, { kind }) {
  const [width, height] = [(right + 1) * squareWidth, (bottom + 1) * squareHeight];
  pen.fillStyle = kind === "terrain" ? `${BLACK}18` : theme.darkSquare;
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
    chessman(surface, square, letter, unit * 0.95);
  } else if (cell === Cell.OCCUPIED) {
    icon(surface, square, ICONS.pawn, unit * 0.9, BLACK, WHITE);
  } else if (cell === Cell.AVOIDED) {
    icon(surface, square, ICONS.cross, unit * 0.55, theme.alert);
  } else if (puzzle.terrain.ids) {
    const id = String(puzzle.terrain.ids[cell - Cell.FIRST_TILE] ?? "");
    const size = Math.max(9, unit * 0.3);
    pen.fillStyle = costOf(puzzle.terrain, cell) === null ? WHITE : BLACK;
    if (id.length * size * 0.7 < unit) write(id, ...centre(square), size);
  } else if (heat && typeof value === "number") {
    pen.fillStyle = inkOnHeat(value, heat.max);
    write(String(value), ...centre(square), Math.max(value < 100 ? 9 : 7, unit * 0.3));
  }
}
