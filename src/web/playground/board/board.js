// Keeps the canvas and its caption in step with the state.

import { byId, onClick, setText } from "../dom.js";
import { hintOf, pathOf } from "../puzzle/game.js";
import { isSameGrid } from "../puzzle/puzzle.js";
import { shownOutcome, shownProgress, state, subscribe, update } from "../state/store.js";
import { describeSquare } from "../words/squares.js";
import { HEAT_STOPS } from "./colors.js";
import { drawCoordinates, drawCursor, drawGrid } from "./draw-grid.js";
import { drawAnswer, drawGame } from "./draw-route.js";
import { mountKeys } from "./keys.js";
import { mountPointer } from "./pointer.js";
import { openSurface } from "./surface.js";
import { board, isInSight, layOut, reveal, revealBoth, scrollToBoard, squares } from "./view.js";
import { mountZoom, showZoom } from "./zoom.js";

const canvas = byId("canvas", HTMLCanvasElement);
let frame = 0;

export function mountBoard() {
  byId("ramp", HTMLElement).style.background = `linear-gradient(to right, ${HEAT_STOPS.join()})`;
  subscribe((before) => {
    if (!isSameGrid(before.puzzle, state.puzzle)) layOut(1);
    const piece = pathOf(state.puzzle).at(-1);
    const hasMoved = state.puzzle.mode !== "build" && state.puzzle !== before.puzzle;
    if (hasMoved && piece && !isInSight(piece)) reveal(piece);
    board.inert = Boolean(state.order);
    schedule();
  });
  onClick("hint", () => {
    const progress = shownProgress();
    const hint = hintOf(state.puzzle, progress?.check);
    if (progress && hint) revealBoth(hint, progress.piece);
    scrollToBoard();
    update({ showHint: true });
  });
  addEventListener("resize", schedule);
  new ResizeObserver(schedule).observe(squares);
  new ResizeObserver(schedule).observe(byId("stage", HTMLElement));
  board.addEventListener("scroll", schedule);
  matchMedia("(prefers-color-scheme: dark)").addEventListener("change", schedule);
  layOut();
  mountPointer();
  mountKeys();
  mountZoom();
}

/** However many changes come, the board is drawn once a frame. */
function schedule() {
  frame ||= requestAnimationFrame(render);
}

function render() {
  frame = 0;
  const { puzzle, cursor, held, showHint } = state;
  const [outcome, progress] = [shownOutcome(), shownProgress()];
  const heat = outcome?.heat;
  const size = `${puzzle.rows} × ${puzzle.cols}`;
  setText("cursor", cursor ? describeSquare(puzzle, cursor, outcome, progress) : size);
  byId("legend", HTMLElement).hidden = !heat;
  setText("legend-max", `${heat?.max ?? ""} ${puzzle.kind === "climb" ? "(difficulty)" : "moves"}`);
  layOut();
  showZoom();

  const surface = openSurface(canvas, puzzle);
  if (!surface) return;
  drawCoordinates(surface, puzzle);
  surface.clipToSight();
  drawGrid(surface, puzzle, outcome);
  if (progress) drawGame(surface, puzzle, progress, { held, showHint });
  else drawAnswer(surface, puzzle, outcome);
  if (cursor) drawCursor(surface, cursor);
}
