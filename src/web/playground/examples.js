// The puzzle that each tab opens on.

/** @import { Square } from "./api.js" */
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

/**
 * @param {Kind} kind
 * @returns {Puzzle}
 */
export function example(kind) {
  const drawing = DRAWINGS[kind];
  const marks = [...drawing.join("")];
  const cols = marks.length / drawing.length;
  /** @type {(mark: string) => Square} */
  const find = (mark) => [Math.floor(marks.indexOf(mark) / cols), marks.indexOf(mark) % cols];
  return {
    kind,
    rows: drawing.length,
    cols,
    cells: Uint8Array.from(marks, (mark) => Number(mark === "#")),
    from: find("S"),
    to: find("G"),
    leap: [1, 2],
    maxJump: null,
    heat: false,
    moves: null,
  };
}
