// The playground. Each edit goes to the service and into the URL, and each answer onto the page.

import { mountBoard } from "./board/board.js";
import { copyOnClick, onClick } from "./dom.js";
import { mountControls } from "./panels/controls.js";
import { mountEasing } from "./panels/easing.js";
import { mountJudge } from "./panels/judge.js";
import { mountList } from "./panels/list.js";
import { mountNotice } from "./panels/notice.js";
import { mountSettings } from "./panels/settings.js";
import { mountSnippets } from "./panels/snippets.js";
import { mountTerrain } from "./panels/terrain.js";
import { mountVerdict } from "./panels/verdict.js";
import { unsolved } from "./puzzle/game.js";
import { generate } from "./service/generate.js";
import { latestOnly } from "./service/latest.js";
import { solve } from "./service/solve.js";
import { linkTo, mountAddress } from "./state/address.js";
import { openPuzzle } from "./state/opening.js";
import { state, update, watch } from "./state/store.js";

const TOO_LARGE = "Too large for a link: save it under Your puzzles";

/** @param {AbortSignal} signal */
async function ask(signal) {
  const { puzzle, order, easeTo } = state;
  if (!order) return solve(puzzle, easeTo, signal);
  const made = await generate(order, signal);
  if (state.order === order) openPuzzle(made);
  return undefined;
}

const refresh = latestOnly(ask, (status) => {
  update({ status, judged: status.value?.check ? status.value : state.judged });
});

watch(["puzzle", "order", "easeTo"], refresh);
mountBoard();
mountControls();
mountSettings();
mountTerrain();
mountEasing();
mountVerdict();
mountSnippets();
mountJudge();
mountList();
mountNotice();
onClick("retry", refresh);
copyOnClick("share", () => linkTo(unsolved(state.puzzle)), TOO_LARGE);
copyOnClick("share-moves", () => linkTo(state.puzzle), TOO_LARGE);
mountAddress();
