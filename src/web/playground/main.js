// The playground. Each edit goes to the service and into the URL, and each answer onto the page.

import { mountBoard } from "./board.js";
import { mountControls } from "./controls.js";
import { byId, copyOnClick, setText } from "./dom.js";
import { example } from "./examples.js";
import { mountJudge } from "./judge.js";
import { latestOnly } from "./latest.js";
import { fromFragment, toFragment } from "./link.js";
import { mountSnippets } from "./snippets.js";
import { solve } from "./solve.js";
import { state, subscribe, update } from "./store.js";
import { verdictOf } from "./words.js";

/** @import { Outcome } from "./solve.js" */

/** Browsers limit how often a page may change its URL, so it waits for a pause in the edits. */
const URL_DELAY_MS = 300;

const verdict = byId("verdict", HTMLElement);
const notice = byId("notice", HTMLElement);
const showSnippets = mountSnippets();
const ask = latestOnly((signal) => solve(state.puzzle, signal), show);
let urlTimer = 0;

/** @param {Outcome} outcome */
function show(outcome) {
  const { headline, detail, tone = "" } = verdictOf(outcome);
  setText("headline", headline);
  setText("detail", detail);
  verdict.dataset.tone = tone;
  verdict.ariaBusy = String(outcome.puzzle !== state.puzzle);
  showSnippets(outcome);
  update({ outcome });
}

function saveLink() {
  history.replaceState(null, "", `#${toFragment(state.puzzle)}`);
  return location.href;
}

function openLink() {
  try {
    update({ puzzle: fromFragment(location.hash.slice(1)) });
  } catch (error) {
    update({ puzzle: example("knight") });
    notice.textContent = `This link is broken, so here is an example: ${error instanceof Error ? error.message : error}.`;
    notice.hidden = false;
  }
  // The URL stays as it came until the first edit.
  clearTimeout(urlTimer);
}

subscribe((before) => {
  if (state.puzzle === before.puzzle) return;
  notice.hidden = true;
  verdict.ariaBusy = "true";
  ask();
  clearTimeout(urlTimer);
  urlTimer = setTimeout(saveLink, URL_DELAY_MS);
});
mountBoard();
mountControls();
mountJudge();
copyOnClick("share", saveLink);
addEventListener("hashchange", openLink);
openLink();
