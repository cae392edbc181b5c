// Turns a puzzle into requests.

import { Cell, hasCell, memoize, withCell } from "../puzzle/cells.js";
import { pathOf } from "../puzzle/game.js";
import { lift } from "../puzzle/position.js";
import { cellsInPlay, goalOf, isSame, label, squaresBetween, squaresWith } from "../puzzle/puzzle.js";
import { MARKS } from "../puzzle/terrain.js";

/** @import { Puzzle } from "../puzzle/puzzle.js" */
/** @import { Call, Square } from "./api.js" */

/** A row as a string, which is the form that the service reads fastest. Each has a mark for every `Cell`. */
const boardRow = rowWriter(".#...");
const wallRow = rowWriter("0123");
const terrainRow = rowWriter(" ".repeat(Cell.FIRST_TILE) + MARKS);

/**
 * Asks for the best route, or during a game for a check of the visitor's.
 * @param {Puzzle} puzzle
 * @returns {Call}
 */
export function mainCall(puzzle) {
  if (puzzle.kind === "terrain") {
    return { endpoint: "walk", body: { include_closest: true, to: puzzle.to, ...walkerFields(puzzle) } };
  }
  const goals = goalFields(puzzle);
  const question = { ...moverFields(puzzle), ...goals, ...gridFields(puzzle) };
  if (puzzle.mode !== "build") {
    const path = pathOf(puzzle).map((square) => label(puzzle, square));
    return { endpoint: `${familyOf(puzzle)}/check`, body: { path, hint: true, ...question } };
  }
  // The service gives neither for a route that collects stars.
  const extras = "visit" in goals ? {} : { count_routes: true, include_closest: true };
  return { endpoint: familyOf(puzzle), body: { ...extras, ...question } };
}

/**
 * @param {Puzzle} puzzle
 * @returns {Call}
 */
export function mapCall(puzzle) {
  return { endpoint: `${familyOf(puzzle)}/map`, body: { ...moverFields(puzzle), ...gridFields(puzzle) } };
}

/**
 * Asks where one turn leads on terrain.
 * @param {Puzzle} puzzle
 * @returns {Call}
 */
export function rangeCall(puzzle) {
  return { endpoint: "walk/range", body: walkerFields(puzzle) };
}

/**
 * Asks for the fewest footholds that bring a wall down to a difficulty.
 * @param {Puzzle} puzzle
 * @param {number} difficulty
 * @returns {Call}
 */
export function easeCall(puzzle, difficulty) {
  return { endpoint: "climb/ease", body: { max_jump: difficulty, ...gridFields(puzzle) } };
}

/**
 * Asks for the piece's legal moves, once it has gone from the start to `square`.
 * @param {Puzzle} puzzle
 * @param {Square} square
 * @returns {Call}
 */
export function choicesCall(puzzle, square) {
  const grid = gridFields({ ...puzzle, fen: puzzle.fen && lift(puzzle.fen, puzzle.from) });
  return { endpoint: "route/range", body: { piece: pieceOf(puzzle), from: square, max_moves: 1, ...grid } };
}

/**
 * Asks where a piece may stop in a chess position: these are the moves of one that can step anywhere.
 * @param {Puzzle} puzzle
 * @returns {Call}
 */
export function safeSquaresCall(puzzle) {
  const { from, fen } = puzzle;
  const others = squaresBetween([0, 0], [7, 7]).filter((square) => !isSame(square, from));
  const steps = others.map(([row, col]) => [row - from[0], col - from[1]]);
  return { endpoint: "route/range", body: { piece: { steps }, from, max_moves: 1, fen, avoid_attacked: true } };
}

/** @param {Puzzle} puzzle */
function familyOf({ kind }) {
  return kind === "climb" ? "climb" : "route";
}

/** @param {Puzzle} puzzle */
function pieceOf({ kind, leap }) {
  return kind === "knight" && !isSame(leap, [1, 2]) ? { leap } : kind;
}

/** @param {Puzzle} puzzle */
function moverFields(puzzle) {
  return puzzle.kind === "climb" ? {} : { piece: pieceOf(puzzle), from: label(puzzle, puzzle.from) };
}

/** @param {Puzzle} puzzle */
function goalFields(puzzle) {
  if (puzzle.kind === "climb") return puzzle.maxJump === null ? {} : { max_jump: puzzle.maxJump };
  const goal = goalOf(puzzle);
  return { ...listField(puzzle, "visit", Cell.STAR), ...(goal && { to: label(puzzle, goal) }) };
}

/** @param {Puzzle} puzzle */
function gridFields(puzzle) {
  const { kind, rows, cols, from, to, fen, avoidAttacked } = puzzle;
  const cells = cellsInPlay(puzzle);
  // The service marks a wall's start with 2, and its goal with 3.
  if (kind === "climb") return { grid: withCell(withCell(cells, [from], 2), [to], 3).map(wallRow) };
  const lists = { ...listField(puzzle, "avoid", Cell.AVOIDED), ...listField(puzzle, "occupied", Cell.OCCUPIED) };
  if (fen) return { fen, avoid_attacked: avoidAttacked, ...listField(puzzle, "blocked", Cell.FILLED), ...lists };
  const board = hasCell(cells, Cell.FILLED) ? { grid: cells.map(boardRow) } : { size: [rows, cols] };
  return { ...lists, ...board };
}

/**
 * A field that lists the squares of one sort, or no field if there are none.
 * @param {Puzzle} puzzle
 * @param {string} name
 * @param {number} cell
 */
function listField(puzzle, name, cell) {
  const squares = squaresWith(puzzle, cell);
  return squares.length > 0 ? { [name]: squares.map((square) => label(puzzle, square)) } : {};
}

/** @param {Puzzle} puzzle */
function walkerFields({ cells, from, terrain: { ids, costs, directions, cutCorners, budget } }) {
  return {
    from,
    max_cost: budget,
    directions,
    ...(directions === 8 && { cut_corners: cutCorners }),
    costs: Object.fromEntries(costs.map((cost, tile) => [(ids ?? MARKS)[tile], cost]).filter(([id]) => id !== null)),
    grid: cells.map((line) => (ids ? Array.from(line, (cell) => ids[cell - Cell.FIRST_TILE]) : terrainRow(line))),
  };
}

/** @param {string} marks */
function rowWriter(marks) {
  return memoize((/** @type {Uint16Array} */ line) => Array.from(line, (cell) => marks[cell]).join(""));
}
