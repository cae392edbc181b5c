// The buttons that show the footholds which would make a wall easier, and add them.

import { scrollToBoard } from "../board/view.js";
import { byId, onClick } from "../dom.js";
import { Cell } from "../puzzle/cells.js";
import { fill } from "../puzzle/edits.js";
import { edit } from "../state/history.js";
import { shownOutcome, state, update, watch } from "../state/store.js";

/** What a wall with no route is eased to, unless Max jump is set. */
const FIRST_DIFFICULTY = 3;

export function mountEasing() {
  onClick("ease", () => {
    update({ easeTo: nextDifficulty() });
    scrollToBoard();
  });
  onClick("add-footholds", () => edit(fill(state.puzzle, footholdsToAdd(), Cell.FILLED)));
  onClick("leave-footholds", () => update({ easeTo: undefined }));
  watch(["status", "easeTo"], () => {
    byId("ease", HTMLButtonElement).disabled = nextDifficulty() === undefined;
    byId("easing", HTMLElement).hidden = footholdsToAdd().length === 0;
  });
}

function footholdsToAdd() {
  const outcome = shownOutcome();
  return (state.easeTo !== undefined && outcome?.puzzle === state.puzzle && outcome.easing?.add) || [];
}

/** One less than is on show, or Max jump if that is lower. `undefined` if no wall can be that easy. */
function nextDifficulty() {
  const { puzzle } = state;
  const outcome = shownOutcome();
  if (puzzle.kind !== "climb" || outcome?.puzzle !== puzzle || !outcome.answer) return undefined;
  const { difficulty } = outcome.easing?.eased ?? outcome.answer;
  const least = puzzle.from[0] === puzzle.to[0] ? 0 : 1;
  const allowed = puzzle.maxJump === null ? undefined : Math.max(least, puzzle.maxJump);
  if (typeof difficulty !== "number") return allowed ?? FIRST_DIFFICULTY;
  return difficulty > least ? Math.min(difficulty - 1, allowed ?? Infinity) : undefined;
}
