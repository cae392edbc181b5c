// Each tab's puzzle with its undo steps, kept in memory and in the browser's storage.

import { fromFragment, toFragment } from "../puzzle/link.js";
import { load, save } from "./storage.js";

/** @import { Kind, Mode, Puzzle } from "../puzzle/puzzle.js" */

/**
 * @typedef {{ kind: Kind, mode: Mode }} Tab Each kind has one tab to build in, and one to play in.
 *
 * @typedef {object} Timeline
 * @property {Puzzle[]} past
 * @property {Puzzle} present
 * @property {Puzzle[]} future The next step to redo is first.
 * @property {string} day The date of its last edit.
 */

/** The undo steps that outlast a reload. */
const MAX_SAVED_STEPS = 10;

/** @type {Map<string, Timeline | undefined>} */
const timelines = new Map();

/** @type {Map<string, Timeline>} */
const unsaved = new Map();

/**
 * @param {Tab} tab
 * @returns {Timeline | undefined}
 */
export function timelineOf(tab) {
  const name = nameOf(tab);
  if (!timelines.has(name)) timelines.set(name, restore(name));
  return timelines.get(name);
}

/** @param {Timeline} timeline */
export function keep(timeline) {
  const name = nameOf(timeline.present);
  if (timelines.get(name) !== timeline) unsaved.set(name, timeline);
  timelines.set(name, timeline);
}

/** Writes two copies: one that other browser tabs cannot replace, and one for the next visit. */
export function saveTimelines() {
  for (const [name, { past, present, day }] of unsaved) {
    const record = { past: past.slice(-MAX_SAVED_STEPS).map(toFragment), present: toFragment(present), day };
    save("sessionStorage", name, record);
    save("localStorage", name, record);
  }
  unsaved.clear();
}

/**
 * @param {string} name
 * @returns {Timeline | undefined}
 */
function restore(name) {
  const record = load("sessionStorage", name) ?? load("localStorage", name);
  if (!record) return undefined;
  try {
    const { past, present, day } = record;
    return { past: past.map(fromFragment), present: fromFragment(present), future: [], day };
  } catch {
    // A later release wrote it.
    return undefined;
  }
}

/** @param {Tab} tab */
function nameOf({ kind, mode }) {
  return `${mode === "play" ? "play" : "build"} ${kind}`;
}
