// What a click and a drag do to the puzzle, whichever device makes them.

import { Cell } from "../puzzle/cells.js";
import { paint, place } from "../puzzle/edits.js";
import { isOver, move, targetsOf } from "../puzzle/game.js";
import { cellAt, endsOf, includes, isSame } from "../puzzle/puzzle.js";
import { amend, beginEdit, edit } from "../state/history.js";
import { shownBrush, shownProgress, state, update } from "../state/store.js";
import { MIN_MARKER_RADIUS } from "./shapes.js";
import { board, centreOf, gap, squareAt } from "./view.js";

/** @import { Square } from "../service/api.js" */
/** @import { Point } from "./view.js" */

/**
 * @typedef {object} Spot Where a pointer is.
 * @property {Point} point
 * @property {number} reach How far from a small target it still hits it.
 *
 * @typedef {object} Drag
 * @property {(spot: Spot) => void} move
 * @property {(spot: Spot) => void} [drop]
 * @property {() => void} [cancel] Takes back all that it did.
 */

/**
 * Uses the current tool on a square, or moves there in a game.
 * @param {Square} square
 */
export function clickSquare(square) {
  const { puzzle, tool } = state;
  const progress = shownProgress();
  if (progress) {
    if (!isOver(puzzle, progress)) (progress.wrong ? amend : edit)(move(puzzle, progress, square));
  } else if (tool === "from" || tool === "to") {
    edit(place(puzzle, tool, square));
  } else if (tool === "paint" && !includes(endsOf(state.puzzle), square)) {
    edit(paint(puzzle, square, square, inkFor(square)));
  }
}

/**
 * A click that may be a little off. In a game it goes to a likely move, and it never paints beneath a marker.
 * @param {Spot} spot
 */
export function clickSpot(spot) {
  const progress = shownProgress();
  const targets = progress ? [...targetsOf(state.puzzle, progress), progress.piece] : [];
  const marker = !progress && state.tool === "paint" ? hit(spot, endsOf(state.puzzle)) : undefined;
  const square = marker ?? hit(spot, targets) ?? squareAt(spot.point);
  update({ cursor: square });
  clickSquare(square);
}

/**
 * The drag that carries the marker at a spot, if there is one. Beside a marker, a scroll may be meant.
 * @param {Spot} spot
 * @returns {Drag | undefined}
 */
export function grab({ point }) {
  const spot = { point, reach: MIN_MARKER_RADIUS + 1 };
  const { puzzle, tool } = state;
  const progress = shownProgress();
  if (progress) return !isOver(puzzle, progress) && hit(spot, [progress.piece]) ? holdPiece() : undefined;
  const marker = tool === "look" ? undefined : hit(spot, endsOf(state.puzzle));
  return marker && carry(isSame(marker, puzzle.from) ? "from" : "to");
}

/**
 * The drag of the current tool.
 * @param {Spot} spot
 * @returns {Drag}
 */
export function useTool(spot) {
  const { puzzle, tool } = state;
  if (puzzle.mode !== "build" || tool === "look") return pan(spot);
  return tool === "paint" ? stroke(squareAt(spot.point)) : carry(tool);
}

/** @returns {Drag} */
function holdPiece() {
  const cancel = () => update({ held: undefined });
  return {
    move: ({ point }) => update({ held: squareAt(point) }),
    drop(spot) {
      cancel();
      if (board.contains(document.elementFromPoint(...spot.point))) clickSpot(spot);
    },
    cancel,
  };
}

/**
 * @param {"from" | "to"} end
 * @returns {Drag}
 */
function carry(end) {
  const { apply, cancel } = beginEdit();
  return { move: ({ point }) => apply(place(state.puzzle, end, squareAt(point))), cancel };
}

/**
 * @param {Square} first
 * @returns {Drag}
 */
function stroke(first) {
  const { apply, cancel } = beginEdit();
  const cell = inkFor(first);
  let last = first;
  return {
    move({ point }) {
      // A route takes few stars, so they go down one at a time.
      const next = cell === Cell.STAR ? first : squareAt(point);
      apply(paint(state.puzzle, last, next, cell));
      last = next;
    },
    cancel,
  };
}

/**
 * @param {Spot} start
 * @returns {Drag}
 */
function pan(start) {
  const [left, top] = [board.scrollLeft + start.point[0], board.scrollTop + start.point[1]];
  return {
    move: ({ point: [x, y] }) => board.scrollTo(left - x, top - y),
    drop({ point, reach }) {
      // A hasty click moves a little.
      if (gap(point, start.point) <= reach) clickSpot(start);
    },
  };
}

/**
 * A stroke paints, unless its first square has that paint already: then it erases. Terrain has no empty square.
 * @param {Square} first
 */
function inkFor(first) {
  const brush = shownBrush();
  return state.puzzle.kind !== "terrain" && cellAt(state.puzzle, ...first) === brush ? Cell.EMPTY : brush;
}

/**
 * The target that a spot is on, or else the nearest one within its reach.
 * @param {Spot} spot
 * @param {Square[]} targets
 */
function hit({ point, reach }, targets) {
  const under = squareAt(point);
  if (includes(targets, under)) return under;
  /** @param {Square} square */
  const offBy = (square) => gap(centreOf(square), point);
  return targets.filter((square) => offBy(square) <= reach).sort((a, b) => offBy(a) - offBy(b))[0];
}
