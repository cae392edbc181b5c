// Every change of the puzzle on show: edits, undo and redo, and showing another record.

import { fromFragment } from "../puzzle/link.js";
import { endsOf, isSame, isSameGrid } from "../puzzle/puzzle.js";
import { bookmarkOf, newRecord } from "./record.js";
import { findRecord, hold, listRecords, recordAt, recordIn } from "./records.js";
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
 * Shows another puzzle in its tab. The record that was there stays, one Undo away.
 * @param {Puzzle} puzzle
 * @param {boolean} [isChange] Whether the visitor typed or opened it. If not, its record begins with its first edit.
 */
export function replace(puzzle, isChange) {
  const old = recordIn(puzzle);
  if (old && isSame(old.present, puzzle)) return show(old);
  const twin = listRecords(puzzle).records.find(({ past, present }) => past.length === 0 && isSame(present, puzzle));
  const record = (twin && findRecord(twin.id)) ?? { ...newRecord(puzzle), unsaved: isChange };
  show(Object.assign(record, { replaced: old && bookmarkOf(old) }));
}

export function undo() {
  if (!canUndo()) return;
  const { past, present, future, replaced } = shownRecord;
  const before = past.at(-1);
  if (before) {
    change({ past: past.slice(0, -1), present: before, future: [present, ...future] });
  } else if (replaced) {
    const old = recordAt(replaced);
    show(Object.assign(old, { replacement: { at: old.present, by: bookmarkOf(shownRecord) } }));
  }
}

export function redo() {
  if (!canRedo()) return;
  const { past, present, future, replacement } = shownRecord;
  const [next, ...later] = future;
  if (replacement?.at === present) show(Object.assign(recordAt(replacement.by), { replaced: bookmarkOf(shownRecord) }));
  else if (next) change({ past: [...past, present], present: next, future: later });
}

/** Undo never leaves a game for a drawing with the same ends, which shows a route, unless Undo came from a drawing. */
export function canUndo() {
  const { past, present, future, replaced } = shownRecord;
  if (state.order || present.mode !== "try") return !state.order && Boolean(past.length || replaced);
  const before = past.at(-1) ?? (replaced && fromFragment(replaced.fragment));
  const spoils = before?.mode === "build" && isSameGrid(before, present) && isSame(endsOf(before), endsOf(present));
  return Boolean(before) && (!spoils || future.some(({ mode }) => mode === "build"));
}

export function canRedo() {
  const { present, future, replacement } = shownRecord;
  return !state.order && (future.length > 0 || replacement?.at === present);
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
