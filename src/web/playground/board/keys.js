// What the keys do on the board.

import { setText } from "../dom.js";
import { place } from "../puzzle/edits.js";
import { clamp } from "../puzzle/puzzle.js";
import { edit } from "../state/history.js";
import { shownOutcome, shownProgress, state, update } from "../state/store.js";
import { describeSquare } from "../words/squares.js";
import { clickSquare } from "./tools.js";
import { board, centreOf, reveal, zoomBy } from "./view.js";
import { ZOOM_STEP } from "./zoom.js";

/** @import { Square } from "../service/api.js" */

/** @type {Record<string, Square>} */
const ARROWS = { ArrowUp: [-1, 0], ArrowDown: [1, 0], ArrowLeft: [0, -1], ArrowRight: [0, 1] };

export function mountKeys() {
  board.addEventListener("keydown", onKey);
  board.addEventListener("focus", () => board.matches(":focus-visible") && update({ cursor: currentSquare() }));
  board.addEventListener("blur", () => update({ cursor: undefined }));
}

function currentSquare() {
  return state.cursor ?? shownProgress()?.piece ?? state.puzzle.from;
}

/** @param {KeyboardEvent} event */
function onKey(event) {
  if (event.ctrlKey || event.metaKey || event.altKey) return;
  const { puzzle } = state;
  let cursor = currentSquare();
  const arrow = ARROWS[event.key];
  const key = event.key.toLowerCase();
  const stride = event.shiftKey ? 10 : 1;

  if (arrow) cursor = clamp(puzzle, [cursor[0] + arrow[0] * stride, cursor[1] + arrow[1] * stride]);
  else if (key === " " || key === "enter") clickSquare(cursor);
  else if (key === "+" || key === "=") zoomBy(ZOOM_STEP, centreOf(cursor));
  else if (key === "-") zoomBy(1 / ZOOM_STEP, centreOf(cursor));
  else if (key === "s" && puzzle.mode === "build") edit(place(puzzle, "from", cursor));
  else if (key === "g" && puzzle.mode === "build") edit(place(puzzle, "to", cursor));
  else return;

  event.preventDefault();
  update({ cursor });
  reveal(cursor);
  setText("announcer", describeSquare(state.puzzle, cursor, shownOutcome(), shownProgress()));
}
