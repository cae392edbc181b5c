// Draws routes and their ends: the service's answer, or the visitor's game.

import { nameOf, pieceAt } from "../puzzle/position.js";
import { Cell, cellAt, goalOf, includes, isSame } from "../puzzle/puzzle.js";
import { ICONS, badge, badgeRadius, disc, line, marker, star } from "./shapes.js";
import { gap } from "./view.js";

/** @import { Progress } from "../puzzle/game.js" */
/** @import { Puzzle } from "../puzzle/puzzle.js" */
/** @import { Answer, Square } from "../service/api.js" */
/** @import { Surface } from "./surface.js" */

/** In CSS pixels. Among smaller squares, the moves' numbers would hide the board. */
const MIN_NUMBERED_SQUARE = 14;

/**
 * @param {Surface} surface
 * @param {Puzzle} puzzle
 * @param {Answer} [answer]
 */
export function drawAnswer(surface, puzzle, answer) {
  const { theme } = surface;
  const { path, crux, closest } = answer ?? {};
  const color = closest ? theme.muted : theme.route;
  const route = path ?? closest?.path ?? [];
  line(surface, route, color, { dashed: Boolean(closest) });
  if (crux) line(surface, [crux.from, crux.to], theme.alert, { weight: 1.8 });
  number(surface, puzzle, route, color);
  if (crux) cruxLabel(surface, [(crux.from[0] + crux.to[0]) / 2, crux.to[1]], crux.height);
  drawGoal(surface, puzzle);
  marker(surface, puzzle.from, theme.route, ICONS[puzzle.kind]);
}

/**
 * @param {Surface} surface
 * @param {Puzzle} puzzle
 * @param {Progress} progress
 * @param {{ held?: Square, showHint?: boolean }} options
 */
export function drawGame(surface, puzzle, { legal, piece, unjudged, wrong, choices, check }, { held, showHint }) {
  const { theme, unit } = surface;
  const hint = showHint ? check?.rest?.path?.[1] : undefined;
  if (check?.complete && !check.optimal) line(surface, check.best.path ?? [], theme.goal, { dashed: true });
  line(surface, legal, theme.route);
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
 * Numbers the moves, but for those that would cover the number before.
 * @param {Surface} surface
 * @param {Puzzle} puzzle
 * @param {Square[]} path
 * @param {string} color
 */
function number(surface, puzzle, path, color) {
  const { squareWidth, squareHeight, centre } = surface;
  if (Math.max(squareWidth, squareHeight) < MIN_NUMBERED_SQUARE) return;
  /** @type {Square | undefined} */
  let numbered;
  path.forEach((square, move) => {
    if (numbered && gap(centre(numbered), centre(square)) < 2 * badgeRadius(surface)) return;
    if (isStar(puzzle, square)) star(surface, square, String(move));
    else badge(surface, square, color, String(move));
    numbered = square;
  });
}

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
 * A tag beside the jump, on the side that has more room. A disc would pass for a move's number.
 * @param {Surface} surface
 * @param {Square} middle
 * @param {number} height
 */
function cruxLabel({ pen, theme, seen, unit, centre, write }, middle, height) {
  const text = `crux ${height}`;
  const size = Math.max(10, unit * 0.3);
  const halfWidth = size * (text.length * 0.33 + 0.3);
  const [lineX, y] = centre(middle);
  const x = lineX + (lineX < seen.x + seen.width / 2 ? 1 : -1) * (halfWidth + size * 0.7);
  pen.beginPath();
  pen.roundRect(x - halfWidth, y - size * 0.8, 2 * halfWidth, size * 1.6, 3);
  pen.fillStyle = theme.alert;
  pen.fill();
  pen.fillStyle = theme.paper;
  write(text, x, y, size, "bold");
}
