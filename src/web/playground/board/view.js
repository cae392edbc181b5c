// Where the squares are on the screen, at any zoom.
//
// `#squares` is an empty element of the whole grid's size, inside `#board`, which scrolls. So the
// browser does the panning, and the canvas behind them draws whatever part is in sight.

import { byId } from "../dom.js";
import { clamp } from "../puzzle/puzzle.js";
import { state } from "../state/store.js";

/** @import { Square } from "../service/api.js" */

/** @typedef {[x: number, y: number]} Point In the viewport. All lengths are in CSS pixels. */

const MAX_SQUARE = 110;
const MAX_ZOOMED_SQUARE = 48;

/** Squares of this size are easy to hit, and need no zoom. */
const EASY_SQUARE = 32;

/** A thinner grid has its squares stretched, so that it never shrinks to a line. */
const MIN_THICKNESS = 96;

export const board = byId("board", HTMLElement);
export const squares = byId("squares", HTMLElement);
const stage = byId("stage", HTMLElement);

/** 1 shows the whole grid. */
let zoom = 1;

/** The side of a square when the whole grid is in sight. */
function fittedSide() {
  const { rows, cols } = state.puzzle;
  const { marginLeft, maxHeight } = getComputedStyle(board);
  const rim = 2 * squares.clientLeft + 1;
  const width = stage.clientWidth - parseFloat(marginLeft) - rim;
  return Math.min(width / cols, (parseFloat(maxHeight) - rim) / rows, MAX_SQUARE);
}

function maxZoom() {
  const side = fittedSide();
  return side < EASY_SQUARE ? MAX_ZOOMED_SQUARE / side : 1;
}

export function canZoom() {
  return { in: zoom < maxZoom(), out: zoom > 1 };
}

/** Gives the grid its size on the page. */
export function layOut(newZoom = zoom) {
  board.classList.toggle("four-digit-rows", state.puzzle.rows > 1000);
  zoom = Math.max(1, Math.min(newZoom, maxZoom()));
  const side = fittedSide() * zoom;
  squares.style.width = `${Math.floor(Math.max(side * state.puzzle.cols, MIN_THICKNESS))}px`;
  squares.style.height = `${Math.floor(Math.max(side * state.puzzle.rows, MIN_THICKNESS))}px`;
}

/**
 * Zooms so that what was at `anchor` ends up at `target`.
 * @param {number} factor
 * @param {Point} anchor
 */
export function zoomBy(factor, anchor = middleOf(sight()), target = anchor) {
  const before = gridBox();
  layOut(zoom * factor);
  const after = gridBox();
  board.scrollBy(
    after.x + ((anchor[0] - before.x) / before.width) * after.width - target[0],
    after.y + ((anchor[1] - before.y) / before.height) * after.height - target[1],
  );
}

/**
 * Pans just far enough to show a square.
 * @param {Square} square
 */
export function reveal(square) {
  const [x, y] = centreOf(square);
  const { left, right, top, bottom } = sight();
  const margin = MAX_ZOOMED_SQUARE;
  board.scrollBy(x - within(x, left + margin, right - margin), y - within(y, top + margin, bottom - margin));
}

/**
 * Pans to show two squares, and zooms out if they are too far apart for that.
 * @param {Square} first
 * @param {Square} second
 */
export function revealBoth(first, second) {
  const [[x1, y1], [x2, y2], { width, height }] = [centreOf(first), centreOf(second), sight()];
  const room = (/** @type {number} */ length) => Math.max(1, length - 2 * MAX_ZOOMED_SQUARE);
  zoomBy(Math.min(1, room(width) / Math.abs(x1 - x2), room(height) / Math.abs(y1 - y2)));
  [first, second].forEach(reveal);
}

/** Scrolls the page to the board, which on a phone is a screen above the buttons that change it. */
export function scrollToBoard() {
  board.scrollIntoView({ block: "nearest" });
}

/** @param {Square} square */
export function isInSight(square) {
  const [x, y] = centreOf(square);
  const { left, right, top, bottom } = sight();
  return x >= left && x <= right && y >= top && y <= bottom;
}

/** The whole grid, in sight or not. */
export function gridBox() {
  const { x, y } = squares.getBoundingClientRect();
  return new DOMRect(x + squares.clientLeft, y + squares.clientTop, squares.clientWidth, squares.clientHeight);
}

/** The window through which the grid is seen. */
export function sight() {
  const { x, y } = board.getBoundingClientRect();
  return new DOMRect(x, y, board.clientWidth, board.clientHeight);
}

/**
 * The square in sight that is nearest to a point.
 * @param {Point} point
 */
export function squareAt([x, y]) {
  const { puzzle } = state;
  const [grid, { left, right, top, bottom }] = [gridBox(), sight()];
  const row = Math.floor(((within(y, top, bottom) - grid.y) / grid.height) * puzzle.rows);
  const col = Math.floor(((within(x, left, right) - grid.x) / grid.width) * puzzle.cols);
  return clamp(puzzle, [row, col]);
}

/**
 * @param {Square} square
 * @returns {Point}
 */
export function centreOf([row, col]) {
  const { x, y, width, height } = gridBox();
  return [x + ((col + 0.5) / state.puzzle.cols) * width, y + ((row + 0.5) / state.puzzle.rows) * height];
}

/**
 * @param {Point} a
 * @param {Point} b
 */
export function gap(a, b) {
  return Math.hypot(a[0] - b[0], a[1] - b[1]);
}

/**
 * @param {DOMRect} box
 * @returns {Point}
 */
function middleOf({ x, y, width, height }) {
  return [x + width / 2, y + height / 2];
}

/**
 * @param {number} value
 * @param {number} least
 * @param {number} most
 */
function within(value, least, most) {
  return Math.max(least, Math.min(value, most));
}
