// Keeps the canvas and its caption in step with the state.

import { HEAT_STOPS } from "./colors.js";
import { byId, setText } from "./dom.js";
import { draw } from "./draw.js";
import { mountGestures } from "./gestures.js";
import { state, subscribe } from "./store.js";
import { describeSquare } from "./words.js";

export function mountBoard() {
  const canvas = byId("board", HTMLCanvasElement);
  let frame = 0;

  function render() {
    frame = 0;
    const { puzzle, outcome, cursor } = state;
    const heat = outcome?.heat;
    draw(canvas, puzzle, outcome, cursor);
    setText("cursor", cursor ? describeSquare(puzzle, cursor, heat) : `${puzzle.rows} × ${puzzle.cols}`);
    byId("legend", HTMLElement).hidden = !heat;
    setText("legend-max", `${heat?.max ?? ""} ${puzzle.kind === "climb" ? "(difficulty)" : "moves"}`);
  }

  /** However many changes come, the board is drawn once a frame. */
  function schedule() {
    frame ||= requestAnimationFrame(render);
  }

  byId("ramp", HTMLElement).style.background = `linear-gradient(to right, ${HEAT_STOPS.join()})`;
  subscribe(schedule);
  addEventListener("resize", schedule);
  matchMedia("(prefers-color-scheme: dark)").addEventListener("change", schedule);
  mountGestures(canvas);
}
