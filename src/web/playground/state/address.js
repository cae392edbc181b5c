// Keeps the URL, the browser's history and storage in step with the puzzle on show.

import { unsolved } from "../puzzle/game.js";
import { fromFragment, toFragment } from "../puzzle/link.js";
import { KINDS } from "../puzzle/puzzle.js";
import { urlOf } from "../service/api.js";
import { show, shownRecord } from "./history.js";
import { openLatest, openPuzzle } from "./opening.js";
import { bookmarkOf, isSameRecord } from "./record.js";
import { recordAt, recordIn, saveRecords } from "./records.js";
import { load, save } from "./storage.js";
import { state, update, watch } from "./store.js";

/** @import { Puzzle } from "../puzzle/puzzle.js" */
/** @import { Bookmark } from "./record.js" */

/** Browsers limit how often a page may change its URL, so it waits for a pause in the edits. */
const PAUSE_MS = 300;

/** Firefox refuses a URL of more than 1 MiB. */
const MAX_LINK_LENGTH = 1_000_000;

let timer = 0;

export function mountAddress() {
  watch(["puzzle"], () => {
    clearTimeout(timer);
    timer = setTimeout(saveWork, PAUSE_MS, true);
    if (state.brokenLink) update({ brokenLink: undefined });
  });
  // What is saved only as the page closes may come too late for the page that a reload opens.
  watch(["puzzle", "isDragging"], () => {
    if (!state.isDragging) saveRecords();
    if (!isSameRecord(shownRecord.id, history.state?.id ?? "")) saveWork();
  });
  addEventListener("pagehide", () => saveWork());
  document.addEventListener("visibilitychange", () => document.hidden && saveWork());
  addEventListener("storage", () => saveWork());
  addEventListener("popstate", () => openAddress(() => {}, history.state));
  openAddress(resume, reloadedEntry() ?? history.state);
}

/** A reload loses the history's entry if the URL changes while the reload is on its way, so storage has a copy. */
function reloadedEntry() {
  const [navigation] = performance.getEntriesByType("navigation");
  const isReload = navigation instanceof PerformanceNavigationTiming && navigation.type === "reload";
  const place = load("sessionStorage", "place");
  const record = isReload && place?.hasEntry ? recordIn(place) : undefined;
  return record && bookmarkOf(record);
}

/**
 * The empty string for a puzzle that is too large.
 * @param {Puzzle} puzzle
 */
export function linkTo(puzzle) {
  const link = `${urlOf("")}${location.search}#${toFragment(puzzle)}`;
  return link.length <= MAX_LINK_LENGTH ? link : "";
}

/** Saves the records, and notes in the browser's history which one is on show, for Back and for a reload. */
function saveWork(updatesUrl = false) {
  saveRecords();
  const { present } = shownRecord;
  save("sessionStorage", "place", { kind: present.kind, mode: present.mode, hasEntry: !state.brokenLink });
  const entry = state.brokenLink ? null : bookmarkOf(shownRecord);
  if (updatesUrl) history.replaceState(entry, "", `#${linkTo(unsolved(present)).split("#")[1] ?? ""}`);
  else if (JSON.stringify(entry) !== JSON.stringify(history.state)) history.replaceState(entry, "");
}

/**
 * @param {() => void} fallBack Shows something in place of a broken link's puzzle.
 * @param {Bookmark | null} entry
 */
function openAddress(fallBack, entry) {
  let brokenLink;
  try {
    if (entry) show(recordAt(entry));
    else if (location.hash) openPuzzle(fromFragment(location.hash.slice(1)));
    else resume();
  } catch (error) {
    fallBack();
    if (error instanceof Error) brokenLink = error.message;
  }
  update({ brokenLink });
  clearTimeout(timer);
  // A URL stays as it came until the first edit, but a record may be edits ahead of its entry.
  saveWork(Boolean(entry && location.hash && !brokenLink));
}

function resume() {
  const place = load("sessionStorage", "place");
  openLatest(KINDS.includes(place?.kind) ? place : { kind: "knight", mode: "build" });
}
