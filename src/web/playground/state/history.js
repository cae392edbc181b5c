// Every change of the puzzle on show: edits, undo and redo, and showing another record.

import { isSame } from "../puzzle/puzzle.js";
import { newRecord } from "./record.js";
import { hold } from "./shelf.js";
import { state, update } from "./store.js";

/** @import { Puzzle } from "../puzzle/puzzle.js" */
/** @import { PuzzleRecord, Steps } from "./record.js" */

const MAX_STEPS = 200;

/** The record on show. */
export let shownRecord = newRecord(state.puzzle);

/** @type {{ name: string, before: Steps } | undefined} */
let run;

/** @param {PuzzleRecord} record */
export function show(record) {
  shownRecord = record;
  run = undefined;
  hold(record);
  update({ puzzle: record.present, order: undefined, showHint: false, easeTo: undefined });
}

/**
 * Changes the puzzle, as one step that can be undone.
 * @param {Puzzle} puzzle
 */
export function edit(puzzle) {
  change(advance(shownRecord, puzzle));
}

/**
 * An edit that makes one step with those of the same name just before it. Each starts from the puzzle
 * as it was before them all, so a board that is shrunk and grown again has lost nothing.
 * @param {string} name
 * @param {(before: Puzzle) => Puzzle} edited
 */
export function editInRun(name, edited) {
  const before = run?.name === name ? run.before : { ...shownRecord };
  change(advance(before, edited(before.present)));
  run = { name, before };
}

/** Starts an edit that is applied many times, as by a drag, and makes one step. */
export function beginEdit() {
  const record = shownRecord;
  const before = { ...record };
  return {
    apply: (/** @type {Puzzle} */ puzzle) => record === shownRecord && change(advance(before, puzzle)),
    cancel: () => record === shownRecord && change(before),
  };
}

/**
 * Shows a puzzle in place of the last step.
 * @param {Puzzle} puzzle
 */
export function amend(puzzle) {
  const { past } = shownRecord;
  change(advance({ past: past.slice(0, -1), present: past.at(-1) ?? puzzle, future: [] }, puzzle));
}

/**
 * An edit that brings in another puzzle. It can be undone, but goes to a new record, so the old drawing stays too.
 * @param {Puzzle} puzzle
 */
export function branch(puzzle) {
  if (isSame(puzzle, state.puzzle)) return;
  show({ ...newRecord(puzzle), past: [state.puzzle], unsaved: true });
}

export function undo() {
  const { past, present, future } = shownRecord;
  const before = past.at(-1);
  if (before && canUndo()) change({ past: past.slice(0, -1), present: before, future: [present, ...future] });
}

export function redo() {
  const { past, present, future } = shownRecord;
  const [next, ...later] = future;
  if (next && canRedo()) change({ past: [...past, present], present: next, future: later });
}

export function canUndo() {
  return !state.order && shownRecord.past.length > 0;
}

export function canRedo() {
  return !state.order && shownRecord.future.length > 0;
}

/**
 * @param {Steps} steps
 * @param {Puzzle} puzzle
 * @returns {Steps}
 */
function advance(steps, puzzle) {
  if (isSame(steps.present, puzzle)) return steps;
  return { past: [...steps.past, steps.present].slice(-MAX_STEPS), present: puzzle, future: [] };
}

/** @param {Steps} steps */
function change({ past, present, future }) {
  if (present === shownRecord.present) return;
  show(Object.assign(shownRecord, { past, present, future, time: Date.now(), unsaved: true }));
}
