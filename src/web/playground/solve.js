// Turns a puzzle into requests, and gathers their answers.

import { postJson } from "./api.js";
import { isFilled, label } from "./puzzle.js";

/** @import { Answer, Call, Check, HeatMap } from "./api.js" */
/** @import { Puzzle } from "./puzzle.js" */

/**
 * @typedef {object} Outcome It holds one of `answer`, `check` and `error`.
 * @property {Puzzle} puzzle What was asked.
 * @property {Call} call
 * @property {Answer} [answer]
 * @property {Check} [check]
 * @property {unknown} [error]
 * @property {HeatMap} [heat]
 */

/**
 * Asks for the best route, or during a game for a check of the visitor's.
 * @param {Puzzle} puzzle
 * @param {AbortSignal} signal
 * @returns {Promise<Outcome>}
 */
export async function solve(puzzle, signal) {
  const { kind, from, moves } = puzzle;
  const ground = groundOf(puzzle);
  const question = { ...goalOf(puzzle), ...ground };
  const call = moves
    ? { route: `${kind}/check`, body: { path: [from, ...moves].map((square) => label(puzzle, square)), ...question } }
    : { route: kind, body: { count_routes: true, ...question } };
  try {
    const [reply, heat] = await Promise.all([
      postJson(call, signal),
      puzzle.heat ? postJson({ route: `${kind}/map`, body: ground }, signal) : undefined,
    ]);
    return moves ? { puzzle, call, heat, check: reply } : { puzzle, call, heat, answer: reply };
  } catch (error) {
    return { puzzle, call, error };
  }
}

/**
 * The fields that every route takes, maps included.
 * @param {Puzzle} puzzle
 */
function groundOf(puzzle) {
  const { kind, rows, cols, cells, leap } = puzzle;
  if (kind === "climb") return { grid: gridOf(puzzle, "0", "1", "2", "3") };
  const from = label(puzzle, puzzle.from);
  const board = cells.includes(1) ? { grid: gridOf(puzzle, ".", "#", ".", ".") } : { size: [rows, cols] };
  return kind === "knight" ? { from, leap, ...board } : { from, ...board };
}

/**
 * The fields that a route or a check adds.
 * @param {Puzzle} puzzle
 */
function goalOf(puzzle) {
  const { kind, from, to, maxJump } = puzzle;
  if (kind !== "climb") return { from: label(puzzle, from), to: label(puzzle, to) };
  return maxJump === null ? {} : { max_jump: maxJump };
}

/**
 * One string a row, which is the form that the service reads fastest.
 * @param {Puzzle} puzzle
 * @param {string} empty
 * @param {string} filled
 * @param {string} start
 * @param {string} goal
 */
function gridOf(puzzle, empty, filled, start, goal) {
  const { rows, cols, from, to } = puzzle;
  return Array.from({ length: rows }, (_, row) => {
    const marks = [];
    for (let col = 0; col < cols; col++) marks.push(isFilled(puzzle, row, col) ? filled : empty);
    if (row === from[0]) marks[from[1]] = start;
    if (row === to[0]) marks[to[1]] = goal;
    return marks.join("");
  });
}
