// Puts squares and numbers into words.

import { Cell } from "../puzzle/cells.js";
import { isWhite, nameOf, pieceAt } from "../puzzle/position.js";
import { cellAt, goalOf, hasNames, includes, isSame, label } from "../puzzle/puzzle.js";
import { tileName } from "../puzzle/terrain.js";

/** @import { Progress } from "../puzzle/game.js" */
/** @import { Puzzle } from "../puzzle/puzzle.js" */
/** @import { Square } from "../service/api.js" */
/** @import { Outcome } from "../service/solve.js" */

// A word for each `Cell`.
const ON_A_BOARD = ["free", "obstacle", "avoided", "occupied", "star"];
const ON_A_WALL = ["air", "foothold"];

const MAX_NAMED_SQUARES = 6;

/**
 * A square's place, what is on it, and what the service says of it.
 * @param {Puzzle} puzzle
 * @param {Square} square
 * @param {Outcome} [outcome]
 * @param {Progress} [progress]
 */
export function describeSquare(puzzle, square, outcome, progress) {
  const [row, col] = square;
  const isWall = puzzle.kind === "climb";
  const name = hasNames(puzzle) ? `${label(puzzle, square)} ` : "";
  const parts = [`${name}[${row}, ${col}]`, contentOf(puzzle, square)];
  if (includes(outcome?.unsafe ?? [], square)) parts.push("unsafe");
  if (includes(progress?.choices ?? [], square)) parts.push("a legal move");
  if (includes(outcome?.easing?.add ?? [], square)) parts.push("a foothold to add");
  const cost = outcome?.range?.get(row * puzzle.cols + col);
  if (cost !== undefined) parts.push(`within a turn for ${rounded(cost)}`);
  const value = outcome?.heat?.map[row]?.[col];
  const isPlaceToStand = (cellAt(puzzle, row, col) === Cell.FILLED) === isWall;
  if (typeof value === "number") parts.push(isWall ? `difficulty ${value}` : counted(value, "move"));
  else if (value === null && isPlaceToStand) parts.push("unreachable");
  return parts.join(", ");
}

/**
 * `e2`, or `[6, 4]` where squares have no names.
 * @param {Puzzle} puzzle
 * @param {Square} square
 */
export function spell(puzzle, square) {
  return hasNames(puzzle) ? String(label(puzzle, square)) : `[${square.join(", ")}]`;
}

/**
 * `a1, b2 and c3`. A long list ends in how many more there are.
 * @param {Puzzle} puzzle
 * @param {Square[]} squares
 */
export function spellAll(puzzle, squares) {
  const names = squares.slice(0, MAX_NAMED_SQUARES).map((square) => spell(puzzle, square));
  if (squares.length > names.length) names.push(`${squares.length - names.length} more`);
  return new Intl.ListFormat("en-GB").format(names);
}

/** @param {number} cost */
export function rounded(cost) {
  return cost.toLocaleString("en", cost < 1 ? { maximumSignificantDigits: 3 } : { maximumFractionDigits: 2 });
}

/** @param {string} text */
export function capitalised(text) {
  return text.charAt(0).toUpperCase() + text.slice(1);
}

/**
 * @param {number} count
 * @param {string} noun
 */
export function counted(count, noun) {
  return `${count} ${noun}${count === 1 ? "" : "s"}`;
}

/**
 * @param {Puzzle} puzzle
 * @param {Square} square
 */
function contentOf(puzzle, square) {
  if (isSame(square, puzzle.from)) return "start";
  if (isSame(square, goalOf(puzzle))) return "goal";
  if (puzzle.kind === "terrain") return tileName(puzzle.terrain, cellAt(puzzle, ...square));
  const letter = pieceAt(puzzle.fen, square);
  if (letter) return `${isWhite(letter) ? "white" : "black"} ${nameOf(letter)}`;
  return (puzzle.kind === "climb" ? ON_A_WALL : ON_A_BOARD)[cellAt(puzzle, ...square)];
}
