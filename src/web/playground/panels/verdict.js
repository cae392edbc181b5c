// The card that says what the service answered, or that it has not.

import { byId, setText } from "../dom.js";
import { Refusal, isWorthRetrying } from "../service/api.js";
import { shownOutcome, state, watch } from "../state/store.js";
import { WAITING, answerVerdict, failureVerdict } from "../words/answers.js";
import { flawVerdict } from "../words/causes.js";
import { gameVerdict } from "../words/game.js";

export function mountVerdict() {
  const card = byId("verdict", HTMLElement);
  watch(["status", "showHint"], () => {
    const { status } = state;
    card.ariaBusy = String(status.busy);
    byId("retry", HTMLElement).hidden = !isWorthRetrying(status.error);
    // In the moment before a first answer, the last words stay, marked as busy.
    const verdict = currentVerdict();
    if (!verdict) return;
    setText("headline", verdict.headline);
    setText("detail", verdict.detail);
    card.dataset.tone = verdict.tone ?? "";
  });
}

function currentVerdict() {
  const { puzzle, order, status, showHint } = state;
  const outcome = shownOutcome();
  if (outcome?.check) return gameVerdict(outcome, outcome.check, showHint);
  if (outcome?.answer) return answerVerdict(outcome, outcome.answer);
  const flaw = status.error instanceof Refusal && !order ? flawVerdict(puzzle) : undefined;
  if (status.error) return flaw ?? failureVerdict(status.error);
  return status.overdue ? WAITING : undefined;
}
