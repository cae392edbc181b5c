// Keeps the URL and the puzzle on show in step, and picks up where a reload left off.

import { fromFragment, toFragment } from "../puzzle/link.js";
import { KINDS } from "../puzzle/puzzle.js";
import { edit, openTab } from "./history.js";
import { load, onLeave, save } from "./storage.js";
import { state, subscribe } from "./store.js";
import { saveTimelines, timelineOf } from "./timelines.js";

/** Browsers limit how often a page may change its URL, so it waits for a pause in the edits. */
const URL_DELAY_MS = 300;

let timer = 0;

/** @type {string | undefined} The URL's fragment, while the puzzle is some edits ahead of it. */
let outdated;

/** @param {(error: Error) => void} onBrokenLink */
export function mountAddress(onBrokenLink) {
  /** @param {() => void} fallBack */
  function openLink(fallBack) {
    try {
      if (location.hash) edit(fromFragment(location.hash.slice(1)));
      else fallBack();
    } catch (error) {
      fallBack();
      if (error instanceof Error) onBrokenLink(error);
    }
    // The URL stays as it came until the first edit.
    settle();
  }

  subscribe((before) => {
    if (state.puzzle === before.puzzle) return;
    clearTimeout(timer);
    outdated = location.hash;
    timer = setTimeout(writeLink, URL_DELAY_MS);
  });
  onLeave(saveWork);
  addEventListener("hashchange", () => openLink(() => {}));

  const last = load("sessionStorage", "place");
  const left = KINDS.includes(last?.kind) ? timelineOf(last)?.present : undefined;
  const resume = () => (left ? edit(left) : openTab({ kind: "knight", mode: "build" }));
  if (left && location.hash === last.outdated) resume();
  else openLink(resume);
}

/** Puts the puzzle in the URL, and returns that. */
export function writeLink() {
  history.replaceState(null, "", `#${toFragment(state.puzzle)}`);
  settle();
  return location.href;
}

function settle() {
  clearTimeout(timer);
  outdated = undefined;
  saveWork();
}

function saveWork() {
  const { kind, mode } = state.puzzle;
  saveTimelines();
  save("sessionStorage", "place", { kind, mode, outdated });
}
