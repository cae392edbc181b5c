// The canvas's colours: the stylesheet's, and the heat map's.

import { MATERIALS } from "../puzzle/terrain.js";

/** @import { Puzzle } from "../puzzle/puzzle.js" */

/** @typedef {ReturnType<typeof readTheme>} Theme */

/** For what keeps its colour in the dark, such as the pieces of a position. */
export const WHITE = "#ffffff";
export const BLACK = "#10141c";

/** Viridis, from near to far. It darkens steadily, so it reads without colour vision. */
export const HEAT_STOPS = ["#fde725", "#a0da39", "#4ac16d", "#1fa187", "#277f8e", "#365c8d"];

/** For the numbered tiles of a map, in turn. */
const TILE_COLORS = ["#c5dfa6", "#e3cfa2", "#9cc7e8", "#7fb685", "#d9b3d6", "#f0b48f", "#b9bfcc", "#8fd3c7", "#e8e08c"];

/** The stylesheet's colours as they are now, light or dark. */
export function readTheme() {
  const style = getComputedStyle(document.documentElement);
  /** @param {string} name */
  const read = (name) => style.getPropertyValue(`--${name}`).trim();
  return {
    paper: read("card"),
    text: read("text"),
    muted: read("muted"),
    route: read("accent"),
    goal: read("goal"),
    good: read("good"),
    alert: read("bad"),
    lightSquare: read("light-square"),
    darkSquare: read("dark-square"),
    obstacle: read("obstacle"),
    foothold: read("foothold"),
    avoided: read("avoided"),
    occupied: read("occupied"),
    star: read("star"),
    materials: MATERIALS.map(read),
  };
}

/**
 * The colour of each `Cell` of a puzzle.
 * @param {Puzzle} puzzle
 * @param {Theme} theme
 */
export function colorsOfCells({ kind, terrain }, theme) {
  const { lightSquare, foothold, obstacle, avoided, occupied, materials } = theme;
  /** @type {(cost: number | null, tile: number) => string} */
  const tileColor = (cost, tile) => (cost === null ? obstacle : (TILE_COLORS[tile % TILE_COLORS.length] ?? obstacle));
  const tiles = terrain.ids ? terrain.costs.map(tileColor) : materials;
  return [lightSquare, kind === "climb" ? foothold : obstacle, avoided, occupied, lightSquare, ...tiles];
}

/**
 * A colour as one pixel of an `ImageData`.
 * @param {string} hex `#rrggbb` or `#rrggbbaa`
 */
export function pixelOf(hex) {
  return pack(channelsOf(hex));
}

/**
 * The pixel for each value from 0 to `max`.
 * @param {number} max
 */
export function heatScale(max) {
  const stops = HEAT_STOPS.map(channelsOf);
  return Array.from({ length: max + 1 }, (_, value) => {
    const place = (value / Math.max(1, max)) * (stops.length - 1);
    const below = stops[Math.floor(place)] ?? [];
    const above = stops[Math.ceil(place)] ?? [];
    return pack(below.map((part, index) => part + ((above[index] ?? part) - part) * (place % 1)));
  });
}

/**
 * A colour for text on the heat map's colour for `value`.
 * @param {number} value
 * @param {number} max
 */
export function inkOnHeat(value, max) {
  return value > max * 0.7 ? WHITE : BLACK;
}

/** @param {string} hex */
function channelsOf(hex) {
  return [1, 3, 5, 7].map((start) => parseInt(hex.slice(start, start + 2) || "ff", 16));
}

/**
 * Going through bytes makes it right in either byte order.
 * @param {number[]} channels Red, green, blue and alpha.
 */
function pack(channels) {
  return new Uint32Array(Uint8Array.from(channels).buffer)[0] ?? 0;
}
