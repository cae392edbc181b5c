// What the mouse, a finger and the keys do on the board.

import { setText } from "./dom.js";
import { clamp, distance, isFilled, paint, place, reach } from "./puzzle.js";
import { edit, state, update } from "./store.js";
import { describeSquare } from "./words.js";

/** @import { Square } from "./api.js" */

/** @typedef {(square: Square) => void} Drag Carries a press on to another square. */

/** @type {Record<string, Square>} */
const ARROWS = { ArrowUp: [-1, 0], ArrowDown: [1, 0], ArrowLeft: [0, -1], ArrowRight: [0, 1] };

/** @param {HTMLCanvasElement} canvas */
export function mountGestures(canvas) {
  /** @type {Drag | undefined} */
  let drag;

  /** @param {PointerEvent} event */
  function squareUnder({ clientX, clientY }) {
    const { puzzle } = state;
    const box = canvas.getBoundingClientRect();
    const row = Math.floor(((clientY - box.top) / box.height) * puzzle.rows);
    const col = Math.floor(((clientX - box.left) / box.width) * puzzle.cols);
    return clamp(puzzle, [row, col]);
  }

  canvas.addEventListener("pointerdown", (event) => {
    if (event.button !== 0 || !event.isPrimary) return;
    canvas.setPointerCapture(event.pointerId);
    const cursor = squareUnder(event);
    update({ cursor });
    drag = press(cursor);
  });
  canvas.addEventListener("pointermove", (event) => {
    const cursor = squareUnder(event);
    if (!event.isPrimary || (state.cursor && distance(cursor, state.cursor) === 0)) return;
    update({ cursor });
    drag?.(cursor);
  });
  for (const type of ["pointerup", "pointercancel"]) canvas.addEventListener(type, () => (drag = undefined));
  for (const type of ["pointerleave", "blur"]) canvas.addEventListener(type, () => update({ cursor: undefined }));
  canvas.addEventListener("focus", () => update({ cursor: state.cursor ?? state.puzzle.from }));
  canvas.addEventListener("keydown", onKey);
}

/** @param {KeyboardEvent} event */
function onKey(event) {
  if (event.ctrlKey || event.metaKey || event.altKey) return;
  const { puzzle } = state;
  let cursor = state.cursor ?? puzzle.from;
  const arrow = ARROWS[event.key];
  const stride = event.shiftKey ? 10 : 1;

  if (arrow) cursor = clamp(puzzle, [cursor[0] + arrow[0] * stride, cursor[1] + arrow[1] * stride]);
  else if (event.key === " " || event.key === "Enter") press(cursor);
  else if (event.key.toLowerCase() === "s") edit(place(puzzle, "from", cursor));
  else if (event.key.toLowerCase() === "g") edit(place(puzzle, "to", cursor));
  else return;

  event.preventDefault();
  update({ cursor });
  setText("announcer", describeSquare(state.puzzle, cursor, state.outcome?.heat));
}

/**
 * Uses the current tool on a square.
 * @param {Square} square
 * @returns {Drag | undefined}
 */
function press(square) {
  const { puzzle, tool } = state;
  if (puzzle.moves) {
    play(puzzle.moves, square);
    return undefined;
  }
  /** @type {(end: "from" | "to") => Drag} */
  const carry = (end) => (next) => edit(place(state.puzzle, end, next));
  if (tool !== "paint") {
    carry(tool)(square);
    return carry(tool);
  }
  const nearest = distance(square, puzzle.from) <= distance(square, puzzle.to) ? "from" : "to";
  if (distance(square, puzzle[nearest]) <= 2 * reach(puzzle)) return carry(nearest);

  // The first square decides whether the whole stroke fills or empties.
  const filled = !isFilled(puzzle, ...square);
  let last = square;
  /** @type {Drag} */
  const stroke = (next) => {
    edit(paint(state.puzzle, last, next, filled));
    last = next;
  };
  stroke(square);
  return stroke;
}

/**
 * Makes a move. It takes the place of a move that the service has called illegal.
 * @param {Square[]} moves
 * @param {Square} square
 */
function play(moves, square) {
  const { puzzle, outcome } = state;
  const fault = outcome?.puzzle === puzzle ? outcome.check?.fault : null;
  const kept = fault ? moves.slice(0, fault.index - 1) : moves;
  const isStandingThere = distance(kept.at(-1) ?? puzzle.from, square) === 0;
  edit({ moves: isStandingThere ? kept : [...kept, square] });
}
