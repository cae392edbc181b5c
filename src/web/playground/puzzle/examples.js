// The puzzle that each tab opens on.

import { Cell, makeCells } from "./cells.js";
import { blank } from "./puzzle.js";
import { MARKS } from "./terrain.js";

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
  terrain: [
    "TTT.....~~...TT..G",
    "TT..=========TT...",
    "T...=...~~..=.####",
    "....=.TT~~..=.....",
    "..===.TTT~~.====..",
    "..=..TTTT~~....=..",
    "..=...TT.~~.##.=.T",
    "..=......~~.#..=TT",
    "..=.###...~~#...TT",
    "===.#.....~~...TTT",
    "....#..TT..~~..TTT",
    "S.....TTTT.~~.TTTT",
  ],
};

/** @param {Kind} kind */
export function example(kind) {
  return fromDrawing(kind, DRAWINGS[kind]);
}

/**
 * Reads rows in which `#` or `1` fills a square, `S` or `2` is the start, and `G` or `3` the goal.
 * Terrain has the marks of its materials.
 * @param {Kind} kind
 * @param {string[]} drawing
 * @returns {Puzzle}
 */
export function fromDrawing(kind, drawing) {
  const marks = drawing.join("");
  const cols = marks.length / drawing.length;
  /** @type {(mark: RegExp) => Square} */
  const find = (mark) => [Math.floor(marks.search(mark) / cols), marks.search(mark) % cols];
  /** @param {string} mark */
  const cellOf = (mark) => {
    if (kind === "terrain") return Cell.FIRST_TILE + Math.max(0, MARKS.indexOf(mark));
    return "#1".includes(mark) ? Cell.FILLED : Cell.EMPTY;
  };
  const puzzle = blank(kind, drawing.length, cols);
  return {
    ...puzzle,
    cells: makeCells(puzzle, (row, col) => cellOf(marks.charAt(row * cols + col))),
    from: find(/[S2]/),
    to: find(/[G3]/),
  };
}
