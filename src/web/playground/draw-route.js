// Draws what stands on the squares: routes, the crux, a wrong move and both ends.

/** @import { Square } from "./api.js" */
/** @import { Surface } from "./draw.js" */
/** @import { Puzzle } from "./puzzle.js" */
/** @import { Outcome } from "./solve.js" */

/** Outlines in a box of 24 by 24. Fonts differ too much to draw the pieces as text. */
const ICONS = {
  knight: new Path2D("M6.5 20h12c0-7 0-14-7-15l-1-2L9 6l-4 6 2 2 4-2.5c0 2.5-3.5 4.5-4.5 8.5z"),
  bishop: new Path2D("M12 3c-3 3-5 5-5 8 0 2 1 3 2.5 4L9 17H6v3h12v-3h-3l-.5-2c3-2 3-4.5 1.5-7l-3 3.5-1.2-1 3.2-4z"),
  climb: new Path2D(
    "M12 3a2.3 2.3 0 1 0 .01 0zM5 4l4.5 4.5h5L19 4l1.3 1.3L15 11v4l2.5 5.5H15l-3-5-3 5H6.5L9 15v-4L3.7 5.3z",
  ),
  goal: new Path2D("M7 4h12l-3 4 3 4H9v8H7z"),
};

/** In CSS pixels. A smaller square has no room for a move's number. */
const MIN_NUMBERED_SQUARE = 20;

/**
 * @param {Surface} surface
 * @param {Puzzle} puzzle
 * @param {Outcome} [outcome]
 */
export function drawRoute(surface, puzzle, outcome) {
  const { theme } = surface;
  const path = puzzle.moves ? [puzzle.from, ...puzzle.moves] : (outcome?.answer?.path ?? []);
  // A check speaks of one list of moves, so an older one says nothing about this one.
  const check = outcome?.puzzle === puzzle ? outcome.check : undefined;
  const crux = puzzle.moves ? null : outcome?.answer?.crux;
  const legal = path.slice(0, check?.fault?.index);
  const wrong = check?.fault ? path.slice(Math.max(0, check.fault.index - 1), check.fault.index + 1) : [];

  if (check?.complete && !check.optimal) line(surface, check.best.path ?? [], theme.goal, { dashed: true });
  line(surface, legal, theme.route);
  line(surface, wrong, theme.alert, { dashed: true });
  if (crux) line(surface, [crux.from, crux.to], theme.alert, { weight: 1.8 });
  if (surface.unit >= MIN_NUMBERED_SQUARE) {
    legal.forEach((square, move) => badge(surface, square, theme.route, String(move)));
  }
  if (crux) cruxLabel(surface, [(crux.from[0] + crux.to[0]) / 2, crux.to[1]], crux.height);
  marker(surface, puzzle.to, theme.goal, ICONS.goal);
  marker(surface, puzzle.from, theme.route, ICONS[puzzle.kind]);
  if (wrong[1]) badge(surface, wrong[1], theme.alert, "×");
}

/**
 * A line through squares, with an edge that sets it off from any colour beneath.
 * @param {Surface} surface
 * @param {Square[]} squares
 * @param {string} color
 */
function line({ pen, theme, unit, centre }, squares, color, { dashed = false, weight = 1 } = {}) {
  const width = Math.max(2.5, unit * 0.09) * weight;
  pen.beginPath();
  for (const square of squares) pen.lineTo(...centre(square));
  pen.lineCap = pen.lineJoin = "round";
  pen.setLineDash(dashed ? [width, width * 2.5] : []);
  pen.strokeStyle = theme.paper;
  pen.lineWidth = width + 3;
  pen.stroke();
  pen.strokeStyle = color;
  pen.lineWidth = width;
  pen.stroke();
  pen.setLineDash([]);
}

/**
 * @param {Surface} surface
 * @param {Square} square
 * @param {string} color
 * @param {string} text
 */
function badge(surface, square, color, text) {
  const radius = Math.max(8, surface.unit * 0.26);
  const [x, y] = disc(surface, square, radius, color);
  surface.write(text, x, y, radius * (text.length > 2 ? 0.85 : 1.1), "bold");
}

/**
 * A tag beside the jump, on the side that has more room. A disc would pass for a move's number.
 * @param {Surface} surface
 * @param {Square} middle
 * @param {number} height
 */
function cruxLabel({ pen, theme, width, unit, centre, write }, middle, height) {
  const text = `crux ${height}`;
  const size = Math.max(10, unit * 0.3);
  const halfWidth = size * (text.length * 0.33 + 0.3);
  const [lineX, y] = centre(middle);
  const x = lineX + (lineX < width / 2 ? 1 : -1) * (halfWidth + size * 0.7);
  pen.beginPath();
  pen.roundRect(x - halfWidth, y - size * 0.8, 2 * halfWidth, size * 1.6, 3);
  pen.fillStyle = theme.alert;
  pen.fill();
  pen.fillStyle = theme.paper;
  write(text, x, y, size, "bold");
}

/**
 * @param {Surface} surface
 * @param {Square} square
 * @param {string} color
 * @param {Path2D} icon
 */
function marker(surface, square, color, icon) {
  const { pen } = surface;
  const radius = Math.max(10, surface.unit * 0.42);
  const [x, y] = disc(surface, square, radius, color);
  pen.save();
  pen.translate(x, y);
  pen.scale(radius / 15, radius / 15);
  pen.translate(-12, -12);
  pen.fill(icon);
  pen.restore();
}

/**
 * Draws a disc, leaves the pen ready to write on it, and returns its centre.
 * @param {Surface} surface
 * @param {Square} square
 * @param {number} radius
 * @param {string} color
 * @returns {[number, number]}
 */
function disc({ pen, theme, width, height, centre }, square, radius, color) {
  // A disc larger than its square moves in from the edge, to be seen whole.
  const [exactX, exactY] = centre(square);
  const x = Math.max(radius, Math.min(exactX, width - radius));
  const y = Math.max(radius, Math.min(exactY, height - radius));
  pen.beginPath();
  pen.arc(x, y, radius, 0, 2 * Math.PI);
  pen.fillStyle = color;
  pen.fill();
  pen.strokeStyle = pen.fillStyle = theme.paper;
  pen.lineWidth = 1.5;
  pen.stroke();
  return [x, y];
}
