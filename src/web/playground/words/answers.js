// Puts the service's answers and failures into words.

import { Cell, squaresWith } from "../puzzle/puzzle.js";
import { Outage, Refusal } from "../service/api.js";
import { counted, spell } from "./squares.js";

/** @import { Puzzle } from "../puzzle/puzzle.js" */
/** @import { Answer } from "../service/api.js" */

/** @typedef {{ headline: string, detail: string, tone?: "good" | "bad" }} Verdict */

/** A longer route is left to the picture. */
const MAX_LISTED_SQUARES = 16;

/** @type {Verdict} */
export const WAITING = { headline: "Waiting", detail: "The service has not answered yet." };

/**
 * @param {Error} error
 * @returns {Verdict}
 */
export function failureVerdict(error) {
  if (error instanceof Refusal) return { headline: "Refused", detail: error.message, tone: "bad" };
  const detail = error instanceof Outage ? `${error.message} This page keeps trying.` : "The reply cannot be read.";
  return { headline: "No answer", detail, tone: "bad" };
}

/**
 * @param {Puzzle} puzzle
 * @param {Answer} answer
 * @returns {Verdict}
 */
export function answerVerdict(puzzle, answer) {
  if (!answer.reachable) return noRouteVerdict(puzzle, answer);
  const { moves, route_count, squares, difficulty } = answer;
  const length = counted(moves ?? 0, "move");
  const count = route_count
    ? describeCount(route_count)
    : `A shortest route that collects ${counted(squaresWith(puzzle, Cell.STAR).length, "star")}.`;
  if (puzzle.kind === "climb") {
    return { headline: `Difficulty ${difficulty}`, detail: `${length}. ${count}\n${describeCrux(puzzle, answer)}` };
  }
  const listed = squares && squares.length <= MAX_LISTED_SQUARES ? `\n${squares.join(" → ")}` : "";
  return { headline: length, detail: count + listed };
}

/**
 * @param {Puzzle} puzzle
 * @param {Answer} answer
 */
function describeCrux(puzzle, { crux, difficulty }) {
  if (!crux) return "It needs no jump.";
  if (crux.height === difficulty) {
    return `Only the highest jump counts: the crux of ${crux.height}, from ${spell(puzzle, crux.from)}.`;
  }
  return (
    `Only the highest jump counts, and the easiest route's is ${difficulty}. ` +
    `This one saves moves with a crux of ${crux.height}, which Max jump allows.`
  );
}

/**
 * @param {Puzzle} puzzle
 * @param {Answer} answer
 * @returns {Verdict}
 */
function noRouteVerdict(puzzle, { reason, difficulty, closest }) {
  const end = closest?.path.at(-1);
  const nearest = end
    ? `\nThe closest it gets is ${spell(puzzle, end)}, in ${counted(closest?.moves ?? 0, "move")}.`
    : "";
  if (reason === "jump_too_short") {
    return { headline: "Out of reach", detail: `This wall needs a jump of ${difficulty}.${nearest}` };
  }
  const hasStars = puzzle.cells.includes(Cell.STAR);
  const cause =
    reason === "opposite_colors"
      ? `This piece never leaves its colour, and ${hasStars ? "a star or " : ""}the goal is on the other one.`
      : `Nothing leads from the start ${hasStars ? "by way of every star" : "to the goal"}.`;
  return { headline: "No route", detail: cause + nearest };
}

/** @param {string} digits A count of any length. It is rounded once it is too long to read. */
function describeCount(digits) {
  if (digits === "1") return "The only shortest route.";
  if (digits.length <= 15) return `One of ${Number(digits).toLocaleString("en")} shortest routes.`;
  const exponent = String(digits.length - 1).replace(/\d/g, (digit) => "⁰¹²³⁴⁵⁶⁷⁸⁹".charAt(Number(digit)));
  return `One of about ${digits[0]}.${digits[1]} × 10${exponent} shortest routes.`;
}
