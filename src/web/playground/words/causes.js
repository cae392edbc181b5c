// Says, in a player's words, why a puzzle has no route or cannot be asked at all.

import { otherPieceAt, pieceAt } from "../puzzle/position.js";
import { MAX_STARS, cellAt, goalOf, includes, isSame, squaresBetween, starsOf } from "../puzzle/puzzle.js";
import { costOf, tileName } from "../puzzle/terrain.js";
import { capitalised, spell, spellAll } from "./squares.js";

/** @import { Puzzle } from "../puzzle/puzzle.js" */
/** @import { Answer, Square } from "../service/api.js" */
/** @import { Outcome } from "../service/solve.js" */
/** @import { Verdict } from "./answers.js" */

/**
 * What a visitor can draw and the service refuses, whose own message would speak of a request's fields.
 * @param {Puzzle} puzzle
 * @returns {Verdict | undefined}
 */
export function flawVerdict(puzzle) {
  /** @type {(headline: string, detail: string) => Verdict} */
  const flaw = (headline, detail) => ({ headline, detail, tone: "bad" });
  const { kind, from, to, leap } = puzzle;
  const stars = starsOf(puzzle);
  if (stars.length > MAX_STARS) {
    const excess = stars.length - MAX_STARS;
    return flaw("Too many stars", `A route can collect ${MAX_STARS}, and there are ${stars.length}. Remove ${excess}.`);
  }
  if (kind === "knight" && isSame(leap, [0, 0]))
    return flaw("No leap", "A leap of 0 × 0 goes nowhere. Raise either number.");
  if (kind === "climb" && isSame(from, to)) return flaw("No goal", "A wall's start and goal need a square each.");
  const covered = stars.find((star) => otherPieceAt(puzzle, star));
  if (covered)
    return flaw("No route", `The star on ${spell(puzzle, covered)} is under a piece. Put it on a free square.`);
  const blockage = blockageOf(puzzle, "start", from) ?? blockageOf(puzzle, "goal", goalOf(puzzle));
  return blockage ? flaw("No route", blockage) : undefined;
}

/**
 * @param {Outcome} outcome
 * @param {Answer} answer
 */
export function whyNoRoute({ puzzle, unsafe, cutOff }, { reason }) {
  const goal = goalOf(puzzle);
  const stars = starsOf(puzzle);
  const blockage = blockageOf(puzzle, "goal", goal);
  if (blockage) return blockage;
  if (isKingExposed(puzzle, unsafe)) {
    return "Your king would be in check once this piece moves, so it may only capture a lone attacker.";
  }
  if (goal && includes(unsafe, goal)) {
    const prey = otherPieceAt(puzzle, goal);
    return `The goal is ${prey ? `a defended ${prey.name}` : "attacked"}, and the piece avoids attacked squares.`;
  }
  const guarded = stars.filter((star) => includes(unsafe, star));
  if (guarded.length > 0) return `The piece avoids attacked squares, which rules out ${nameStars(puzzle, guarded)}.`;

  const lostStars = stars.filter((star) => includes(cutOff, star));
  const lost = lostStars.length > 0 ? [nameStars(puzzle, lostStars)] : [];
  if (stars.length === 0 || cutOff.length > lostStars.length) lost.push("the goal");
  if (lost.length === 0) return "Each star can be reached, but no one route does all that is asked.";
  if (reason === "opposite_colors")
    return `This piece never leaves its colour, and cannot reach ${lost.join(", or ")}.`;
  return `Nothing leads from the start to ${lost.join(", or to ")}.`;
}

/**
 * The service shows this by ruling out every empty square.
 * @param {Puzzle} puzzle
 * @param {Square[]} unsafe
 */
function isKingExposed(puzzle, unsafe) {
  const others = squaresBetween([0, 0], [7, 7]).filter((square) => !isSame(square, puzzle.from));
  const hasKing = others.some((square) => isSame(otherPieceAt(puzzle, square), { name: "king", isOwn: true }));
  return hasKing && others.every((square) => pieceAt(puzzle.fen, square) || includes(unsafe, square));
}

/**
 * @param {Puzzle} puzzle
 * @param {string} end
 * @param {Square} [square]
 */
function blockageOf(puzzle, end, square) {
  if (!square) return undefined;
  const piece = otherPieceAt(puzzle, square);
  if (piece?.isOwn) return `Your own ${piece.name} stands on the ${end}.`;
  const cell = cellAt(puzzle, ...square);
  if (puzzle.kind !== "terrain" || costOf(puzzle.terrain, cell) !== null) return undefined;
  return `${capitalised(tileName(puzzle.terrain, cell))} is blocked, and the ${end} is on it.`;
}

/**
 * @param {Puzzle} puzzle
 * @param {Square[]} stars
 */
function nameStars(puzzle, stars) {
  return `the ${stars.length === 1 ? "star" : "stars"} on ${spellAll(puzzle, stars)}`;
}
