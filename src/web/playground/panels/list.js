// The list in which to find, reopen and delete drawings and games.

import { thumbnailOf } from "../board/thumbnail.js";
import { scrollToBoard } from "../board/view.js";
import { byId, download, fromTemplate, onClick, onFile, partOf, setText } from "../dom.js";
import { blank } from "../puzzle/puzzle.js";
import { today } from "../service/generate.js";
import { readBackup, writeBackup } from "../state/backup.js";
import { replace, show, shownRecord } from "../state/history.js";
import { openLatest, openRecord } from "../state/opening.js";
import { isSameRecord } from "../state/record.js";
import { currentId, deletedIds, isGone, listRecords, purgeDeleted } from "../state/records.js";
import { state, watch } from "../state/store.js";
import { counted } from "../words/squares.js";
import { describeRecord, titleOf } from "../words/titles.js";

/** @import { PuzzleRecord } from "../state/record.js" */

const dialog = byId("list", HTMLDialogElement);

export function mountList() {
  onClick("open-list", () => {
    showRows("");
    dialog.showModal();
  });
  onClick("new-drawing", () => {
    const { kind, rows, cols } = state.puzzle;
    replace(blank(kind, rows, cols));
    closeOnBoard();
  });
  onClick("save-all", () => download(`gridhop-puzzles-${today()}.json`, writeBackup()));
  onFile("backup-file", (text, name) => showRows(openBackup(text, name)));
  onClick("close-list", () => dialog.close());
  dialog.addEventListener("close", purgeDeleted);
  addEventListener("pagehide", purgeDeleted);
  addEventListener("storage", ({ key }) => {
    const isDeletedElsewhere = key?.endsWith(shownRecord.id) && isGone(shownRecord);
    if (!isDeletedElsewhere) return;
    deletedIds.add(shownRecord.id);
    openLatest(state.puzzle);
    if (!dialog.open) purgeDeleted();
  });
  watch(["isUnsaved"], () => setText("unsaved", state.isUnsaved ? "(not saved)" : ""));
}

/** @param {string} news */
function showRows(news) {
  const { records, unreadable } = listRecords();
  const deletedRows = dialog.open ? dialog.querySelectorAll("li.deleted") : [];
  const rows = [...records.map((record) => rowOf(record.id, record)), ...unreadable.map((id) => rowOf(id))];
  byId("records", HTMLElement).replaceChildren(...rows, ...deletedRows);
  setText("list-news", news);
}

/**
 * Returns what to tell the visitor.
 * @param {string} text
 * @param {string} name
 */
function openBackup(text, name) {
  try {
    const { added, unreadable } = readBackup(text);
    const rest = unreadable ? ` ${counted(unreadable, "puzzle")} in the file cannot be read.` : "";
    return `Added ${counted(added, "new puzzle")}.${rest}`;
  } catch (error) {
    return `${name} cannot be opened: ${error instanceof Error ? error.message : ""}.`;
  }
}

function closeOnBoard() {
  dialog.close();
  scrollToBoard();
}

/**
 * @param {string} id
 * @param {PuzzleRecord} [record] It is missing if it cannot be read.
 */
function rowOf(id, record) {
  const row = fromTemplate("record");
  const opener = partOf(row, ".open", HTMLButtonElement);
  const deleter = partOf(row, ".delete", HTMLButtonElement);
  partOf(row, "strong", HTMLElement).textContent = record ? titleOf(record.present) : "A puzzle that cannot be read";
  if (record) {
    partOf(row, ".muted", HTMLElement).textContent = describeRecord(record);
    partOf(row, ".thumbnail", HTMLElement).append(thumbnailOf(record.present));
  }
  opener.disabled = !record;
  opener.setAttribute("aria-current", String(record === shownRecord));
  opener.addEventListener("click", () => {
    openRecord(currentId(id));
    closeOnBoard();
  });

  /** @type {PuzzleRecord | undefined} What left the board with the deletion. */
  let left;
  deleter.addEventListener("click", () => {
    // A record that this window saves meanwhile gets another id.
    const shownId = record?.id ?? id;
    const isDeleted = row.classList.toggle("deleted");
    deletedIds[isDeleted ? "add" : "delete"](shownId);
    if (left) show(left);
    left = isDeleted && isSameRecord(shownId, shownRecord.id) ? shownRecord : undefined;
    if (left) openLatest(state.puzzle);
    opener.disabled = !record || isDeleted;
    deleter.textContent = isDeleted ? "Restore" : "Delete";
  });
  return row;
}
