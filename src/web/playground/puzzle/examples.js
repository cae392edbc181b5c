// The puzzle that each tab opens on.

import { Cell, blank } from "./puzzle.js";

/** @import { Square } from "../service/api.js" */
/** @import { Kind, Puzzle } from "./puzzle.js" */

const DRAWINGS = {
  knight: [
    "........##...G",
    "........##....",
    "...##...##....",
    "...##...##....",
    "...##...##..##",
    "...##...##..##",
    "...##...##....",
    "...##.........",
    "...##.........",
    "S..##.........",
  ],
  bishop: [
    "....#........G",
    "....#.........",
    "....#....#....",
    "##..#....#....",
    "....#....#..##",
    "....#..###....",
    "....#....#....",
    ".........#....",
    ".........#....",
    "S........#....",
  ],
  rook: [
    "..#.......#..G",
    "..#...#...#...",
    "......#.....##",
    "###...#..#....",
    "....###..#....",
    ".#.......####.",
    ".#..#.........",
    "....#..###..#.",
    "##..#....#..#.",
    "S...#....#....",
  ],
  queen: [
    "...#......#..G",
    "...#..#...#...",
    "...#..#...###.",
    "......#.......",
    "####..#..#####",
    "......#.......",
    "..#####...#...",
    "......#...#...",
    "###...#...#...",
    "S.....#.......",
  ],
  king: [
    "......#......G",
    "......#.......",
    "..##..#..#####",
    "...#..#.......",
    "...#..#####...",
    "...#..........",
    "...#####..##..",
    ".......#......",
    ".......#......",
    "S......#......",
  ],
  climb: [
    ".............##G",
    "...#####........",
    "...........###..",
    ".###...###......",
    ".........###....",
    "..............##",
    ".#####..........",
    "...........##...",
    ".....####.......",
    "................",
    "...####.....###.",
    "S###.....###....",
  ],
};

/** @param {Kind} kind */
export function example(kind) {
  return fromDrawing(kind, DRAWINGS[kind]);
}

/**
 * Reads rows in which `#` or `1` fills a square, `S` or `2` is the start, and `G` or `3` the goal.
 * @param {Kind} kind
 * @param {string[]} drawing
 * @returns {Puzzle}
 */
export function fromDrawing(kind, drawing) {
  const marks = drawing.join("");
  const cols = marks.length / drawing.length;
  /** @type {(mark: RegExp) => Square} */
  const find = (mark) => [Math.floor(marks.search(mark) / cols), marks.search(mark) % cols];
  return {
    ...blank(kind, drawing.length, cols),
    cells: Uint8Array.from(marks, (mark) => ("#1".includes(mark) ? Cell.FILLED : Cell.EMPTY)),
    from: find(/[S2]/),
    to: find(/[G3]/),
  };
}
