// The settings of terrain: its tiles and their costs, the rules of a step, and a map's file.

import { colorsOfCells, readTheme } from "../board/colors.js";
import { scrollToBoard } from "../board/view.js";
import { byId, choose, fromTemplate, onChoice, onFile, partOf, setText } from "../dom.js";
import { Cell } from "../puzzle/cells.js";
import { changeTerrain } from "../puzzle/edits.js";
import { readMap, withSettingsOf } from "../puzzle/maps.js";
import { isSame } from "../puzzle/puzzle.js";
import { CORNER_RULES, costOf, tileName } from "../puzzle/terrain.js";
import { edit, editInRun, replace } from "../state/history.js";
import { load, save } from "../state/storage.js";
import { shownBrush, state, update, watch } from "../state/store.js";
import { capitalised } from "../words/squares.js";

/** @import { Terrain } from "../puzzle/terrain.js" */

const WHAT_OPENS =
  "These open: rows of numbers, rows of the characters . = T ~ #, and Moving AI maps. " +
  "In Tiled, use File > Export As, and choose CSV.";

const tiles = byId("tiles", HTMLFieldSetElement);
const corners = byId("corners", HTMLSelectElement);
const budget = byId("budget", HTMLInputElement);

/** @type {Terrain["ids"] | undefined} The ids of the tiles that are listed. */
let listed;

export function mountTerrain() {
  onChoice("directions", (count) => edit(changeTerrain(state.puzzle, { directions: count === "8" ? 8 : 4 })));
  corners.addEventListener("change", () => {
    edit(changeTerrain(state.puzzle, { cutCorners: CORNER_RULES[corners.selectedIndex] }));
  });
  onNumber(budget, "budget", (_, number) => ({ budget: number ?? 0 }));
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
    replace(withSettingsOf(readMap(text), state.puzzle, load("sessionStorage", "map-name") === name), true);
    save("sessionStorage", "map-name", name);
    scrollToBoard();
  } catch (error) {
    if (error instanceof Error)
      setText("map-fault", `${name} is not a map that can be opened: ${error.message}. ${WHAT_OPENS}`);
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
  const radio = partOf(row, "[type=radio]", HTMLInputElement);
  radio.value = String(cell);
  // Unlike `change`, this also comes for the tile that is chosen already.
  radio.addEventListener("click", () => update({ tile: cell, tool: "paint" }));
  partOf(row, ".tile-name", HTMLElement).textContent = capitalised(name);
  const field = partOf(row, "[type=number]", HTMLInputElement);
  field.setAttribute("aria-label", `Cost of ${name}`);
  field.disabled = state.puzzle.terrain.ids?.[tile] === null;
  onNumber(field, `cost of ${name}`, ({ costs }, number) => ({
    costs: costs.map((cost, other) => (other === tile ? number : cost)),
  }));
  return row;
}

/**
 * Edits at each key. While the text is refused, the number that was last entered holds, and not the first digits
 * of that text. The field's default is that number.
 * @param {HTMLInputElement} field
 * @param {string} name
 * @param {(terrain: Terrain, number: number | null) => Partial<Terrain>} changes
 */
function onNumber(field, name, changes) {
  field.addEventListener("input", () => {
    const number = numberIn(field.validity.valid ? field.value : field.defaultValue);
    editInRun(name, (before) => changeTerrain(before, changes(before.terrain, number)));
  });
  field.addEventListener("change", () => {
    if (field.reportValidity()) field.defaultValue = field.value;
  });
}

/** @param {string} text */
function numberIn(text) {
  return text === "" ? null : Number(text);
}

/**
 * Text that is being typed is left alone, as `1.0` may be on its way to `1.05`.
 * @param {HTMLInputElement} field
 * @param {number | null} number
 */
function showNumber(field, number) {
  const isBeingTyped = field === document.activeElement && (!field.validity.valid || numberIn(field.value) === number);
  if (!isBeingTyped) field.value = field.defaultValue = String(number ?? "");
}
