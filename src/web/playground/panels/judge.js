// The box that answers a judge's input, and judges the visitor's own output.

import { byId, onClick, setText } from "../dom.js";
import { isWorthRetrying, postJson, postText } from "../service/api.js";
import { latestOnly } from "../service/latest.js";
import { load, onLeave, save } from "../state/storage.js";
import { WAITING, failureVerdict } from "../words/answers.js";
import { mountEditor } from "./editor.js";

/** @import { Status } from "../service/latest.js" */

/**
 * @typedef {object} Reply
 * @property {string} expected
 * @property {{ accepted: boolean, case: number | null, detail: string | null }} [ruling]
 */

/** @type {Record<string, string>} */
const SAMPLES = {
  knight: "2\n8\n0 0\n7 7\n100\n0 0\n30 50\n",
  bishop: "3\nF 1 E 8\nA 3 A 3\nE 2 E 3\n",
  climb: "1\n3 4\n0 0 1 3\n0 0 0 0\n2 1 1 0\n",
};

export function mountJudge() {
  const problem = byId("judge-problem", HTMLSelectElement);
  const refresh = latestOnly((signal) => ask(problem.value, input.read(), output.read(), signal), show);
  const input = mountEditor("judge-input", refresh);
  const output = mountEditor("judge-output", refresh);

  function openProblem() {
    if (["", ...Object.values(SAMPLES)].includes(input.read())) input.write(SAMPLES[problem.value] ?? "");
    refresh();
  }

  problem.addEventListener("change", openProblem);
  onClick("judge-retry", refresh);
  onLeave(() => save("sessionStorage", problem.id, problem.value));
  problem.value = load("sessionStorage", problem.id) ?? "knight";
  openProblem();
}

/**
 * @param {string} problem
 * @param {string} input
 * @param {string} output
 * @param {AbortSignal} signal
 * @returns {Promise<Reply>}
 */
async function ask(problem, input, output, signal) {
  if (!input.trim()) return { expected: "" };
  // Without a line break, an error would come with advice about curl.
  const expected = await postText(`judge/${problem}`, `${input}\n`, signal);
  if (!output.trim()) return { expected };
  return { expected, ruling: await postJson({ route: `judge/${problem}/check`, body: { input, output } }, signal) };
}

/** @param {Status<Reply>} status */
function show({ busy, value, error, overdue }) {
  const ruling = value?.ruling;
  const trouble = error ? failureVerdict(error) : overdue ? WAITING : undefined;
  setText("judge-answer", trouble?.detail ?? value?.expected ?? "");
  byId("judge-answer", HTMLElement).dataset.tone = trouble?.tone ?? "";
  setText(
    "judge-ruling",
    !ruling ? "" : ruling.accepted ? "Accepted" : `Wrong in case ${ruling.case}: ${ruling.detail}`,
  );
  byId("judge-ruling", HTMLElement).dataset.tone = ruling?.accepted ? "good" : "bad";
  for (const id of ["judge-answer", "judge-ruling"]) byId(id, HTMLElement).ariaBusy = String(busy);
  byId("judge-retry", HTMLElement).hidden = !isWorthRetrying(error);
}
