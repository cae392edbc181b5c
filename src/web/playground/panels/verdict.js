// The card that says what the service answered, or that it has not.

import { byId, setText } from "../dom.js";
import { isWorthRetrying } from "../service/api.js";
import { shownOutcome, state, subscribe } from "../state/store.js";
import { WAITING, answerVerdict, failureVerdict } from "../words/answers.js";
import { gameVerdict } from "../words/game.js";

export function mountVerdict() {
  const card = byId("verdict", HTMLElement);
  subscribe((before) => {
    const { status, showHint } = state;
    if (status === before.status && showHint === before.showHint) return;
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
  const { status, showHint } = state;
  const outcome = shownOutcome();
  if (outcome?.check) return gameVerdict(outcome.puzzle, outcome.check, showHint);
  if (outcome?.answer) return answerVerdict(outcome.puzzle, outcome.answer);
  if (status.error) return failureVerdict(status.error);
  return status.overdue ? WAITING : undefined;
}
