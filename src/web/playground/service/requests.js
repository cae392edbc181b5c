// Turns a puzzle into requests.

import { pathOf } from "../puzzle/game.js";
import { lift } from "../puzzle/position.js";
import { Cell, cellAt, goalOf, isSame, label, squaresOf, squaresWith } from "../puzzle/puzzle.js";

/** @import { Puzzle } from "../puzzle/puzzle.js" */
/** @import { Call, Square } from "./api.js" */

/**
 * Asks for the best route, or during a game for a check of the visitor's.
 * @param {Puzzle} puzzle
 * @returns {Call}
 */
export function mainCall(puzzle) {
  const goals = goalFields(puzzle);
  const question = { ...moverFields(puzzle), ...goals, ...gridFields(puzzle) };
  if (puzzle.mode !== "build") {
    const path = pathOf(puzzle).map((square) => label(puzzle, square));
    return { route: `${familyOf(puzzle)}/check`, body: { path, hint: true, ...question } };
  }
  // The service gives neither for a route that collects stars.
  const extras = "visit" in goals ? {} : { count_routes: true, include_closest: true };
  return { route: familyOf(puzzle), body: { ...extras, ...question } };
}

/**
 * @param {Puzzle} puzzle
 * @returns {Call}
 */
export function mapCall(puzzle) {
  return { route: `${familyOf(puzzle)}/map`, body: { ...moverFields(puzzle), ...gridFields(puzzle) } };
}

/**
 * Asks for the piece's legal moves, once it has gone from the start to `square`.
 * @param {Puzzle} puzzle
 * @param {Square} square
 * @returns {Call}
 */
export function choicesCall(puzzle, square) {
  const grid = gridFields({ ...puzzle, fen: puzzle.fen && lift(puzzle.fen, puzzle.from) });
  return { route: "route/range", body: { piece: pieceOf(puzzle), from: square, max_moves: 1, ...grid } };
}

/**
 * Asks where a piece may stop in a chess position: these are the moves of one that can step anywhere.
 * @param {Puzzle} puzzle
 * @returns {Call}
 */
export function safeSquaresCall(puzzle) {
  const { from, fen } = puzzle;
  const others = squaresOf(puzzle).filter((square) => !isSame(square, from));
  const steps = others.map(([row, col]) => [row - from[0], col - from[1]]);
  return { route: "route/range", body: { piece: { steps }, from, max_moves: 1, fen, avoid_attacked: true } };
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
  const { kind, rows, cols, cells, fen, avoidAttacked } = puzzle;
  if (kind === "climb") return { grid: gridOf(puzzle, "0", "1", "2", "3") };
  const lists = { ...listField(puzzle, "avoid", Cell.AVOIDED), ...listField(puzzle, "occupied", Cell.OCCUPIED) };
  if (fen) return { fen, avoid_attacked: avoidAttacked, ...listField(puzzle, "blocked", Cell.FILLED), ...lists };
  const board = cells.includes(Cell.FILLED) ? { grid: gridOf(puzzle, ".", "#") } : { size: [rows, cols] };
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

/**
 * One string a row, which is the form that the service reads fastest.
 * @param {Puzzle} puzzle
 * @param {string} empty
 * @param {string} filled
 * @param {string} [start]
 * @param {string} [goal]
 */
function gridOf(puzzle, empty, filled, start, goal) {
  const { rows, cols, from, to } = puzzle;
  return Array.from({ length: rows }, (_, row) => {
    const marks = [];
    for (let col = 0; col < cols; col++) marks.push(cellAt(puzzle, row, col) === Cell.FILLED ? filled : empty);
    if (start && row === from[0]) marks[from[1]] = start;
    if (goal && row === to[0]) marks[to[1]] = goal;
    return marks.join("");
  });
}
