// Keeps every record, so that no window and no puzzle takes the place of another.
//
// All windows share the records in `localStorage`. A save never overwrites: it writes under a new id,
// and then removes the old one. So if two windows save one record at the same moment, both stay.
//
// A window also copies the record of each of its tabs to `sessionStorage`, for a reload. If it changes a
// record that another window has changed since, its version becomes a record of its own.

import { fromFragment } from "../puzzle/link.js";
import { decode, encode, newRecord, isRecordName, isSameRecord, newId, nextId, tabName } from "./record.js";
import { load, namesIn, remove, save } from "./storage.js";
import { state, update } from "./store.js";

/** @import { Bookmark, PuzzleRecord, Tab } from "./record.js" */

const NOT_SAVED =
  "Your puzzles are not being saved: this browser's storage is full or turned off. " +
  "Delete some under Your puzzles, or save them there as a file.";

/** @type {Map<string, PuzzleRecord>} The record in each tab of this window. */
const inTabs = new Map();

/** @type {Set<PuzzleRecord>} Those in tabs, and those that left a tab and are yet to be saved. */
const held = new Set();

/** @type {Set<PuzzleRecord>} Those in tabs whose copy in `sessionStorage` is out of date. */
const uncopied = new Set();

/** @type {Set<string>} The ids of deleted records. They keep their place until `purgeDeleted`, so nothing can stop a restore. */
export const deletedIds = new Set();

for (const name of namesIn("sessionStorage").filter(isRecordName)) {
  const copy = load("sessionStorage", name);
  const record = decode(copy?.id ?? name, copy);
  if (!record) continue;
  // In storage of version 1, another window may have overwritten the only other copy.
  const { stored, unsaved, replaced } = copy.id ? copy : { ...record, unsaved: isChangedElsewhere(record) };
  hold({ ...record, stored, unsaved, replaced });
}

/**
 * Puts a record in its tab.
 * @param {PuzzleRecord} record
 */
export function hold(record) {
  inTabs.set(tabName(record.present), record);
  held.add(record);
  uncopied.add(record);
}

/** @param {Tab} tab */
export function recordIn(tab) {
  const record = inTabs.get(tabName(tab));
  return record && !isDeleted(record) ? record : undefined;
}

/** @param {{ id: string }} record */
function isDeleted({ id }) {
  return [...deletedIds].some((deleted) => isSameRecord(deleted, id));
}

/**
 * Whether a record was saved, and storage now has no version of it.
 * @param {PuzzleRecord} record
 */
export function isGone({ id, stored, unsaved }) {
  return Boolean(stored) && !unsaved && !namesIn("localStorage").some((other) => isSameRecord(other, id));
}

/**
 * The id that a record has now, if it is still there. What this window holds comes first.
 * @param {string} formerId
 */
export function currentId(formerId) {
  const ids = [...[...held].map((record) => record.id), ...namesIn("localStorage")];
  return ids.includes(formerId) ? formerId : ids.find((id) => isSameRecord(id, formerId));
}

/** @param {string} id */
function heldRecord(id) {
  return [...held].find((record) => record.id === id);
}

/**
 * A record with all its steps. If it cannot be read, the visitor is told.
 * @param {string} id
 */
export function findRecord(id) {
  const value = load("localStorage", id);
  const record = heldRecord(id) ?? decode(id, value);
  if (!record && value !== null) {
    update({ warning: "A saved puzzle cannot be read: it is damaged, or from a later release. It is left as it is." });
  }
  return record;
}

/**
 * @param {Bookmark} bookmark
 * @returns {PuzzleRecord}
 */
export function recordAt({ id, fragment, unsaved, replaced }) {
  const latest = currentId(id);
  const isBehind = unsaved && latest === id && !heldRecord(id);
  return (latest && !isBehind && findRecord(latest)) || { ...newRecord(fromFragment(fragment)), unsaved, replaced };
}

/**
 * The saved records of one tab or of all, newest first. They may lack steps, which `findRecord` reads.
 * @param {Tab} [tab]
 */
export function listRecords(tab) {
  const unsavedIds = [...held].filter((record) => record.unsaved || isGone(record)).map((record) => record.id);
  const ids = [...new Set([...unsavedIds, ...namesIn("localStorage").filter(isRecordName)])].filter(
    (id) => !deletedIds.has(id),
  );
  /** @type {PuzzleRecord[]} */
  const records = [];
  const unreadable = [];
  for (const id of tab ? ids.filter((other) => other.startsWith(tabName(tab))) : ids) {
    const record = heldRecord(id) ?? decode(id, load("localStorage", id), 1);
    if (record) records.push(record);
    else unreadable.push(id);
  }
  return { records: records.sort((a, b) => b.time - a.time), unreadable };
}

/** A version that another window has saved meanwhile has another id, so it stays. */
export function purgeDeleted() {
  for (const [name, record] of inTabs) {
    if (record.replaced && isDeleted(record.replaced)) hold(Object.assign(record, { replaced: undefined }));
    if (!isDeleted(record)) continue;
    inTabs.delete(name);
    remove("sessionStorage", name);
  }
  for (const record of held) if (deletedIds.has(record.id)) held.delete(record);
  for (const id of deletedIds) remove("localStorage", id);
  deletedIds.clear();
  saveRecords();
}

/**
 * Adds a record from elsewhere, beside any other version of it.
 * @param {PuzzleRecord} record
 */
export function addRecord(record) {
  held.add({ ...record, id: newId(record.present), unsaved: true });
}

export function saveRecords() {
  for (const record of held) {
    if (record.unsaved && !deletedIds.has(record.id)) saveRecord(record);
    const isUncopied = uncopied.delete(record);
    if (inTabs.get(tabName(record.present)) !== record) {
      if (!record.unsaved) held.delete(record);
    } else if (isUncopied) {
      copyToSession(record);
    }
  }
  const isUnsaved = [...held].some((record) => record.unsaved);
  if (isUnsaved !== Boolean(state.isUnsaved)) update({ isUnsaved, warning: isUnsaved ? NOT_SAVED : undefined });
}

/** @param {PuzzleRecord} record */
function saveRecord(record) {
  if (isChangedElsewhere(record)) record.id = newId(record.present);
  uncopied.add(record);
  const id = nextId(record.id);
  const value = encode(record);
  if (!save("localStorage", id, value)) return;
  remove("localStorage", record.id);
  Object.assign(record, { id, stored: value.present, unsaved: false });
}

/** @param {PuzzleRecord} record */
function isChangedElsewhere({ id, stored }) {
  const found = load("localStorage", id);
  // A page of storage version 1 does overwrite.
  if (found !== null) return found?.present !== stored;
  return namesIn("localStorage").some((other) => isSameRecord(other, id));
}

/** @param {PuzzleRecord} record */
function copyToSession(record) {
  const { id, stored, unsaved, replaced, present } = record;
  const name = tabName(present);
  // An older copy would win over the newer record after a reload.
  if (!save("sessionStorage", name, { ...encode(record), id, stored, unsaved, replaced }))
    remove("sessionStorage", name);
}
