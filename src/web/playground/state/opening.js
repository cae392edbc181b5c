// Chooses the record to show for a tab, a link or a new puzzle.

import { example } from "../puzzle/examples.js";
import { isSame } from "../puzzle/puzzle.js";
import { dailyOrder, today } from "../service/generate.js";
import { show } from "./history.js";
import { isOwnWork, newRecord } from "./record.js";
import { findRecord, listRecords, recordIn } from "./shelf.js";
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

/**
 * Shows today's puzzle, with the visitor's moves so far.
 * @param {Kind} kind
 */
export function openToday(kind) {
  if (kind !== "terrain" && !openRecord(gameOfToday(kind)?.id)) update({ order: dailyOrder(kind) });
}

/** @param {Kind} kind */
export function gameOfToday(kind) {
  const { records } = listRecords({ kind, mode: "play" });
  return records.find((record) => record.present.day === today() && isOwnWork(record));
}

/**
 * Shows a puzzle in a record of its own, or in the one that has exactly it already.
 * @param {Puzzle} puzzle
 * @param {boolean} isWorthSaving If not, it is saved from its first change.
 */
export function openPuzzle(puzzle, isWorthSaving = true) {
  const same = [recordIn(puzzle), ...listRecords(puzzle).records].find((record) => isSame(record?.present, puzzle));
  if (!openRecord(same?.id)) show({ ...newRecord(puzzle), unsaved: isWorthSaving });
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
