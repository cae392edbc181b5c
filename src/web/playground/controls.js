// The tabs, fields and buttons around the board.

import { byId, onClick, setText } from "./dom.js";
import { example } from "./examples.js";
import { isKind, resize, restart, scatter } from "./puzzle.js";
import { edit, state, subscribe, update } from "./store.js";

/** @import { Kind, Puzzle } from "./puzzle.js" */

/** The share of cells that "Scatter" fills: enough to bend a route, seldom enough to cut it. */
const DENSITY = { knight: 0.35, bishop: 0.2, climb: 0.35 };

const rows = byId("rows", HTMLInputElement);
const cols = byId("cols", HTMLInputElement);
const leapA = byId("leap-a", HTMLInputElement);
const leapB = byId("leap-b", HTMLInputElement);
const maxJump = byId("max-jump", HTMLInputElement);
const leastJump = byId("least-jump", HTMLInputElement);
const heat = byId("heat", HTMLInputElement);

export function mountControls() {
  /** @type {Map<Kind, Puzzle>} Each tab's puzzle, kept while another is open. */
  const shelved = new Map();
  onChoice("kinds", (kind) => {
    shelved.set(state.puzzle.kind, state.puzzle);
    if (isKind(kind)) edit(shelved.get(kind) ?? example(kind));
  });
  onChoice("tools", (tool) => {
    if (tool === "paint" || tool === "from" || tool === "to") update({ tool });
    edit({ moves: tool === "play" ? [] : null });
  });

  onPair(rows, cols, (height, width) => edit(resize(state.puzzle, height, width)));
  onPair(leapA, leapB, (a, b) => edit(restart({ ...state.puzzle, leap: [a, b] })));
  maxJump.addEventListener("input", () => edit({ maxJump: maxJump.valueAsNumber }));
  leastJump.addEventListener("change", () => edit({ maxJump: leastJump.checked ? null : maxJump.valueAsNumber }));
  heat.addEventListener("change", () => edit({ heat: heat.checked }));

  onClick("scatter", () => edit(scatter(state.puzzle, DENSITY[state.puzzle.kind])));
  onClick("clear", () => edit(scatter(state.puzzle, 0)));
  onClick("example", () => edit(example(state.puzzle.kind)));
  onClick("undo", () => edit({ moves: state.puzzle.moves?.slice(0, -1) ?? null }));
  onClick("restart", () => edit(restart(state.puzzle)));

  subscribe((before) => {
    if (state.puzzle !== before.puzzle) showPuzzle();
    if (state.puzzle !== before.puzzle || state.outcome !== before.outcome) showMaxJump();
  });
}

function showPuzzle() {
  const { puzzle, tool } = state;
  for (const element of document.querySelectorAll("[data-for]")) {
    element.toggleAttribute("hidden", !element.getAttribute("data-for")?.includes(puzzle.kind));
  }
  choose("kinds", puzzle.kind);
  choose("tools", puzzle.moves ? "play" : tool);
  [rows.valueAsNumber, cols.valueAsNumber] = [puzzle.rows, puzzle.cols];
  [leapA.valueAsNumber, leapB.valueAsNumber] = puzzle.leap;
  leastJump.checked = puzzle.maxJump === null;
  heat.checked = puzzle.heat;
  byId("game", HTMLElement).hidden = !puzzle.moves;
}

/** Until the visitor sets it, the slider rests on the wall's difficulty. */
function showMaxJump() {
  const { puzzle, outcome } = state;
  const height = puzzle.maxJump ?? (outcome?.answer ?? outcome?.check?.best)?.difficulty;
  maxJump.max = String(puzzle.rows - 1);
  maxJump.valueAsNumber = height ?? 0;
  setText("max-jump-value", String(height ?? "–"));
}

/**
 * @param {string} id A group of radio buttons.
 * @param {(value: string) => void} action
 */
function onChoice(id, action) {
  byId(id, HTMLFieldSetElement).addEventListener("change", ({ target }) => {
    if (target instanceof HTMLInputElement) action(target.value);
  });
}

/**
 * @param {string} id A group of radio buttons.
 * @param {string} value
 */
function choose(id, value) {
  for (const radio of byId(id, HTMLFieldSetElement).querySelectorAll("input")) radio.checked = radio.value === value;
}

/**
 * Acts once a number is entered, not at each digit: the 3 of 300 would crop the board.
 * @param {HTMLInputElement} first
 * @param {HTMLInputElement} second
 * @param {(first: number, second: number) => void} action
 */
function onPair(first, second, action) {
  for (const input of [first, second]) {
    input.addEventListener("change", () => {
      if (first.reportValidity() && second.reportValidity()) action(first.valueAsNumber, second.valueAsNumber);
    });
  }
}
