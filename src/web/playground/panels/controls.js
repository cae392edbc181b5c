// The tabs, the tools and the buttons of a game, and which parts of the page are on show.

import { scrollToBoard } from "../board/view.js";
import { byId, choose, onChoice, onClick, setText } from "../dom.js";
import { Cell, hasCell } from "../puzzle/cells.js";
import { hintOf } from "../puzzle/game.js";
import { KINDS, LEVELS, isBoard } from "../puzzle/puzzle.js";
import { tileName } from "../puzzle/terrain.js";
import { randomOrder, today } from "../service/generate.js";
import { canRedo, canUndo, edit, editInRun, redo, shownRecord, undo } from "../state/history.js";
import { openTab, openToday, shownTab } from "../state/opening.js";
import { TOOLS, shownBrush, shownProgress, state, subscribe, update, watch } from "../state/store.js";
import { gameTitle } from "../words/titles.js";

const brush = byId("brush", HTMLSelectElement);
const level = byId("level", HTMLSelectElement);

export function mountControls() {
  onChoice("modes", (mode) => {
    const { kind } = shownTab();
    openTab(mode === "play" ? { kind: kind === "terrain" ? "knight" : kind, mode } : { kind, mode: "build" });
  });
  onChoice("kinds", (name) => openTab({ ...shownTab(), kind: KINDS.find((kind) => kind === name) ?? "knight" }));
  onChoice("tools", pickTool);
  brush.addEventListener("change", () => {
    update({ brush: Number(brush.value) });
    pickTool("paint");
  });

  onClick("undo", undo);
  onClick("redo", redo);
  addEventListener("keydown", onShortcut);
  onClick("restart", () => edit({ ...state.puzzle, moves: [] }));
  onClick("daily", () => {
    openToday(shownTab().kind);
    scrollToBoard();
  });
  onClick("new-puzzle", () => {
    const { kind } = shownTab();
    if (kind !== "terrain") update({ order: randomOrder(kind, LEVELS[level.selectedIndex] ?? "medium") });
    scrollToBoard();
  });

  watch(["puzzle", "order", "tool", "brush", "tile", "judged"], render);
  subscribe((before) => {
    const shown = state.puzzle.level;
    if (shown && shown !== before.puzzle.level) level.selectedIndex = LEVELS.indexOf(shown);
  });
}

/** @param {string} name */
function pickTool(name) {
  const tool = TOOLS.find((other) => other === name);
  const mode = tool ? "build" : "try";
  if (mode !== state.puzzle.mode) editInRun("mode", (before) => ({ ...before, mode }));
  if (tool) update({ tool });
}

/** @param {KeyboardEvent} event */
function onShortcut(event) {
  // Text that is being typed has an undo of its own. Once it is entered, it is its field's default.
  const { target } = event;
  const isUnentered =
    target instanceof HTMLInputElement && target.type === "text" && target.value !== target.defaultValue;
  const isElsewhere = isUnentered || (target instanceof Element && target.closest("textarea, dialog"));
  const key = event.key?.toLowerCase();
  if (isElsewhere || !(event.ctrlKey || event.metaKey) || event.altKey || (key !== "z" && key !== "y")) return;
  event.preventDefault();
  if (key === "y" || event.shiftKey) redo();
  else undo();
}

function render() {
  const { puzzle, order, tool } = state;
  const { kind, mode } = shownTab();
  const game = order ?? puzzle;
  const isTerrain = kind === "terrain";
  const isUnchanged = shownRecord.past.length + shownRecord.future.length === 0;
  showParts({
    [kind]: true,
    [mode]: true,
    board: isBoard({ kind }),
    "not-terrain": !isTerrain,
    diagonal: puzzle.terrain.directions === 8,
    "from-tiled": puzzle.terrain.ids !== null,
    drawing: mode !== "play",
    game: mode !== "build",
    moved: !order && puzzle.moves.length > 0,
    // A friend's link may show today's puzzle while the visitor's own moves wait in another record.
    "not-today": game.day !== today() || (isUnchanged && puzzle.moves.length > 0),
    "just-replaced": isUnchanged && canUndo(),
    avoided: state.brush === Cell.AVOIDED,
    occupied: state.brush === Cell.OCCUPIED,
    star: state.brush === Cell.STAR,
    starred: hasCell(puzzle.cells, Cell.STAR),
    // Without a mouse, this tool is the only way to read a square's heat or cost.
    look: puzzle.heat || isTerrain || tool === "look",
    // A game has no limit on jumps until the visitor sets one.
    limit: mode === "build" || puzzle.maxJump !== null,
  });
  choose("modes", mode === "play" ? "play" : "build");
  choose("kinds", kind);
  choose("tools", mode === "build" ? tool : "try");
  const paint = kind === "climb" ? "Footholds" : (brush.selectedOptions[0]?.text ?? "");
  const painting = isTerrain ? `Paint ${tileName(puzzle.terrain, shownBrush())}` : paint;
  setText("brush-name", mode === "try" ? "Edit, and see the route" : painting);

  setText("game-title", gameTitle(game));
  const enabled = {
    undo: canUndo(),
    redo: canRedo(),
    restart: !order && puzzle.moves.length > 0,
    hint: !order && hintOf(puzzle, shownProgress()?.check) !== undefined,
  };
  for (const [id, isEnabled] of Object.entries(enabled)) byId(id, HTMLButtonElement).disabled = !isEnabled;
}

/**
 * An element with `data-when` is on show while all the conditions that it lists hold.
 * @param {Record<string, boolean>} conditions
 */
function showParts(conditions) {
  for (const element of document.querySelectorAll("[data-when]")) {
    const needed = element.getAttribute("data-when")?.split(" ") ?? [];
    element.toggleAttribute("hidden", !needed.every((name) => conditions[name]));
  }
}
