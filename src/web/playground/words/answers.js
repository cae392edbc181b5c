// Puts the service's answers and failures into words.

import { isSame, starsOf } from "../puzzle/puzzle.js";
import { Outage, Refusal } from "../service/api.js";
import { whyNoRoute } from "./causes.js";
import { counted, rounded, spell, spellAll } from "./squares.js";

/** @import { Puzzle } from "../puzzle/puzzle.js" */
/** @import { Answer, Easing, Square } from "../service/api.js" */
/** @import { Outcome } from "../service/solve.js" */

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
 * @param {Outcome} outcome
 * @param {Answer} answer
 * @returns {Verdict}
 */
export function answerVerdict(outcome, answer) {
  const { puzzle, easing } = outcome;
  if (easing) return easingVerdict(puzzle, easing);
  if (!answer.reachable) return noRouteVerdict(outcome, answer);
  const { moves, path, route_count, squares, difficulty, cost } = answer;
  const length = counted(moves ?? 0, "move");
  if (puzzle.kind === "terrain") {
    const detail = `The cheapest walk takes ${counted(moves ?? 0, "step")}.\n${describeTurn(puzzle, answer)}`;
    return { headline: `Cost ${rounded(cost ?? 0)}`, detail };
  }
  const count = route_count ? describeCount(route_count) : describeStars(puzzle, path ?? []);
  if (puzzle.kind === "climb") {
    return { headline: `Difficulty ${difficulty}`, detail: `${length}. ${count}\n${describeCrux(puzzle, answer)}` };
  }
  const listed = squares && squares.length <= MAX_LISTED_SQUARES ? `\n${squares.join(" → ")}` : "";
  return { headline: length, detail: count + listed };
}

/**
 * @param {Puzzle} puzzle
 * @param {Square[]} path
 */
function describeStars(puzzle, path) {
  const stops = starsOf(puzzle)
    .map((star) => ({ star, move: path.findIndex((square) => isSame(square, star)) }))
    .sort((a, b) => a.move - b.move);
  const order = stops.map(({ star, move }) => `${spell(puzzle, star)} on move ${move}`).join(", then ");
  return `A shortest route that collects ${counted(stops.length, "star")}: ${order}.`;
}

/**
 * @param {Puzzle} puzzle
 * @param {Answer} answer
 */
function describeTurn(puzzle, { stop, moves }) {
  const turn = `A turn of ${rounded(puzzle.terrain.budget)}`;
  if (stop?.moves === moves) return `${turn} is enough for all of it.`;
  if (!stop?.moves) return `${turn} does not pay for the first step.`;
  return `${turn} gets as far as ${spell(puzzle, stop.square)}, for ${rounded(stop.cost)}.`;
}

/**
 * @param {Puzzle} puzzle
 * @param {Easing} easing
 * @returns {Verdict}
 */
function easingVerdict(puzzle, { difficulty, add, eased }) {
  const before = difficulty === null ? "there is a route, of difficulty" : `the difficulty falls from ${difficulty} to`;
  return {
    headline: `Add ${counted(add?.length ?? 0, "foothold")}`,
    detail: `With ${spellAll(puzzle, add ?? [])}, ${before} ${eased?.difficulty}. No fewer will do.`,
  };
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
 * @param {Outcome} outcome
 * @param {Answer} answer
 * @returns {Verdict}
 */
function noRouteVerdict(outcome, answer) {
  const { reason, closest } = answer;
  const end = closest?.moves ? closest.path.at(-1) : undefined;
  const effort =
    closest?.cost === undefined ? `in ${counted(closest?.moves ?? 0, "move")}` : `for ${rounded(closest.cost)}`;
  const nearest = end ? `\nThe closest it gets is ${spell(outcome.puzzle, end)}, ${effort}.` : "";
  if (reason === "jump_too_short") {
    return { headline: "Out of reach", detail: `This wall needs a jump of ${answer.difficulty}.${nearest}` };
  }
  return { headline: "No route", detail: whyNoRoute(outcome, answer) + nearest };
}

/** @param {string} digits A count of any length. It is rounded once it is too long to read. */
function describeCount(digits) {
  if (digits === "1") return "The only shortest route.";
  if (digits.length <= 15) return `One of ${Number(digits).toLocaleString("en")} shortest routes.`;
  const exponent = String(digits.length - 1).replace(/\d/g, (digit) => "⁰¹²³⁴⁵⁶⁷⁸⁹".charAt(Number(digit)));
  return `One of about ${digits[0]}.${digits[1]} × 10${exponent} shortest routes.`;
}
