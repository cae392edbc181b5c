// Puts the state of a game into words.

import { Cell, goalOf } from "../puzzle/puzzle.js";
import { counted, spell } from "./squares.js";

/** @import { Puzzle } from "../puzzle/puzzle.js" */
/** @import { Check } from "../service/api.js" */
/** @import { Verdict } from "./answers.js" */

/**
 * @param {Puzzle} puzzle
 * @param {Check} check
 * @param {boolean} [showHint]
 * @returns {Verdict}
 */
export function gameVerdict(puzzle, check, showHint) {
  const { fault, complete, optimal, moves, path_difficulty, best, rest } = check;
  if (fault) {
    return {
      headline: "Illegal move",
      detail: `That breaks a rule: ${fault.detail}.\nPick another square.`,
      tone: "bad",
    };
  }
  const isWall = puzzle.kind === "climb";
  const yours = isWall ? `a highest jump of ${path_difficulty}` : counted(moves, "move");
  const least = isWall ? `a highest jump of ${best.difficulty}` : counted(best.moves ?? 0, "move");
  if (optimal) return { headline: "Perfect", detail: `No route beats yours: ${yours}.`, tone: "good" };
  if (complete)
    return { headline: "You made it", detail: `Yours: ${yours}. The best, dashed: ${least}.`, tone: "good" };
  if (!best.reachable) return { headline: "Your move", detail: "No route solves this puzzle." };
  if (!rest?.reachable) return { headline: "Stuck", detail: "No route leads on from here. Undo a move.", tone: "bad" };

  const soFar = moves === 0 ? "Pick a square, or drag the piece." : `So far: ${yours}.`;
  return { headline: "Your move", detail: `${taskOf(puzzle, check)}\n${showHint ? hintOf(puzzle, check) : soFar}` };
}

/**
 * @param {Puzzle} puzzle
 * @param {Check} check
 */
function taskOf(puzzle, { best }) {
  if (puzzle.kind === "climb")
    return `Only your highest jump counts. Reach the goal with none over ${best.difficulty}.`;
  const moves = counted(best.moves ?? 0, "move");
  if (!puzzle.cells.includes(Cell.STAR)) return `Reach the goal in ${moves}.`;
  return `Collect every star${goalOf(puzzle) ? " and reach the goal" : ""} in ${moves}.`;
}

/**
 * @param {Puzzle} puzzle
 * @param {Check} check
 */
function hintOf(puzzle, { rest, on_track }) {
  const next = spell(puzzle, rest?.path?.[1] ?? puzzle.to);
  return on_track ? `Hint: go to ${next}.` : `Hint: that is out of reach now. Undo, or go on to ${next}.`;
}
