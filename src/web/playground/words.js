// Puts answers and squares into words.

import { Refusal, messageOf } from "./api.js";
import { distance, hasNames, isFilled, label } from "./puzzle.js";

/** @import { Answer, Check, HeatMap, Square } from "./api.js" */
/** @import { Puzzle } from "./puzzle.js" */
/** @import { Outcome } from "./solve.js" */

/** @typedef {{ headline: string, detail: string, tone?: "good" | "bad" }} Verdict */

/** A longer route is left to the picture. */
const MAX_LISTED_SQUARES = 16;

/**
 * @param {Outcome} outcome
 * @returns {Verdict}
 */
export function verdictOf({ puzzle, answer, check, error }) {
  if (check) return checkVerdict(puzzle, check);
  if (answer) return answer.reachable ? routeVerdict(puzzle, answer) : noRouteVerdict(answer);
  return { headline: error instanceof Refusal ? "Refused" : "No answer", detail: messageOf(error), tone: "bad" };
}

/**
 * A square's place, what is on it, and its value on the heat map.
 * @param {Puzzle} puzzle
 * @param {Square} square
 * @param {HeatMap} [heat]
 */
export function describeSquare(puzzle, square, heat) {
  const [row, col] = square;
  const isWall = puzzle.kind === "climb";
  const name = hasNames(puzzle) ? `${label(puzzle, square)} ` : "";
  const parts = [`${name}[${row}, ${col}]`];
  if (distance(square, puzzle.from) === 0) parts.push("start");
  else if (distance(square, puzzle.to) === 0) parts.push("goal");
  else if (isFilled(puzzle, row, col)) parts.push(isWall ? "foothold" : "obstacle");
  else parts.push(isWall ? "air" : "free");
  const value = heat?.map[row]?.[col];
  if (typeof value === "number") parts.push(isWall ? `difficulty ${value}` : counted(value, "move"));
  return parts.join(", ");
}

/**
 * @param {Puzzle} puzzle
 * @param {Answer} answer
 * @returns {Verdict}
 */
function routeVerdict({ kind }, { moves, route_count, squares, difficulty, crux }) {
  const length = counted(moves ?? 0, "move");
  const count =
    route_count === "1" ? "The only shortest route." : `One of ${large(route_count ?? "")} shortest routes.`;
  if (kind === "climb") {
    const hardest = crux
      ? `The crux is a jump of ${crux.height}, from [${crux.from.join(", ")}].`
      : "It needs no jump.";
    return { headline: `Difficulty ${difficulty}`, detail: `${length}. ${count}\n${hardest}` };
  }
  const listed = squares && squares.length <= MAX_LISTED_SQUARES ? `\n${squares.join(" → ")}` : "";
  return { headline: length, detail: count + listed };
}

/**
 * @param {Answer} answer
 * @returns {Verdict}
 */
function noRouteVerdict({ reason, difficulty }) {
  if (reason === "jump_too_short") {
    return { headline: "Out of reach", detail: `This wall needs a jump of ${difficulty}.` };
  }
  if (reason === "opposite_colors") {
    return { headline: "No route", detail: "This piece never leaves its colour, and the goal is on the other one." };
  }
  return { headline: "No route", detail: "Nothing leads from the start to the goal." };
}

/**
 * @param {Puzzle} puzzle
 * @param {Check} check
 * @returns {Verdict}
 */
function checkVerdict({ kind }, { fault, complete, optimal, moves, path_difficulty, best }) {
  if (fault)
    return {
      headline: "Illegal move",
      detail: `That breaks a rule: ${fault.detail}.\nPick another square.`,
      tone: "bad",
    };
  const yours = kind === "climb" ? `difficulty ${path_difficulty}` : counted(moves, "move");
  const least = kind === "climb" ? `difficulty ${best.difficulty}` : counted(best.moves ?? 0, "move");
  if (optimal) return { headline: "Perfect", detail: `No route beats yours: ${yours}.`, tone: "good" };
  if (complete) return { headline: "You made it", detail: `Yours: ${yours}. The best, dashed: ${least}.` };
  const target = best.reachable ? `The best route: ${least}.` : "No route reaches the goal.";
  const progress = moves === 0 ? "Pick the square to move to." : `So far: ${yours}.`;
  return { headline: "Your move", detail: `${progress}\n${target}` };
}

/**
 * @param {number} count
 * @param {string} noun
 */
function counted(count, noun) {
  return `${count} ${noun}${count === 1 ? "" : "s"}`;
}

/**
 * A count of any length, rounded once it is too long to read.
 * @param {string} digits
 */
function large(digits) {
  if (digits.length <= 15) return Number(digits).toLocaleString("en");
  const exponent = String(digits.length - 1).replace(/\d/g, (digit) => "⁰¹²³⁴⁵⁶⁷⁸⁹".charAt(Number(digit)));
  return `about ${digits[0]}.${digits[1]} × 10${exponent}`;
}
