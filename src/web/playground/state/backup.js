// All records as one file, for a browser that forgets them or for another browser.

import { decode, encode, isRecordName } from "./record.js";
import { addRecord, findRecord, listRecords, saveRecords } from "./records.js";
import { attempt, load } from "./storage.js";

const VERSION = 1;

/** A record that this release cannot read goes in as it is. */
export function writeBackup() {
  return JSON.stringify({ gridhop: VERSION, records: Object.fromEntries(allValues()) });
}

/**
 * Adds the file's records, apart from those that are here already. Any other file throws an error.
 * @param {string} text
 * @returns {{ added: number, unreadable: number }}
 */
export function readBackup(text) {
  const { gridhop: version, records } = attempt(() => JSON.parse(text)) ?? {};
  if (typeof version !== "number" || !(records instanceof Object)) {
    throw new Error("it is damaged, or was not made by Save all");
  }
  if (version !== VERSION) throw new Error("it was made by a later release");
  const known = new Set(allValues().map(([, value]) => JSON.stringify(value)));
  const read = Object.entries(records).map(([id, value]) => (isRecordName(id) ? decode(id, value) : undefined));
  const readable = read.filter((record) => record !== undefined);
  const added = readable.filter((record) => !known.has(JSON.stringify(encode(record))));
  added.forEach(addRecord);
  saveRecords();
  return { added: added.length, unreadable: read.length - readable.length };
}

/** @returns {[id: string, value: unknown][]} */
function allValues() {
  const { records, unreadable } = listRecords();
  return [...records.map(({ id }) => id), ...unreadable].map((id) => {
    const record = unreadable.includes(id) ? undefined : findRecord(id);
    return [id, record ? encode(record) : load("localStorage", id)];
  });
}
