// Gathers all that the service has to say about a puzzle.

import { Cell } from "../puzzle/cells.js";
import { pathOf } from "../puzzle/game.js";
import { otherPieceAt } from "../puzzle/position.js";
import { cellAt, endsOf, includes, squaresBetween, starsOf } from "../puzzle/puzzle.js";
import { postJson } from "./api.js";
import { choicesCall, easeCall, mainCall, mapCall, rangeCall, safeSquaresCall } from "./requests.js";

/** @import { Puzzle } from "../puzzle/puzzle.js" */
/** @import { Answer, Check, Easing, HeatMap, Square } from "./api.js" */

/**
 * @typedef {object} Outcome It holds `answer`, or in a game `check` and `choices`.
 * @property {Puzzle} puzzle What was asked.
 * @property {Answer} [answer]
 * @property {Check} [check]
 * @property {Square[]} [choices] On a board, the legal moves from the last legal square of the path.
 * @property {HeatMap} [heat]
 * @property {Square[]} unsafe The squares of a chess position where the piece, or its king, would be attacked.
 * @property {Square[]} cutOff With stars and no route: the stars, and the goal, that nothing leads to.
 * @property {Map<number, number>} [range] On terrain, the cost of each square within a turn, by its index.
 * @property {Easing} [easing]
 */

/**
 * @param {Puzzle} puzzle
 * @param {number | undefined} easeTo The difficulty that a wall should be brought down to.
 * @param {AbortSignal} signal
 * @returns {Promise<Outcome>}
 */
export async function solve(puzzle, easeTo, signal) {
  const [reply, heat, unsafe, range, easing] = await Promise.all([
    postJson(mainCall(puzzle), signal),
    puzzle.heat && puzzle.mode === "build" ? postJson(mapCall(puzzle), signal) : undefined,
    findUnsafe(puzzle, signal),
    puzzle.kind === "terrain" ? findRange(puzzle, signal) : undefined,
    easeTo === undefined ? undefined : postJson(easeCall(puzzle, easeTo), signal),
  ]);
  const cutOff = (reply.best ?? reply).reachable ? [] : await findCutOff(puzzle, signal);
  const outcome = { puzzle, heat, unsafe, cutOff, range, easing };
  if (puzzle.mode === "build") return { ...outcome, answer: reply };
  return { ...outcome, check: reply, choices: await findChoices(puzzle, reply, signal) };
}

/**
 * @param {Puzzle} puzzle
 * @param {Check} check
 * @param {AbortSignal} signal
 * @returns {Promise<Square[]>}
 */
async function findChoices(puzzle, { complete, fault }, signal) {
  const square = pathOf(puzzle).slice(0, fault?.index).at(-1) ?? puzzle.from;
  const hasCaptured = cellAt(puzzle, ...square) === Cell.OCCUPIED || otherPieceAt(puzzle, square);
  if (puzzle.kind === "climb" || complete || hasCaptured) return [];
  const { layers } = await postJson(choicesCall(puzzle, square), signal);
  return layers[1] ?? [];
}

/**
 * @param {Puzzle} puzzle
 * @param {AbortSignal} signal
 */
async function findUnsafe(puzzle, signal) {
  if (!puzzle.fen || !puzzle.avoidAttacked) return [];
  const safe = (await postJson(safeSquaresCall(puzzle), signal)).layers.flat();
  return squaresBetween([0, 0], [7, 7]).filter(
    (square) => !otherPieceAt(puzzle, square)?.isOwn && !includes(safe, square),
  );
}

/**
 * @param {Puzzle} puzzle
 * @param {AbortSignal} signal
 */
async function findCutOff(puzzle, signal) {
  const stars = starsOf(puzzle);
  if (stars.length === 0) return [];
  const { map } = await postJson(mapCall(puzzle), signal);
  const ends = endsOf(puzzle).filter((end) => !includes(stars, end));
  return [...stars, ...ends].filter(([row, col]) => map[row][col] === null);
}

/**
 * @param {Puzzle} puzzle
 * @param {AbortSignal} signal
 */
async function findRange(puzzle, signal) {
  /** @type {{ squares: { square: Square, cost: number }[] }} */
  const { squares } = await postJson(rangeCall(puzzle), signal);
  return new Map(squares.map(({ square: [row, col], cost }) => [row * puzzle.cols + col, cost]));
}
