// Every change of the puzzle on show: edits, undo and redo, and going to another tab.

import { example } from "../puzzle/examples.js";
import { isSame } from "../puzzle/puzzle.js";
import { dailyOrder, today } from "../service/generate.js";
import { state, update } from "./store.js";
import { keep, timelineOf } from "./timelines.js";

/** @import { Puzzle } from "../puzzle/puzzle.js" */
/** @import { Tab, Timeline } from "./timelines.js" */

const MAX_STEPS = 200;

/**
 * Shows a puzzle in its own tab, as one step that can be undone.
 * @param {Puzzle} puzzle
 */
export function edit(puzzle) {
  show(advance(timelineOf(puzzle) ?? startWith(puzzle), puzzle));
}

/** Starts an edit that is applied many times, as by a drag, and makes one step. */
export function beginEdit() {
  const before = current();
  return {
    apply: (/** @type {Puzzle} */ puzzle) => show(advance(before, puzzle)),
    cancel: () => show(before),
  };
}

/**
 * Shows a puzzle in place of the last step.
 * @param {Puzzle} puzzle
 */
export function amend(puzzle) {
  const { past } = current();
  const before = past.at(-1);
  show(before ? advance({ ...startWith(before), past: past.slice(0, -1) }, puzzle) : startWith(puzzle));
}

export function undo() {
  const { past, present, future, day } = current();
  const before = past.at(-1);
  if (before && canUndo()) show({ past: past.slice(0, -1), present: before, future: [present, ...future], day });
}

export function redo() {
  const { past, present, future, day } = current();
  const [next, ...later] = future;
  if (next && canRedo()) show({ past: [...past, present], present: next, future: later, day });
}

export function canUndo() {
  return !state.order && current().past.length > 0;
}

export function canRedo() {
  return !state.order && current().future.length > 0;
}

/**
 * Shows a tab as it was left. A game from an earlier day gives way to today's.
 * @param {Tab} tab
 */
export function openTab(tab) {
  const timeline = timelineOf(tab);
  if (tab.mode === "play" && timeline?.day !== today()) update({ order: dailyOrder(tab.kind) });
  else show(timeline ?? startWith(example(tab.kind)));
}

function current() {
  return timelineOf(state.puzzle) ?? startWith(state.puzzle);
}

/**
 * @param {Puzzle} present
 * @returns {Timeline}
 */
function startWith(present) {
  return { past: [], present, future: [], day: today() };
}

/**
 * @param {Timeline} timeline
 * @param {Puzzle} puzzle
 * @returns {Timeline}
 */
function advance(timeline, puzzle) {
  if (isSame(timeline.present, puzzle)) return { ...timeline, day: today() };
  return { ...startWith(puzzle), past: [...timeline.past, timeline.present].slice(-MAX_STEPS) };
}

/** @param {Timeline} timeline */
function show(timeline) {
  keep(timeline);
  update({ puzzle: timeline.present, order: undefined, showHint: false });
}
