// The fields and buttons that change a drawing as a whole.

import { byId, onClick, setText } from "../dom.js";
import { clear, redraw, resize, scatter, setUp } from "../puzzle/edits.js";
import { example } from "../puzzle/examples.js";
import { readFen } from "../puzzle/position.js";
import { beginEdit, edit } from "../state/history.js";
import { shownOutcome, state, subscribe } from "../state/store.js";

/** @import { Puzzle } from "../puzzle/puzzle.js" */

/** The share of cells that "Scatter" fills: enough to bend a route, seldom enough to cut it. */
const DENSITY = { knight: 0.35, bishop: 0.2, rook: 0.25, queen: 0.35, king: 0.35, climb: 0.35 };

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
  onPair(rows, cols, (height, width) => resize(state.puzzle, height, width));
  onPair(leapA, leapB, (a, b) => redraw(state.puzzle, { leap: [a, b] }));
  onChange(leastJump, () => ({ ...state.puzzle, maxJump: leastJump.checked ? null : maxJump.valueAsNumber }));
  onChange(heat, () => ({ ...state.puzzle, heat: heat.checked }));
  onChange(anyEnd, () => redraw(state.puzzle, { anyEnd: anyEnd.checked }));
  onChange(avoidAttacked, () => redraw(state.puzzle, { avoidAttacked: avoidAttacked.checked }));
  mountMaxJump();
  fen.addEventListener("change", enterFen);
  fen.addEventListener("input", (event) => {
    if (event instanceof InputEvent && event.inputType === "insertFromPaste") enterFen();
  });

  onClick("scatter", () => edit(scatter(state.puzzle, DENSITY[state.puzzle.kind])));
  onClick("clear", () => edit(clear(state.puzzle)));
  onClick("example", () => edit(example(state.puzzle.kind)));

  subscribe((before) => {
    if (state.puzzle !== before.puzzle) showPuzzle();
    if (state.puzzle !== before.puzzle || state.status !== before.status) showMaxJump();
  });
}

/** One pull of the slider is one step to undo. */
function mountMaxJump() {
  /** @type {ReturnType<typeof beginEdit> | undefined} */
  let pull;
  maxJump.addEventListener("input", () => {
    pull ??= beginEdit();
    pull.apply({ ...state.puzzle, maxJump: maxJump.valueAsNumber });
  });
  for (const type of ["change", "pointerup", "blur"]) maxJump.addEventListener(type, () => (pull = undefined));
}

function checkSize() {
  const isTooSmall = state.puzzle.kind === "climb" && rows.valueAsNumber * cols.valueAsNumber === 1;
  cols.setCustomValidity(isTooSmall ? "A wall needs two squares, for its start and its goal." : "");
}

function enterFen() {
  try {
    const position = fen.value.trim() ? readFen(fen.value) : null;
    setText("fen-fault", "");
    if (position === state.puzzle.fen) return;
    edit(position ? setUp(state.puzzle, position) : redraw(state.puzzle, { fen: null }));
  } catch (error) {
    if (error instanceof Error) setText("fen-fault", `This is not a FEN: ${error.message}.`);
  }
}

function showPuzzle() {
  const { puzzle } = state;
  [rows.valueAsNumber, cols.valueAsNumber] = [puzzle.rows, puzzle.cols];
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
 * @param {() => Puzzle} edited
 */
function onChange(input, edited) {
  input.addEventListener("change", () => edit(edited()));
}

/**
 * Acts once a number is entered, not at each digit: the 3 of 300 would crop the board.
 * @param {HTMLInputElement} first
 * @param {HTMLInputElement} second
 * @param {(first: number, second: number) => Puzzle} edited
 */
function onPair(first, second, edited) {
  for (const input of [first, second]) {
    input.addEventListener("change", () => {
      if (first.reportValidity() && second.reportValidity()) edit(edited(first.valueAsNumber, second.valueAsNumber));
    });
  }
}
