// The list in which to find, reopen and delete drawings and games.

import { readTheme } from "../board/colors.js";
import { Ground } from "../board/layers.js";
import { scrollToBoard } from "../board/view.js";
import { byId, fromTemplate, onClick, partOf, setText } from "../dom.js";
import { blank, cellsInPlay } from "../puzzle/puzzle.js";
import { saveWork } from "../state/address.js";
import { show, shownRecord } from "../state/history.js";
import { openLatest, openRecord } from "../state/opening.js";
import { newRecord } from "../state/record.js";
import { currentId, deleteRecord, listRecords } from "../state/shelf.js";
import { state, watch } from "../state/store.js";
import { describeRecord, titleOf } from "../words/titles.js";

/** @import { PuzzleRecord } from "../state/record.js" */

const dialog = byId("list", HTMLDialogElement);

export function mountList() {
  onClick("open-list", () => {
    saveWork();
    const { records, unreadable } = listRecords();
    const rows = [...records.map((record) => rowOf(record.id, record)), ...unreadable.map((id) => rowOf(id))];
    byId("records", HTMLElement).replaceChildren(...rows);
    dialog.showModal();
  });
  onClick("new-drawing", () => {
    const { kind, rows, cols } = state.puzzle;
    show(newRecord(blank(kind, rows, cols)));
    closeOnBoard();
  });
  onClick("close-list", () => dialog.close());
  watch(["isUnsaved"], () => setText("unsaved", state.isUnsaved ? "(not saved)" : ""));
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
    const { present } = record;
    partOf(row, ".thumbnail", HTMLElement).append(
      new Ground().paint(present, cellsInPlay(present), readTheme(), false),
    );
  }
  opener.disabled = !record;
  opener.setAttribute("aria-current", String(record === shownRecord));
  opener.addEventListener("click", () => {
    openRecord(currentId(id));
    closeOnBoard();
  });

  /** @type {(() => void) | undefined} */
  let restore;
  deleter.addEventListener("click", () => {
    restore?.();
    restore = restore ? undefined : deleteRecord(currentId(id) ?? id);
    if (restore && record === shownRecord) openLatest(state.puzzle);
    saveWork();
    opener.disabled = !record || Boolean(restore);
    deleter.textContent = restore ? "Restore" : "Delete";
  });
  return row;
}
