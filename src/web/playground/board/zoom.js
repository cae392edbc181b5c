// The ways to zoom: two buttons, the wheel with Ctrl, and a pinch. A grid that needs none leaves them to the browser.

import { byId, onClick } from "../dom.js";
import { shownProgress, state } from "../state/store.js";
import { board, canZoom, centreOf, gap, isInSight, reveal, zoomBy } from "./view.js";

/** @import { Point } from "./view.js" */

export const ZOOM_STEP = 2;

/** How far the wheel turns, in pixels, for one step. */
const WHEEL_PER_STEP = 150;

export function mountZoom() {
  onClick("zoom-in", () => zoomOnPiece(ZOOM_STEP));
  onClick("zoom-out", () => zoomOnPiece(1 / ZOOM_STEP));
  board.addEventListener("wheel", onWheel, { passive: false });

  /** @type {ReturnType<typeof pinchOf>} */
  let last;
  /** @param {TouchEvent} event */
  function onTouch(event) {
    const pinch = pinchOf(event);
    if (pinch) event.preventDefault();
    if (pinch && last && event.type === "touchmove") zoomBy(pinch.span / last.span, last.middle, pinch.middle);
    last = pinch;
  }
  board.addEventListener("touchstart", onTouch, { passive: false });
  board.addEventListener("touchmove", onTouch, { passive: false });
}

export function showZoom() {
  byId("zoom", HTMLElement).hidden = !isZoomable();
  byId("zoom-in", HTMLButtonElement).disabled = !canZoom().in;
  byId("zoom-out", HTMLButtonElement).disabled = !canZoom().out;
}

/**
 * Keeps the piece in sight, unless the visitor has panned away from it.
 * @param {number} factor
 */
function zoomOnPiece(factor) {
  const piece = shownProgress()?.piece ?? state.puzzle.from;
  if (!isInSight(piece)) return zoomBy(factor);
  zoomBy(factor, centreOf(piece));
  reveal(piece);
}

function isZoomable() {
  return canZoom().in || canZoom().out;
}

/** @param {WheelEvent} event */
function onWheel(event) {
  if (!(event.ctrlKey || event.metaKey) || !isZoomable()) return;
  event.preventDefault();
  zoomBy(ZOOM_STEP ** (-event.deltaY / WHEEL_PER_STEP), [event.clientX, event.clientY]);
}

/**
 * @param {TouchEvent} event
 * @returns {{ span: number, middle: Point } | undefined}
 */
function pinchOf({ touches: [a, b], cancelable }) {
  // If the page itself is zoomed, the board may fill the screen, and a pinch must be able to undo that.
  const isPageZoomed = (visualViewport?.scale ?? 1) > 1.01;
  if (!a || !b || !cancelable || isPageZoomed || !isZoomable()) return undefined;
  return {
    span: Math.max(1, gap([a.clientX, a.clientY], [b.clientX, b.clientY])),
    middle: [(a.clientX + b.clientX) / 2, (a.clientY + b.clientY) / 2],
  };
}
