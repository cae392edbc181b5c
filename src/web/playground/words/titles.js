// What a puzzle is called, above a game and in the list.

import { today } from "../service/generate.js";
import { capitalised, counted } from "./squares.js";

/** @import { Level, Puzzle } from "../puzzle/puzzle.js" */
/** @import { PuzzleRecord } from "../state/record.js" */

/** @param {{ day: string | null, level: Level | null }} game */
export function gameTitle({ day, level }) {
  if (day) return day === today() ? "Today's puzzle" : `The puzzle of ${day}`;
  return level ? `${level === "easy" ? "An" : "A"} ${level} puzzle` : "A random puzzle";
}

/** @param {Puzzle} puzzle */
export function titleOf(puzzle) {
  const { kind, mode, fen, rows, cols } = puzzle;
  const drawing = fen ? "Chess position" : `${rows} × ${cols}`;
  return `${capitalised(kind)} · ${mode === "play" ? gameTitle(puzzle) : drawing}`;
}

/** @param {PuzzleRecord} record */
export function describeRecord({ present, time, unsaved }) {
  const what = present.mode === "build" ? "Drawing" : `Game, ${counted(present.moves.length, "move")}`;
  const when = new Date(time).toLocaleString("en-GB", { dateStyle: "medium", timeStyle: "short" });
  return `${what} · ${unsaved ? "not saved" : when}`;
}
