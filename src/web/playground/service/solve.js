// Gathers all that the service has to say about a puzzle.

import { pathOf } from "../puzzle/game.js";
import { isWhite, pieceAt, sideOf } from "../puzzle/position.js";
import { Cell, cellAt, includes, isSame, squaresOf } from "../puzzle/puzzle.js";
import { postJson } from "./api.js";
import { choicesCall, mainCall, mapCall, safeSquaresCall } from "./requests.js";

/** @import { Puzzle } from "../puzzle/puzzle.js" */
/** @import { Answer, Check, HeatMap, Square } from "./api.js" */

/**
 * @typedef {object} Outcome It holds `answer`, or in a game `check` and `choices`.
 * @property {Puzzle} puzzle What was asked.
 * @property {Answer} [answer]
 * @property {Check} [check]
 * @property {Square[]} [choices] On a board, the legal moves from the last legal square of the path.
 * @property {HeatMap} [heat]
 * @property {Square[]} attacked The squares of a chess position that the piece keeps off.
 */

/**
 * @param {Puzzle} puzzle
 * @param {AbortSignal} signal
 * @returns {Promise<Outcome>}
 */
export async function solve(puzzle, signal) {
  const [reply, heat, attacked] = await Promise.all([
    postJson(mainCall(puzzle), signal),
    puzzle.heat ? postJson(mapCall(puzzle), signal) : undefined,
    findAttacked(puzzle, signal),
  ]);
  if (puzzle.mode === "build") return { puzzle, heat, attacked, answer: reply };
  return { puzzle, heat, attacked, check: reply, choices: await findChoices(puzzle, reply, signal) };
}

/**
 * @param {Puzzle} puzzle
 * @param {Check} check
 * @param {AbortSignal} signal
 * @returns {Promise<Square[]>}
 */
async function findChoices(puzzle, { complete, fault }, signal) {
  const square = pathOf(puzzle).slice(0, fault?.index).at(-1) ?? puzzle.from;
  const isTaken = cellAt(puzzle, ...square) === Cell.OCCUPIED || pieceAt(puzzle.fen, square);
  const hasCaptured = isTaken && !isSame(square, puzzle.from);
  if (puzzle.kind === "climb" || complete || hasCaptured) return [];
  const { layers } = await postJson(choicesCall(puzzle, square), signal);
  return layers[1] ?? [];
}

/**
 * @param {Puzzle} puzzle
 * @param {AbortSignal} signal
 */
async function findAttacked(puzzle, signal) {
  const { fen, from, avoidAttacked } = puzzle;
  if (!fen || !avoidAttacked) return [];
  const safe = (await postJson(safeSquaresCall(puzzle), signal)).layers.flat();
  return squaresOf(puzzle).filter((square) => {
    const piece = pieceAt(fen, square);
    const isOwn = piece && isWhite(piece) === (sideOf(fen, from) === "w");
    return !isOwn && !includes(safe, square);
  });
}
