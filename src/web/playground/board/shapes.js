// The shapes that stand on squares: lines, discs and icons.

import { isWhite, nameOf } from "../puzzle/position.js";
import { BLACK, WHITE } from "./colors.js";

/** @import { Square } from "../service/api.js" */
/** @import { Surface } from "./surface.js" */

/** In CSS pixels. */
export const MIN_MARKER_RADIUS = 9;

/** Outlines in a box of 24 by 24. Fonts differ too much to draw the pieces as text. */
export const ICONS = {
  knight: new Path2D("M6.5 20h12c0-7 0-14-7-15l-1-2L9 6l-4 6 2 2 4-2.5c0 2.5-3.5 4.5-4.5 8.5z"),
  bishop: new Path2D("M12 3c-3 3-5 5-5 8 0 2 1 3 2.5 4L9 17H6v3h12v-3h-3l-.5-2c3-2 3-4.5 1.5-7l-3 3.5-1.2-1 3.2-4z"),
  rook: new Path2D("M6.5 4H9v2h1.7V4h2.6v2H15V4h2.5v4.5L15.3 10l.5 7H18v3H6v-3h2.2l.5-7-2.2-1.5z"),
  queen: new Path2D("M3.5 7.5l4.3 4L8.3 4.5l2.3 6L12 3l1.4 7.5 2.3-6 .5 7 4.3-4L16.5 17h1v3h-11v-3h1z"),
  king: new Path2D("M11 2.5h2v2h2v2h-2V9c5-2 8.5 2 3 8h1.5v3h-11v-3H8c-5.5-6-2-10 3-8V6.5H9v-2h2z"),
  pawn: new Path2D("M10.3 10.5a3.2 3.2 0 1 1 3.4 0H15V12h-1.5c0 3 3.5 4.5 3.5 8H7c0-3.5 3.5-5 3.5-8H9v-1.5z"),
  climb: new Path2D(
    "M12 3a2.3 2.3 0 1 0 .01 0zM5 4l4.5 4.5h5L19 4l1.3 1.3L15 11v4l2.5 5.5H15l-3-5-3 5H6.5L9 15v-4L3.7 5.3z",
  ),
  terrain: new Path2D(
    "M13 2.5a2.2 2.2 0 1 0 .01 0zM11 7.7h3l1.6 3.2 2.9 1-.6 1.7-3.6-1.2-.6-1-.6 2.8 2.4 2.6V22h-2v-4.3l-2.2-2.2L9 22H6.8l3.4-11.5-1.4.8V14H7v-3.8z",
  ),
  plus: new Path2D("M10.5 5h3v5.5H19v3h-5.5V19h-3v-5.5H5v-3h5.5z"),
  goal: new Path2D("M7 4h12l-3 4 3 4H9v8H7z"),
  star: new Path2D("M12 1l3.3 7 7.4 1-5.4 5.2 1.3 7.5-6.6-3.6-6.6 3.6 1.3-7.5L1.3 9l7.4-1z"),
  cross: new Path2D("M7 8.5L8.5 7l3.5 3.5L15.5 7 17 8.5 13.5 12l3.5 3.5-1.5 1.5-3.5-3.5L8.5 17 7 15.5l3.5-3.5z"),
};

/**
 * A line through squares, with an edge that sets it off from any colour beneath.
 * @param {Surface} surface
 * @param {Square[]} squares
 * @param {string} color
 */
export function line({ pen, theme, unit, centre }, squares, color, { dashed = false, weight = 1 } = {}) {
  if (squares.length < 2) return;
  const width = Math.max(2.5, unit * 0.09) * weight;
  pen.beginPath();
  for (const square of squares) pen.lineTo(...centre(square));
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
 * @param {number} radius
 * @param {string} color
 */
export function disc({ pen, theme, centre }, square, radius, color) {
  pen.beginPath();
  pen.arc(...centre(square), radius, 0, 2 * Math.PI);
  pen.fillStyle = color;
  pen.fill();
  pen.strokeStyle = theme.paper;
  pen.lineWidth = Math.min(1.5, radius / 4);
  pen.stroke();
}

/** @param {Surface} surface */
export function badgeRadius({ unit }) {
  return Math.max(8, unit * 0.26);
}

/**
 * A disc with a few characters on it.
 * @param {Surface} surface
 * @param {Square} square
 * @param {string} color
 * @param {string} text
 */
export function badge(surface, square, color, text) {
  const radius = badgeRadius(surface);
  disc(surface, square, radius, color);
  surface.pen.fillStyle = surface.theme.paper;
  surface.write(text, ...surface.centre(square), radius * (text.length > 2 ? 0.85 : 1.1), "bold");
}

/**
 * @param {Surface} surface
 * @param {Square} square
 */
export function star(surface, square, text = "") {
  const size = Math.max(26, surface.unit * 0.9);
  icon(surface, square, ICONS.star, size, surface.theme.star, surface.theme.goal);
  surface.pen.fillStyle = BLACK;
  surface.write(text, ...surface.centre(square), size * 0.33, "bold");
}

/**
 * A disc with an icon on it, which stays large enough to take hold of.
 * @param {Surface} surface
 * @param {Square} square
 * @param {string} color
 * @param {Path2D} outline
 */
export function marker(surface, square, color, outline) {
  const radius = Math.max(MIN_MARKER_RADIUS, surface.unit * 0.42);
  disc(surface, square, radius, color);
  icon(surface, square, outline, radius * 1.6, surface.theme.paper);
}

/**
 * @param {Pick<Surface, "pen" | "centre">} surface
 * @param {Square} square
 * @param {Path2D} outline
 * @param {number} size
 * @param {string} color
 * @param {string} [edgeColor]
 */
export function icon({ pen, centre }, square, outline, size, color, edgeColor) {
  pen.save();
  pen.translate(...centre(square));
  pen.scale(size / 24, size / 24);
  pen.translate(-12, -12);
  if (edgeColor) {
    pen.strokeStyle = edgeColor;
    pen.lineWidth = 1.6;
    pen.stroke(outline);
  }
  pen.fillStyle = color;
  pen.fill(outline);
  pen.restore();
}

/**
 * @param {Pick<Surface, "pen" | "centre">} surface
 * @param {Square} square
 * @param {string} letter As in a FEN.
 * @param {number} size
 */
export function chessman(surface, square, letter, size) {
  const [color, edgeColor] = isWhite(letter) ? [WHITE, BLACK] : [BLACK, WHITE];
  icon(surface, square, ICONS[nameOf(letter)], size, color, edgeColor);
}
