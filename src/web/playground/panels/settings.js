// The fields and buttons that change a drawing as a whole.

import { byId, onClick, setText } from "../dom.js";
import { clear, redraw, resize, scatter, setUp } from "../puzzle/edits.js";
import { example } from "../puzzle/examples.js";
import { readFen } from "../puzzle/position.js";
import { maxSideOf } from "../puzzle/puzzle.js";
import { edit, editInRun, replace } from "../state/history.js";
import { shownOutcome, state, watch } from "../state/store.js";

/** @import { Puzzle } from "../puzzle/puzzle.js" */

const rows = byId("rows", HTMLInputElement);
const cols = byId("cols", HTMLInputElement);
const leapA = byId("leap-a", HTMLInputElement);
const leapB = byId("leap-b", HTMLInputElement);
const maxJump = byId("max-jump", HTMLInputElement);
const leastJump = byId("least-jump", HTMLInputElement);
const heat = byId("heat", HTMLInputElement);
const anyEnd = byId("any-end", HTMLInputElement);
const fen = byId("fen", HTMLInputElement);
const avoidAttacked = byId("avoid-attacked", HTMLInputElement);

export function mountSettings() {
  for (const side of [rows, cols]) side.addEventListener("input", checkSize);
  onPair(rows, cols, resize);
  onPair(leapA, leapB, (before, a, b) => redraw(before, { leap: [a, b] }));
  onInput(maxJump, (before) => ({ ...before, maxJump: maxJump.valueAsNumber }));
  onInput(leastJump, (before) => ({ ...before, maxJump: leastJump.checked ? null : maxJump.valueAsNumber }));
  onInput(heat, (before) => ({ ...before, heat: heat.checked }));
  onInput(anyEnd, (before) => redraw(before, { anyEnd: anyEnd.checked }));
  onInput(avoidAttacked, (before) => redraw(before, { avoidAttacked: avoidAttacked.checked }));
  fen.addEventListener("change", enterFen);
  fen.addEventListener("input", (event) => {
    if (event instanceof InputEvent && event.inputType === "insertFromPaste") enterFen();
  });

  onClick("scatter", () => edit(scatter(state.puzzle)));
  onClick("clear", () => edit(clear(state.puzzle)));
  onClick("example", () => replace(example(state.puzzle.kind)));

  // The wheel would change the number that has the focus, when it is meant to scroll.
  addEventListener(
    "wheel",
    ({ target }) => target instanceof HTMLInputElement && target.type === "number" && target.blur(),
    { passive: true },
  );

  watch(["puzzle"], showPuzzle);
  watch(["puzzle", "status"], showMaxJump);
}

function checkSize() {
  const isTooSmall = state.puzzle.kind === "climb" && rows.valueAsNumber * cols.valueAsNumber === 1;
  cols.setCustomValidity(isTooSmall ? "A wall needs two squares, for its start and its goal." : "");
}

function enterFen() {
  try {
    const position = fen.value.trim() ? readFen(fen.value) : null;
    setText("fen-fault", "");
    const { puzzle } = state;
    if (position === puzzle.fen) fen.value = fen.defaultValue;
    else if (position === null) edit(redraw(puzzle, { fen: null }));
    else if (puzzle.fen) edit(setUp(puzzle, position));
    else replace(setUp(puzzle, position), true);
  } catch (error) {
    if (error instanceof Error) setText("fen-fault", `This is not a FEN: ${error.message}.`);
  }
}

function showPuzzle() {
  const { puzzle } = state;
  [rows.valueAsNumber, cols.valueAsNumber] = [puzzle.rows, puzzle.cols];
  rows.max = cols.max = String(maxSideOf(puzzle.kind));
  checkSize();
  rows.disabled = cols.disabled = puzzle.fen !== null;
  [leapA.valueAsNumber, leapB.valueAsNumber] = puzzle.leap;
  leastJump.checked = puzzle.maxJump === null;
  heat.checked = puzzle.heat;
  anyEnd.checked = puzzle.anyEnd;
  avoidAttacked.checked = puzzle.avoidAttacked;
  // Text that is no FEN stays to be mended, until the position itself changes.
  if (fen.defaultValue === (puzzle.fen ?? "")) return;
  fen.value = fen.defaultValue = puzzle.fen ?? "";
  setText("fen-fault", "");
  if (puzzle.fen) byId("position", HTMLDetailsElement).open = true;
}

/** Until the visitor sets it, the slider rests on the wall's difficulty. */
function showMaxJump() {
  const { puzzle } = state;
  const height = puzzle.maxJump ?? shownOutcome()?.answer?.difficulty;
  maxJump.max = String(puzzle.rows - 1);
  maxJump.valueAsNumber = height ?? 0;
  setText("max-jump-value", String(height ?? "–"));
}

/**
 * @param {HTMLInputElement} input
 * @param {(before: Puzzle) => Puzzle} edited
 */
function onInput(input, edited) {
  input.addEventListener("input", () => editInRun(input.id, edited));
}

/**
 * Acts once a number is entered, not at each digit: the 3 of 300 would crop the board.
 * @param {HTMLInputElement} first
 * @param {HTMLInputElement} second
 * @param {(before: Puzzle, first: number, second: number) => Puzzle} edited
 */
function onPair(first, second, edited) {
  for (const input of [first, second]) {
    input.addEventListener("change", () => {
      if (!first.reportValidity() || !second.reportValidity()) return;
      editInRun(first.id, (before) => edited(before, first.valueAsNumber, second.valueAsNumber));
    });
  }
}
