// Tells clicks, drags and scrolls apart, for a mouse and for a finger.
//
// Nothing happens when a pointer goes down, as that is also how a scroll and a pinch begin.

import { byId } from "../dom.js";
import { isSame, isSameGrid } from "../puzzle/puzzle.js";
import { state, update } from "../state/store.js";
import { clickSpot, grab, useTool } from "./tools.js";
import { board, gap, squareAt, squares } from "./view.js";

/** @import { Puzzle } from "../puzzle/puzzle.js" */
/** @import { Drag, Spot } from "./tools.js" */

/** In CSS pixels: how far a press may stray and be a click, and how far it may miss a small target. */
const MOUSE = { slop: 3, reach: 10 };
const FINGER = { slop: 8, reach: 16 };

/**
 * @typedef {object} Press
 * @property {Spot} spot Where it began.
 * @property {Puzzle} puzzle What was on show then.
 * @property {boolean} scrolls Whether moving it is left to the browser.
 * @property {Drag} [drag]
 */

/** @type {Press | undefined} */
let press;

export function mountPointer() {
  squares.addEventListener("pointerdown", onDown);
  squares.addEventListener("pointermove", onMove);
  squares.addEventListener("pointerup", onUp);
  squares.addEventListener("pointercancel", cancel);
  // Only the browser knows a tap from the touch that stops a scroll.
  squares.addEventListener("click", onClick);
  squares.addEventListener("touchmove", keepFromScrolling, { passive: false });
  squares.addEventListener("pointerleave", ({ pointerType }) => {
    // A finger's square stays described after the finger lifts.
    if (pointerType !== "touch") update({ cursor: undefined });
  });
  // A second finger, wherever it lands, makes a pinch of what the first began.
  addEventListener("pointerdown", ({ isPrimary }) => isPrimary || cancel());
}

/** @param {PointerEvent} event */
function onDown(event) {
  if (event.button !== 0 || !event.isPrimary) return;
  squares.setPointerCapture(event.pointerId);
  const { puzzle, tool } = state;
  const spot = spotOf(event);
  const fingerPaints = byId("finger-paints", HTMLInputElement).checked && puzzle.mode === "build" && tool !== "look";
  press = { spot, puzzle, scrolls: event.pointerType !== "mouse" && !fingerPaints && !grab(spot) };
}

/** @param {PointerEvent} event */
function onMove(event) {
  if (!event.isPrimary) return;
  const spot = spotOf(event);
  if (press && !press.drag && gap(spot.point, press.spot.point) > deviceOf(event).slop) {
    if (press.scrolls || !takeFocus(press)) press = undefined;
    else press.drag = grab(press.spot) ?? useTool(press.spot);
    update({ isDragging: Boolean(press) });
  }
  press?.drag?.move(spot);
  const cursor = squareAt(spot.point);
  if (event.pointerType !== "touch" && !isSame(cursor, state.cursor)) update({ cursor });
}

/** @param {PointerEvent} event */
function onUp(event) {
  if (!press?.drag) return;
  press.drag.drop?.(spotOf(event));
  release();
}

function onClick() {
  if (press && takeFocus(press)) clickSpot(press.spot);
  press = undefined;
}

function cancel() {
  press?.drag?.cancel?.();
  release();
}

function release() {
  press = undefined;
  update({ isDragging: false });
}

/** @param {TouchEvent} event */
function keepFromScrolling(event) {
  if (press && !press.scrolls && event.cancelable) event.preventDefault();
}

/**
 * Taking the focus enters whatever was being typed. If that was a size, the press was aimed at a grid that is gone.
 * @param {Press} begun
 * @returns {boolean} Whether the press still counts.
 */
function takeFocus({ puzzle }) {
  board.focus({ preventScroll: true });
  return isSameGrid(puzzle, state.puzzle);
}

/**
 * @param {PointerEvent} event
 * @returns {Spot}
 */
function spotOf(event) {
  return { point: [event.clientX, event.clientY], reach: deviceOf(event).reach };
}

/** @param {PointerEvent} event */
function deviceOf({ pointerType }) {
  return pointerType === "mouse" ? MOUSE : FINGER;
}
