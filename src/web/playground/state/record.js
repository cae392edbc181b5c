// A record is one drawing or game with its undo steps. This is its form in memory and in storage.
//
// It is stored under its id, as `{"past": [link, …], "present": link, "future": [link, …], "time": ms}`.
// An id is a tab's name and two random words, as in `build rook k3f/9xq`. Each save changes the last.
//
// A file of all records is `{"gridhop": 1, "records": {id: record, …}}`.
//
// Storage of version 1 is read as it is: its ids are a tab's name alone, it has no `future`, and
// it has a `day` in place of `time`.

import { fromFragment, toFragment } from "../puzzle/link.js";

/** @import { Kind, Mode, Puzzle } from "../puzzle/puzzle.js" */

/**
 * @typedef {{ kind: Kind, mode: Mode }} Tab A kind has one tab to build in, and one to play in.
 *
 * @typedef {object} Steps
 * @property {Puzzle[]} past
 * @property {Puzzle} present
 * @property {Puzzle[]} future The next step to redo is first.
 *
 * @typedef {object} Bookmark The way back to a record.
 * @property {string} id
 * @property {string} fragment The puzzle, for a record that storage lacks.
 * @property {boolean} [unsaved] Whether storage was behind that puzzle.
 * @property {Bookmark} [replaced] The same field of a record that has not begun, which nothing else keeps.
 *
 * @typedef {object} Bookkeeping
 * @property {string} id
 * @property {number} time Of its last change.
 * @property {string} [stored] The link that this window last read or wrote as its `present`.
 * @property {boolean} [unsaved] Whether it has changes that storage lacks.
 * @property {Bookmark} [replaced] The record whose place it took, to which Undo leads after the last step.
 * @property {{ at: Puzzle, by: Bookmark }} [replacement] Where Redo leads, while `at` is the `present`.
 *
 * @typedef {Steps & Bookkeeping} PuzzleRecord
 */

// How much of undo, and of redo, outlasts a reload. The nearest step always does.
const MAX_STORED_STEPS = 50;
const MAX_STORED_CHARS = 200_000;

/** @param {Tab} tab */
export function tabName({ kind, mode }) {
  return `${mode === "play" ? "play" : "build"} ${kind}`;
}

/**
 * Whether a name in storage is a record's.
 * @param {string} name
 */
export function isRecordName(name) {
  return /^(build|play) /.test(name);
}

/** @param {Tab} tab */
export function newId(tab) {
  return `${tabName(tab)} ${randomWord()}`;
}

/**
 * The id under which a record is saved next.
 * @param {string} id
 */
export function nextId(id) {
  return `${stemOf(id)}/${randomWord()}`;
}

/**
 * Whether two ids are of one record, saved at whatever times.
 * @param {string} a
 * @param {string} b
 */
export function isSameRecord(a, b) {
  return stemOf(a) === stemOf(b);
}

/**
 * @param {Puzzle} present
 * @returns {PuzzleRecord}
 */
export function newRecord(present) {
  return { id: newId(present), past: [], present, future: [], time: Date.now() };
}

/**
 * @param {PuzzleRecord} record
 * @returns {Bookmark}
 */
export function bookmarkOf({ id, present, stored, unsaved, replaced }) {
  /** @type {(bookmark: Bookmark | undefined, depth: number) => Bookmark | undefined} */
  const cut = (bookmark, depth) =>
    bookmark && depth > 0 ? { ...bookmark, replaced: cut(bookmark.replaced, depth - 1) } : undefined;
  return { id, fragment: toFragment(present), unsaved, replaced: cut(replaced, stored ? 0 : MAX_STORED_STEPS) };
}

/**
 * Whether the visitor drew in it, or moved in a game. A friend's drawing that was only tried is not theirs.
 * @param {Steps} steps
 */
export function isOwnWork({ past, present, future }) {
  return past.length + future.length > 0 && [...past, present].some(({ mode }) => mode !== "try");
}

/** @param {PuzzleRecord} record */
export function encode({ past, present, future, time }) {
  return { past: linksOf([...past].reverse()).reverse(), present: toFragment(present), future: linksOf(future), time };
}

/**
 * The record, or `undefined` if it is damaged or a later release wrote it.
 * @param {string} id
 * @param {any} value
 * @param {number} maxSteps A list has no need to read them all.
 * @returns {PuzzleRecord | undefined}
 */
export function decode(id, value, maxSteps = Infinity) {
  try {
    const { past, present, future = [], day, time = Date.parse(`${day}T00:00`) } = value;
    return {
      id,
      past: past.slice(0, maxSteps).map(fromFragment),
      present: fromFragment(present),
      future: future.slice(0, maxSteps).map(fromFragment),
      time: new Date(time).getTime() || 0,
      stored: present,
    };
  } catch {
    return undefined;
  }
}

/** @param {string} id */
function stemOf(id) {
  return id.split("/")[0];
}

function randomWord() {
  return Math.random().toString(36).slice(2);
}

/** @param {Puzzle[]} steps The nearest is first. */
function linksOf(steps) {
  const links = [];
  let chars = 0;
  for (const step of steps.slice(0, MAX_STORED_STEPS)) {
    if (chars > MAX_STORED_CHARS) break;
    links.push(toFragment(step));
    chars += toFragment(step).length;
  }
  return links;
}
