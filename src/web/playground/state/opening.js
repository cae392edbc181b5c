// Chooses the record to show for a tab, a link or a new puzzle.

import { example } from "../puzzle/examples.js";
import { unsolved } from "../puzzle/game.js";
import { isSame } from "../puzzle/puzzle.js";
import { dailyOrder } from "../service/generate.js";
import { replace, show } from "./history.js";
import { isOwnWork, newRecord } from "./record.js";
import { findRecord, listRecords, recordIn } from "./records.js";
import { state, update } from "./store.js";

/** @import { Kind, Puzzle } from "../puzzle/puzzle.js" */
/** @import { PuzzleRecord, Tab } from "./record.js" */

/**
 * While a puzzle is being made, its tab is already the open one.
 * @returns {Tab}
 */
export function shownTab() {
  const { puzzle, order } = state;
  return order ? { kind: order.kind, mode: "play" } : { kind: puzzle.kind, mode: puzzle.mode };
}

/**
 * Shows a tab as it was left.
 * @param {Tab} tab
 */
export function openTab(tab) {
  const left = recordIn(tab);
  if (left && isCurrent(left)) show(left);
  else openLatest(tab);
}

/**
 * Shows a tab's latest puzzle. The visitor's own work comes before what a link brought.
 * @param {Tab} tab
 */
export function openLatest(tab) {
  const { records, unreadable } = listRecords(tab);
  // Trying to read one tells the visitor about it.
  unreadable.forEach(findRecord);
  const left = recordIn(tab);
  const candidates = (left ? [left, ...records] : records).filter(isCurrent);
  if (openRecord((candidates.find(isOwnWork) ?? candidates[0])?.id)) return;
  if (tab.mode === "play") openToday(tab.kind);
  else show(newRecord(example(tab.kind)));
}

/** @param {Kind} kind */
export function openToday(kind) {
  if (kind !== "terrain") update({ order: dailyOrder(kind) });
}

/**
 * Shows the puzzle of a link or from the service. If it is one of the visitor's own, that is resumed.
 * @param {Puzzle} puzzle
 */
export function openPuzzle(puzzle) {
  const { records } = listRecords(puzzle);
  const own = records.find(({ present }) => isSame(present, puzzle) || isSame(unsolved(present), puzzle));
  if (!openRecord(own?.id)) replace(puzzle);
}

/**
 * @param {string} [id]
 * @returns {boolean} Whether it is there, and could be read.
 */
export function openRecord(id) {
  const record = id === undefined ? undefined : findRecord(id);
  if (record) show(record);
  return Boolean(record);
}

/**
 * A game from an earlier day gives way to today's, and waits in the list.
 * @param {PuzzleRecord} record
 */
function isCurrent({ present, time }) {
  return present.mode !== "play" || new Date(time).toDateString() === new Date().toDateString();
}
