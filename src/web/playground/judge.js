// The box that answers a judge's input, typed, pasted or given as a file.

import { messageOf, postText } from "./api.js";
import { byId } from "./dom.js";
import { latestOnly } from "./latest.js";
import { state, subscribe } from "./store.js";

/** @type {Record<string, string>} */
const SAMPLES = {
  knight: "2\n8\n0 0\n7 7\n100\n0 0\n30 50\n",
  bishop: "3\nF 1 E 8\nA 3 A 3\nE 2 E 3\n",
  climb: "1\n3 4\n0 0 1 3\n0 0 0 0\n2 1 1 0\n",
};

export function mountJudge() {
  const kind = byId("judge-kind", HTMLSelectElement);
  const picker = byId("judge-file", HTMLInputElement);
  const input = byId("judge-input", HTMLTextAreaElement);
  const output = byId("judge-output", HTMLElement);

  /** @param {AbortSignal} signal */
  async function ask(signal) {
    // A file goes as it is: the service knows its encodings, and it may be too large to show.
    const text = picker.files?.[0] ?? input.value;
    // Without a line break, an error would come with advice about curl.
    const ended = typeof text === "string" ? `${text}\n` : text;
    try {
      return { text: text === "" ? "" : await postText(`judge/${kind.value}`, ended, signal), tone: "" };
    } catch (error) {
      return { text: messageOf(error), tone: "bad" };
    }
  }

  const run = latestOnly(ask, ({ text, tone }) => {
    output.textContent = text;
    output.dataset.tone = tone;
  });

  function refresh() {
    const file = picker.files?.[0];
    input.placeholder = file ? `Reading ${file.name}. Type here to leave it.` : "Paste the input here.";
    run();
  }

  function switchProblem() {
    if (Object.values(SAMPLES).includes(input.value)) input.value = SAMPLES[kind.value] ?? "";
    refresh();
  }

  kind.addEventListener("change", switchProblem);
  subscribe((before) => {
    if (state.puzzle.kind === before.puzzle.kind) return;
    kind.value = state.puzzle.kind;
    switchProblem();
  });
  picker.addEventListener("change", () => {
    input.value = "";
    refresh();
  });
  input.addEventListener("input", () => {
    picker.value = "";
    refresh();
  });
  input.value ||= SAMPLES[kind.value] ?? "";
  refresh();
}
