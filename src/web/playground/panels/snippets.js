// Shows the current request as code to copy, beside its answer.

import { byId, copyOnClick, onChoice, setText } from "../dom.js";
import { Refusal } from "../service/api.js";
import { mainCall } from "../service/requests.js";
import { shownOutcome, state, watch } from "../state/store.js";
import { WRITERS, pretty } from "../words/code.js";

/** Laying out a whole large grid would slow a drag. The copy is always whole. */
const MAX_SHOWN_CHARS = 4000;

const HIDDEN = "hidden until you finish";

let language = "curl";

export function mountSnippets() {
  copyOnClick("copy-request", request);
  copyOnClick("copy-json", reply);
  onChoice("languages", (chosen) => {
    language = chosen;
    render();
  });
  watch(["status"], render);
}

function render() {
  if (state.puzzle.mode === "play") return;
  for (const [id, text] of Object.entries({ request: request(), json: reply() })) {
    setText(id, text.length > MAX_SHOWN_CHARS ? `${text.slice(0, MAX_SHOWN_CHARS)}\n… copy it for the rest` : text);
  }
  byId("request", HTMLElement).dataset.language = language;
  byId("json", HTMLElement).ariaBusy = String(state.status.busy);
}

function request() {
  return WRITERS[language]?.(mainCall(state.puzzle)) ?? "";
}

function reply() {
  const { error } = state.status;
  const outcome = shownOutcome();
  const check = outcome?.check;
  const unspoilt = check && !check.complete ? { ...check, best: HIDDEN, rest: HIDDEN } : check;
  const body = error instanceof Refusal ? error.problem : (outcome?.answer ?? unspoilt);
  return body ? pretty(body) : "";
}
