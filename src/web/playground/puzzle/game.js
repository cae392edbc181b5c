// A game: the visitor's moves, and how much of them the service has passed.

import { Cell } from "./cells.js";
import { cellAt, goalOf, includes, isSame, squaresBetween, starsOf } from "./puzzle.js";

/** @import { Check, Square } from "../service/api.js" */
/** @import { Outcome } from "../service/solve.js" */
/** @import { Puzzle } from "./puzzle.js" */

/**
 * @typedef {object} Progress
 * @property {Square[]} legal The start, and the moves that are known to be legal.
 * @property {Square} piece The last of them.
 * @property {Square[]} unjudged The moves after that, while the service has yet to judge them.
 * @property {Square} [wrong] The move after that, if it is illegal.
 * @property {Square[]} choices The legal moves from `piece`, where they are known.
 * @property {Check} [check] The check of exactly these moves.
 */

/** @param {Puzzle} puzzle */
export function pathOf({ from, moves }) {
  return [from, ...moves];
}

/**
 * @param {Puzzle} puzzle
 * @param {Outcome} [judged] The newest outcome of a game, which may be of other moves or another puzzle.
 * @returns {Progress}
 */
export function progressOf(puzzle, judged) {
  const path = pathOf(puzzle);
  const known = judged && isSame({ ...judged.puzzle, moves: puzzle.moves }, puzzle) ? judged : undefined;
  const asked = known ? pathOf(known.puzzle) : [];
  const passed = asked.slice(0, known?.check?.fault?.index);

  let count = 1;
  while (count < passed.length && isSame(path[count], passed[count])) count++;
  const next = path[count];
  const choices = count === passed.length ? (known?.choices ?? []) : [];
  const isWrong = next && count === passed.length && isSame(next, asked[count]);
  if (next && includes(choices, next)) count++;

  return {
    legal: path.slice(0, count),
    piece: path[count - 1] ?? puzzle.from,
    unjudged: isWrong ? [] : path.slice(count),
    wrong: isWrong ? next : undefined,
    choices: isWrong || !next ? choices : [],
    check: isSame(path, asked) ? known?.check : undefined,
  };
}

/**
 * Whether the moves have done all that the puzzle asks, unless one is known to be illegal.
 * @param {Puzzle} puzzle
 * @param {Progress} progress
 */
export function isOver(puzzle, { wrong }) {
  const goal = goalOf(puzzle);
  if (wrong || (goal && !isSame(pathOf(puzzle).at(-1), goal))) return false;
  return starsLeft(puzzle).length === 0;
}

/** @param {Puzzle} puzzle */
export function starsLeft(puzzle) {
  const path = pathOf(puzzle);
  return starsOf(puzzle).filter((star) => !includes(path, star));
}

/**
 * Whether any route keeps to the puzzle's rules. The best route on a wall ignores its limit on jumps.
 * @param {Puzzle} puzzle
 * @param {Check} check
 */
export function canBeWon({ maxJump }, { best }) {
  return best.reachable && (maxJump === null || (best.difficulty ?? 0) <= maxJump);
}

/**
 * A best next move, if there is one.
 * @param {Puzzle} puzzle
 * @param {Check} [check]
 */
export function hintOf(puzzle, check) {
  return check && canBeWon(puzzle, check) ? check.rest?.path?.[1] : undefined;
}

/**
 * The puzzle as a friend should get it: at move 0, and with no heat map to give a game away.
 * @param {Puzzle} puzzle
 * @returns {Puzzle}
 */
export function unsolved(puzzle) {
  return { ...puzzle, moves: [], heat: puzzle.heat && puzzle.mode === "build" };
}

/**
 * Moves to a square, in place of an illegal move. A climber walks along a ledge in one go.
 * @param {Puzzle} puzzle
 * @param {Progress} progress
 * @param {Square} square
 * @returns {Puzzle}
 */
export function move(puzzle, { legal, wrong }, square) {
  const kept = wrong ? legal.slice(1) : puzzle.moves;
  const last = kept.at(-1) ?? puzzle.from;
  if (isSame(last, square)) return { ...puzzle, moves: kept };
  const ledge = puzzle.kind === "climb" ? walk(puzzle, last, square[1] < last[1] ? -1 : 1) : [];
  const steps = ledge.findIndex((step) => isSame(step, square)) + 1;
  return { ...puzzle, moves: [...kept, ...(steps > 0 ? ledge.slice(0, steps) : [square])] };
}

/**
 * The squares that a player is likely to be aiming at.
 * @param {Puzzle} puzzle
 * @param {Progress} progress
 * @returns {Square[]}
 */
export function targetsOf(puzzle, { piece, unjudged, choices }) {
  if (puzzle.kind !== "climb") return choices;
  const last = unjudged.at(-1) ?? piece;
  const column = squaresBetween([0, last[1]], [puzzle.rows - 1, last[1]]).filter(
    (square) => cellAt(puzzle, ...square) === Cell.FILLED,
  );
  const above = column.filter(([row]) => row < last[0]).slice(-1);
  const below = column.filter(([row]) => row > last[0]).slice(0, 1);
  return [...above, ...below, ...walk(puzzle, last, -1), ...walk(puzzle, last, 1)];
}

/**
 * The footholds to one side, as far as the ledge goes or up to the goal.
 * @param {Puzzle} puzzle
 * @param {Square} square
 * @param {1 | -1} side
 */
function walk(puzzle, [row, start], side) {
  /** @type {Square[]} */
  const steps = [];
  for (let col = start + side; col >= 0 && col < puzzle.cols; col += side) {
    if (cellAt(puzzle, row, col) !== Cell.FILLED || isSame(steps.at(-1), puzzle.to)) break;
    steps.push([row, col]);
  }
  return steps;
}
