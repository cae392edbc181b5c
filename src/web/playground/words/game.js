// Puts the state of a game into words.

import { canBeWon, hintOf, pathOf, starsLeft } from "../puzzle/game.js";
import { goalOf, isSame, starsOf } from "../puzzle/puzzle.js";
import { whyNoRoute } from "./causes.js";
import { counted, spell, spellAll } from "./squares.js";

/** @import { Puzzle } from "../puzzle/puzzle.js" */
/** @import { Check } from "../service/api.js" */
/** @import { Outcome } from "../service/solve.js" */
/** @import { Verdict } from "./answers.js" */

/**
 * @param {Outcome} outcome
 * @param {Check} check
 * @param {boolean} [showHint]
 * @returns {Verdict}
 */
export function gameVerdict(outcome, check, showHint) {
  const { puzzle } = outcome;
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
  if (!best.reachable) return { headline: "No route", detail: whyNoRoute(outcome, best) };
  if (!canBeWon(puzzle, check)) {
    const detail = `This wall needs a jump of ${best.difficulty}, and Max jump is ${puzzle.maxJump}. Raise it to play.`;
    return { headline: "Out of reach", detail };
  }
  if (!rest?.reachable) return { headline: "Stuck", detail: "No route leads on from here. Undo a move.", tone: "bad" };

  const soFar = moves === 0 ? "Pick a square, or drag the piece." : `So far: ${yours}.${describeStarsLeft(puzzle)}`;
  return {
    headline: "Your move",
    detail: `${taskOf(puzzle, check)}\n${showHint ? describeHint(puzzle, check) : soFar}`,
  };
}

/** @param {Puzzle} puzzle */
function describeStarsLeft(puzzle) {
  const left = starsLeft(puzzle);
  if (left.length === 0) return "";
  const count = ` ${counted(left.length, "star")} left`;
  if (!isSame(pathOf(puzzle).at(-1), goalOf(puzzle))) return `${count}.`;
  return `${count}: collect ${spellAll(puzzle, left)}, then come back to the goal.`;
}

/**
 * @param {Puzzle} puzzle
 * @param {Check} check
 */
function taskOf(puzzle, { best }) {
  if (puzzle.kind === "climb")
    return `Only your highest jump counts. Reach the goal with none over ${best.difficulty}.`;
  const moves = counted(best.moves ?? 0, "move");
  if (starsOf(puzzle).length === 0) return `Reach the goal in ${moves}.`;
  return `Collect every star${goalOf(puzzle) ? " and reach the goal" : ""} in ${moves}.`;
}

/**
 * @param {Puzzle} puzzle
 * @param {Check} check
 */
function describeHint(puzzle, check) {
  const next = spell(puzzle, hintOf(puzzle, check) ?? puzzle.to);
  if (check.on_track) return `Hint: go to ${next}.`;
  const { difficulty, moves } = check.best;
  const best = puzzle.kind === "climb" ? `with no jump over ${difficulty}` : `in ${counted(moves ?? 0, "move")}`;
  return `Hint: you can no longer finish ${best}. Undo, or go on to ${next}.`;
}
