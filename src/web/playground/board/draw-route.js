// Draws routes and their ends: the service's answer, or the visitor's game.

import { Cell, memoize } from "../puzzle/cells.js";
import { hintOf } from "../puzzle/game.js";
import { nameOf, pieceAt } from "../puzzle/position.js";
import { cellAt, endsOf, goalOf, includes, isSame } from "../puzzle/puzzle.js";
import { ICONS, badge, badgeRadius, disc, line, marker, star } from "./shapes.js";
import { gap } from "./view.js";

/** @import { Progress } from "../puzzle/game.js" */
/** @import { Puzzle } from "../puzzle/puzzle.js" */
/** @import { Square } from "../service/api.js" */
/** @import { Outcome } from "../service/solve.js" */
/** @import { Surface } from "./surface.js" */

/** In CSS pixels. Among smaller squares, the moves' numbers would hide the board. */
const MIN_NUMBERED_SQUARE = 14;

/**
 * @param {Surface} surface
 * @param {Puzzle} puzzle
 * @param {Outcome} [outcome]
 */
export function drawAnswer(surface, puzzle, outcome) {
  const { theme } = surface;
  const { path, crux, closest, stop } = outcome?.easing?.eased ?? outcome?.answer ?? {};
  const color = closest ? theme.muted : theme.route;
  const route = path ?? closest?.path ?? [];
  line(surface, route, color, { dashed: Boolean(closest) });
  if (crux) line(surface, [crux.from, crux.to], theme.alert, { weight: 1.8 });
  if (puzzle.kind !== "terrain") number(surface, puzzle, route, color);
  if (stop) disc(surface, stop.square, badgeRadius(surface) * 0.8, color);
  for (const square of outcome?.easing?.add ?? []) marker(surface, square, theme.good, ICONS.plus);
  if (crux) tag(surface, [(crux.from[0] + crux.to[0]) / 2, crux.to[1]], `crux ${crux.height}`, theme.alert, 0.3);
  drawGoal(surface, puzzle);
  marker(surface, puzzle.from, theme.route, ICONS[puzzle.kind]);
  numberReturns(surface, route, endsOf(puzzle), color);
}

/**
 * @param {Surface} surface
 * @param {Puzzle} puzzle
 * @param {Progress} progress
 * @param {{ held?: Square, showHint?: boolean }} options
 */
export function drawGame(surface, puzzle, { legal, piece, unjudged, wrong, choices, check }, { held, showHint }) {
  const { theme, unit } = surface;
  const hint = showHint ? hintOf(puzzle, check) : undefined;
  line(surface, legal, theme.route);
  // The two lines may run together, so the dashes go on top.
  if (check?.complete && !check.optimal) line(surface, check.best.path ?? [], theme.goal, { dashed: true });
  line(surface, [piece, ...unjudged], theme.muted, { dashed: true });
  if (wrong) line(surface, [piece, wrong], theme.alert, { dashed: true });
  if (hint) line(surface, [piece, hint], theme.good, { dashed: true });
  number(surface, puzzle, legal, theme.route);
  for (const square of choices) {
    const isCovered = isSame(square, goalOf(puzzle)) || includes(legal, square) || isStar(puzzle, square);
    if (isCovered) ring(surface, square, theme.good);
    else disc(surface, square, Math.max(3, unit * 0.14), theme.good);
  }
  if (hint) badge(surface, hint, theme.good, String(legal.length));
  drawGoal(surface, puzzle);
  for (const square of unjudged) badge(surface, square, theme.muted, "?");
  if (wrong) badge(surface, wrong, theme.alert, "×");
  marker(surface, held ?? piece, check?.complete ? theme.good : theme.route, ICONS[puzzle.kind]);
  numberReturns(surface, legal, [goalOf(puzzle) ?? piece, piece], theme.route);
}

/**
 * @param {Surface} surface
 * @param {Puzzle} puzzle
 */
function drawGoal(surface, puzzle) {
  const goal = goalOf(puzzle);
  if (!goal) return;
  const prey = pieceAt(puzzle.fen, goal);
  marker(surface, goal, surface.theme.goal, ICONS[prey ? nameOf(prey) : "goal"]);
}

/**
 * Numbers the first move to each square, but for those that would cover the number before. A star always has its number.
 * @param {Surface} surface
 * @param {Puzzle} puzzle
 * @param {Square[]} path
 * @param {string} color
 */
function number(surface, puzzle, path, color) {
  const { squareWidth, squareHeight, centre } = surface;
  const hasRoom = Math.max(squareWidth, squareHeight) >= MIN_NUMBERED_SQUARE;
  /** @type {Square | undefined} */
  let numbered;
  for (const { square, moves } of stopsOf(path)) {
    const isCrowded = !hasRoom || (numbered && gap(centre(numbered), centre(square)) < 2 * badgeRadius(surface));
    if (isStar(puzzle, square)) star(surface, square, String(moves[0]));
    else if (isCrowded) continue;
    else badge(surface, square, color, String(moves[0]));
    numbered = square;
  }
}

/**
 * Puts at a square's corner the numbers that its middle cannot show: of later moves to it, and of those under a marker.
 * @param {Surface} surface
 * @param {Square[]} path
 * @param {Square[]} marked
 * @param {string} color
 */
function numberReturns(surface, path, marked, color) {
  if (surface.unit < MIN_NUMBERED_SQUARE) return;
  for (const { square, moves } of stopsOf(path)) {
    const isMarked = includes(marked, square);
    const hidden = isMarked ? moves.filter((move) => move > 0 && move < path.length - 1) : moves.slice(1);
    if (hidden.length > 0) tag(surface, [square[0] - 0.3, square[1]], hidden.join(", "), color, 0.22);
  }
}

/** Each square of a path once, with the numbers of the moves that end on it. */
const stopsOf = memoize((/** @type {Square[]} */ path) => {
  /** @type {Map<string, { square: Square, moves: number[] }>} */
  const stops = new Map();
  path.forEach((square, move) => {
    const stop = stops.get(String(square)) ?? { square, moves: [] };
    stop.moves.push(move);
    stops.set(String(square), stop);
  });
  return [...stops.values()];
});

/**
 * @param {Puzzle} puzzle
 * @param {Square} square
 */
function isStar(puzzle, square) {
  return cellAt(puzzle, ...square) === Cell.STAR;
}

/**
 * @param {Surface} surface
 * @param {Square} square
 * @param {string} color
 */
function ring({ pen, unit, centre }, square, color) {
  pen.beginPath();
  pen.arc(...centre(square), Math.max(10, unit * 0.46), 0, 2 * Math.PI);
  pen.strokeStyle = color;
  pen.lineWidth = Math.max(2, unit * 0.06);
  pen.stroke();
}

/**
 * A text beside a place, on the side that has more room.
 * @param {Surface} surface
 * @param {Square} middle
 * @param {string} text
 * @param {string} color
 * @param {number} scale The text's size, in squares.
 */
function tag({ pen, theme, seen, unit, centre, write }, middle, text, color, scale) {
  const size = Math.max(10, unit * scale);
  const halfWidth = size * (text.length * 0.33 + 0.3);
  const [lineX, y] = centre(middle);
  const x = lineX + (lineX < seen.x + seen.width / 2 ? 1 : -1) * (halfWidth + size * 0.7);
  pen.beginPath();
  pen.roundRect(x - halfWidth, y - size * 0.8, 2 * halfWidth, size * 1.6, 3);
  pen.fillStyle = color;
  pen.fill();
  pen.strokeStyle = theme.paper;
  pen.lineWidth = 1;
  pen.stroke();
  pen.fillStyle = theme.paper;
  write(text, x, y, size, "bold");
}
