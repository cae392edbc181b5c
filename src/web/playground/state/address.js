// Keeps the URL, the browser's history and storage in step with the puzzle on show.

import { unsolved } from "../puzzle/game.js";
import { fromFragment, toFragment } from "../puzzle/link.js";
import { KINDS } from "../puzzle/puzzle.js";
import { urlOf } from "../service/api.js";
import { shownRecord } from "./history.js";
import { openLatest, openPuzzle, openRecord } from "./opening.js";
import { currentId, heldRecord, saveRecords } from "./shelf.js";
import { load, onLeave, save } from "./storage.js";
import { state, update, watch } from "./store.js";

/** @import { Puzzle } from "../puzzle/puzzle.js" */

/**
 * @typedef {object} Entry What an entry of the browser's history had on show, for Back and for a reload.
 * @property {string} id
 * @property {string} fragment It stands in for a record that storage lacks.
 * @property {boolean} [unsaved] Whether storage is behind it.
 */

/** Browsers limit how often a page may change its URL, so it waits for a pause in the edits. */
const PAUSE_MS = 300;

let timer = 0;

export function mountAddress() {
  watch(["puzzle"], () => {
    clearTimeout(timer);
    timer = setTimeout(() => saveWork(linkTo(unsolved(state.puzzle))), PAUSE_MS);
    if (state.brokenLink) update({ brokenLink: undefined });
    if (shownRecord.id !== history.state?.id) saveWork();
  });
  onLeave(() => saveWork());
  addEventListener("storage", () => saveWork());
  addEventListener("popstate", () => openAddress(() => {}));
  openAddress(resume);
}

/** @param {Puzzle} puzzle */
export function linkTo(puzzle) {
  return `${urlOf("")}${location.search}#${toFragment(puzzle)}`;
}

/**
 * Saves the records, and notes in the browser's history which one is on show.
 * @param {string} [link] Without one, the URL stays as it is.
 */
export function saveWork(link) {
  saveRecords();
  const { id, present, unsaved } = shownRecord;
  save("sessionStorage", "place", { kind: present.kind, mode: present.mode });
  /** @type {Entry | null} */
  const entry = state.brokenLink ? null : { id, fragment: toFragment(present), unsaved };
  if (link) history.replaceState(entry, "", new URL(link).hash);
  else if (JSON.stringify(entry) !== JSON.stringify(history.state)) history.replaceState(entry, "");
}

/** @param {() => void} fallBack Shows something in place of a broken link's puzzle. */
function openAddress(fallBack) {
  /** @type {Entry | null} */
  const entry = history.state;
  let brokenLink;
  try {
    if (entry) reopen(entry);
    else if (location.hash) openPuzzle(fromFragment(location.hash.slice(1)));
    else resume();
  } catch (error) {
    fallBack();
    if (error instanceof Error) brokenLink = error.message;
  }
  update({ brokenLink });
  clearTimeout(timer);
  // A URL stays as it came until the first edit, but a record may be edits ahead of its entry.
  saveWork(entry && location.hash && !brokenLink ? linkTo(unsolved(state.puzzle)) : undefined);
}

/** @param {Entry} entry */
function reopen({ id, fragment, unsaved = false }) {
  const latest = currentId(id);
  const isBehind = unsaved && latest === id && !heldRecord(id);
  if (isBehind || !openRecord(latest)) openPuzzle(fromFragment(fragment), unsaved);
}

function resume() {
  const place = load("sessionStorage", "place");
  openLatest(KINDS.includes(place?.kind) ? place : { kind: "knight", mode: "build" });
}
