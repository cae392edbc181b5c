// The tabs, the tools and the buttons of a game, and which parts of the page are on show.

import { byId, choose, onChoice, onClick, setText } from "../dom.js";
import { Cell, KINDS } from "../puzzle/puzzle.js";
import { dailyOrder, randomOrder, today } from "../service/generate.js";
import { canRedo, canUndo, edit, openTab, redo, undo } from "../state/history.js";
import { TOOLS, shownProgress, state, subscribe, update } from "../state/store.js";

/** @import { Tab } from "../state/timelines.js" */

const brush = byId("brush", HTMLSelectElement);
const level = byId("level", HTMLSelectElement);

export function mountControls() {
  onChoice("modes", (mode) => openTab({ ...shownTab(), mode: mode === "play" ? "play" : "build" }));
  onChoice("kinds", (name) => openTab({ ...shownTab(), kind: KINDS.find((kind) => kind === name) ?? "knight" }));
  onChoice("tools", pickTool);
  brush.addEventListener("change", () => {
    update({ brush: Number(brush.value) });
    pickTool("paint");
  });

  onClick("undo", undo);
  onClick("redo", redo);
  addEventListener("keydown", onShortcut);
  onClick("hint", () => update({ showHint: true }));
  onClick("restart", () => edit({ ...state.puzzle, moves: [] }));
  onClick("daily", () => update({ order: dailyOrder(shownTab().kind) }));
  onClick("new-puzzle", () => update({ order: randomOrder(shownTab().kind, Number(level.value)) }));

  subscribe(render);
}

/**
 * While a puzzle is being made, its tab is already the open one.
 * @returns {Tab}
 */
function shownTab() {
  const { puzzle, order } = state;
  return order ? { kind: order.kind, mode: "play" } : { kind: puzzle.kind, mode: puzzle.mode };
}

/** @param {string} name */
function pickTool(name) {
  const tool = TOOLS.find((other) => other === name);
  edit({ ...state.puzzle, mode: tool ? "build" : "try" });
  if (tool) update({ tool });
}

/** @param {KeyboardEvent} event */
function onShortcut(event) {
  // A field for text has an undo of its own.
  const isTyping = event.target instanceof Element && event.target.matches("textarea, [type=text]");
  const key = event.key?.toLowerCase();
  if (isTyping || !(event.ctrlKey || event.metaKey) || event.altKey || (key !== "z" && key !== "y")) return;
  event.preventDefault();
  if (key === "y" || event.shiftKey) redo();
  else undo();
}

function render() {
  const { puzzle, order, tool } = state;
  const { kind, mode } = shownTab();
  const { day } = order ?? puzzle;
  showParts({
    [kind]: true,
    [mode]: true,
    board: kind !== "climb",
    drawing: mode !== "play",
    game: mode !== "build",
    "not-today": day !== today(),
    avoided: state.brush === Cell.AVOIDED,
    occupied: state.brush === Cell.OCCUPIED,
    star: state.brush === Cell.STAR,
    starred: puzzle.cells.includes(Cell.STAR),
    // Without a mouse, this tool is the only way to read a square's heat.
    look: puzzle.heat || tool === "look",
    // A game has no limit on jumps until the visitor sets one.
    limit: mode === "build" || puzzle.maxJump !== null,
  });
  choose("modes", mode === "play" ? "play" : "build");
  choose("kinds", kind);
  choose("tools", mode === "build" ? tool : "try");
  setText("brush-name", kind === "climb" ? "Footholds" : (brush.selectedOptions[0]?.text ?? ""));

  setText("game-title", day === today() ? "Today's puzzle" : day ? `The puzzle of ${day}` : "A random puzzle");
  const enabled = {
    undo: canUndo(),
    redo: canRedo(),
    restart: !order && puzzle.moves.length > 0,
    hint: !order && Boolean(shownProgress()?.check?.rest?.moves),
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
