// The settings of terrain: its tiles and their costs, the rules of a step, and a map's file.

import { colorsOfCells, readTheme } from "../board/colors.js";
import { scrollToBoard } from "../board/view.js";
import { byId, choose, fromTemplate, onChoice, onFile, partOf, setText } from "../dom.js";
import { Cell } from "../puzzle/cells.js";
import { changeTerrain } from "../puzzle/edits.js";
import { readMap } from "../puzzle/maps.js";
import { isSame } from "../puzzle/puzzle.js";
import { CORNER_RULES, costOf, tileName } from "../puzzle/terrain.js";
import { edit, editInRun } from "../state/history.js";
import { openPuzzle } from "../state/opening.js";
import { shownBrush, state, update, watch } from "../state/store.js";
import { capitalised } from "../words/squares.js";

const tiles = byId("tiles", HTMLFieldSetElement);
const corners = byId("corners", HTMLSelectElement);
const budget = byId("budget", HTMLInputElement);

/** @type {number[] | null | undefined} The ids of the tiles that are listed. */
let listed;

export function mountTerrain() {
  onChoice("tiles", (cell) => update({ tile: Number(cell), tool: "paint" }));
  onChoice("directions", (count) => edit(changeTerrain(state.puzzle, { directions: count === "8" ? 8 : 4 })));
  corners.addEventListener("change", () => {
    edit(changeTerrain(state.puzzle, { cutCorners: CORNER_RULES[corners.selectedIndex] }));
  });
  budget.addEventListener("input", () => {
    if (budget.validity.valid) editInRun("budget", (before) => changeTerrain(before, { budget: budget.valueAsNumber }));
  });
  budget.addEventListener("change", () => budget.reportValidity());
  onFile("map-file", openMap);
  watch(["puzzle", "tile"], render);
  watch(["puzzle"], () => setText("map-fault", ""));
  matchMedia("(prefers-color-scheme: dark)").addEventListener("change", render);
}

/**
 * @param {string} text
 * @param {string} name
 */
function openMap(text, name) {
  try {
    openPuzzle(readMap(text));
    scrollToBoard();
  } catch (error) {
    if (error instanceof Error) setText("map-fault", `${name} is not a map that can be opened: ${error.message}.`);
  }
}

function render() {
  const { puzzle } = state;
  const { terrain } = puzzle;
  if (puzzle.kind !== "terrain") return;
  if (!isSame(listed, terrain.ids)) tiles.replaceChildren(...terrain.costs.map((_, tile) => rowOf(tile)));
  listed = terrain.ids;
  const colors = colorsOfCells(puzzle, readTheme());
  [...tiles.children].forEach((row, tile) => {
    const cell = Cell.FIRST_TILE + tile;
    partOf(row, ".chip", HTMLElement).style.background = colors[cell] ?? "";
    showNumber(partOf(row, "[type=number]", HTMLInputElement), costOf(terrain, cell));
  });
  choose("tiles", String(shownBrush()));
  choose("directions", String(terrain.directions));
  corners.selectedIndex = CORNER_RULES.indexOf(terrain.cutCorners);
  showNumber(budget, terrain.budget);
}

/** @param {number} tile */
function rowOf(tile) {
  const cell = Cell.FIRST_TILE + tile;
  const name = tileName(state.puzzle.terrain, cell);
  const row = fromTemplate("tile");
  partOf(row, "[type=radio]", HTMLInputElement).value = String(cell);
  partOf(row, ".tile-name", HTMLElement).textContent = capitalised(name);
  const field = partOf(row, "[type=number]", HTMLInputElement);
  field.setAttribute("aria-label", `Cost of ${name}`);
  field.addEventListener("input", () => {
    if (!field.validity.valid) return;
    editInRun(`cost of ${name}`, (before) => {
      const costs = before.terrain.costs.map((cost, other) => (other === tile ? numberIn(field) : cost));
      return changeTerrain(before, { costs });
    });
  });
  field.addEventListener("change", () => field.reportValidity());
  return row;
}

/** @param {HTMLInputElement} field */
function numberIn(field) {
  return field.value === "" ? null : field.valueAsNumber;
}

/**
 * A field that has the number already is left alone, as `1.0` may be on its way to `1.05`.
 * @param {HTMLInputElement} field
 * @param {number | null} number
 */
function showNumber(field, number) {
  if (numberIn(field) !== number) field.value = String(number ?? "");
}
