// The playground. Each edit goes to the service and into the URL, and each answer onto the page.

import { mountBoard } from "./board/board.js";
import { byId, copyOnClick, onClick, setText } from "./dom.js";
import { mountControls } from "./panels/controls.js";
import { mountJudge } from "./panels/judge.js";
import { mountSettings } from "./panels/settings.js";
import { mountSnippets } from "./panels/snippets.js";
import { mountVerdict } from "./panels/verdict.js";
import { generate } from "./service/generate.js";
import { latestOnly } from "./service/latest.js";
import { solve } from "./service/solve.js";
import { mountAddress, writeLink } from "./state/address.js";
import { edit } from "./state/history.js";
import { state, subscribe, update } from "./state/store.js";

const notice = byId("notice", HTMLElement);

/** @param {AbortSignal} signal */
async function ask(signal) {
  const { puzzle, order } = state;
  if (!order) return solve(puzzle, signal);
  const made = await generate(order, signal);
  if (state.order === order) edit(made);
  return undefined;
}

const refresh = latestOnly(ask, (status) => {
  update({ status, judged: status.value?.check ? status.value : state.judged });
});

subscribe((before) => {
  if (state.puzzle === before.puzzle && state.order === before.order) return;
  notice.hidden = true;
  refresh();
});
mountBoard();
mountControls();
mountSettings();
mountVerdict();
mountSnippets();
mountJudge();
onClick("retry", refresh);
notice.addEventListener("click", () => (notice.hidden = true));
copyOnClick("share", writeLink);
mountAddress((error) => {
  setText("notice", `This link is broken, so its puzzle is not the one on show: ${error.message}.`);
  notice.hidden = false;
});
