// The box that answers a judge's input, and judges the visitor's own output.

import { byId, copyOnClick, onClick, setText } from "../dom.js";
import { isWorthRetrying, postJson, postText } from "../service/api.js";
import { randomSeed } from "../service/generate.js";
import { latestOnly } from "../service/latest.js";
import { load, save } from "../state/storage.js";
import { WAITING, failureVerdict } from "../words/answers.js";
import { mountEditor } from "./editor.js";

/** @import { Status } from "../service/latest.js" */

/**
 * @typedef {object} Ruling
 * @property {boolean} accepted
 * @property {number} passed
 * @property {number} total
 * @property {number | null} case
 * @property {string | null} detail
 * @property {string | null} case_input
 *
 * @typedef {{ expected: string, ruling?: Ruling }} Reply
 */

/** A longer case is too large to work by hand. */
const MAX_SHOWN_CASE_CHARS = 400;

/** @type {Record<string, string>} */
const SAMPLES = {
  knight: "2\n8\n0 0\n7 7\n100\n0 0\n30 50\n",
  bishop: "3\nF 1 E 8\nA 3 A 3\nE 2 E 3\n",
  climb: "1\n3 4\n0 0 1 3\n0 0 0 0\n2 1 1 0\n",
};

export function mountJudge() {
  const problem = byId("judge-problem", HTMLSelectElement);
  const putBack = byId("judge-put-back", HTMLButtonElement);
  problem.value = load("sessionStorage", problem.id) ?? "knight";

  let wantsTestInput = false;
  let testInput = load("sessionStorage", "judge-test-input") ?? "";
  /** @type {string[]} The visitor's inputs whose place another has taken, in the order that they are put back. */
  const setAside = [load("sessionStorage", "judge-own-input") || []].flat();

  const refresh = latestOnly(async (signal) => {
    if (wantsTestInput) await makeTestInput(signal);
    return ask(problem.value, input.read(), output.read(), signal);
  }, show);
  const input = mountEditor("judge-input", onInputEdit, SAMPLES[problem.value], () => replaceInput("", true));
  const output = mountEditor("judge-output", refresh);
  const isInputOwn = () => !["", testInput, ...Object.values(SAMPLES)].includes(input.read());

  function onInputEdit() {
    wantsTestInput = false;
    refresh();
  }

  /** @param {AbortSignal} signal */
  async function makeTestInput(signal) {
    const made = await postText(`judge/${problem.value}/generate`, JSON.stringify({ seed: randomSeed() }), signal);
    if (!wantsTestInput) return;
    wantsTestInput = false;
    replaceInput(made, !isMostlyFrom(input.read(), testInput));
    testInput = made;
    save("sessionStorage", "judge-test-input", testInput);
  }

  /**
   * @param {string} text
   * @param {boolean} isFirstBack Whether the input that goes, if it is the visitor's, is the next to be put back.
   */
  function replaceInput(text, isFirstBack) {
    if (isInputOwn()) setAside.splice(isFirstBack ? 0 : setAside.length, 0, input.read());
    save("sessionStorage", "judge-own-input", setAside);
    putBack.hidden = setAside.length === 0;
    input.write(text);
  }

  problem.addEventListener("change", () => {
    save("sessionStorage", problem.id, problem.value);
    if (!isInputOwn()) input.write(SAMPLES[problem.value] ?? "");
    onInputEdit();
  });
  onClick("judge-make", () => {
    wantsTestInput = true;
    refresh();
  });
  onClick(putBack.id, () => {
    replaceInput(setAside.shift() ?? "", false);
    onInputEdit();
  });
  copyOnClick("judge-copy", input.read);
  onClick("judge-retry", refresh);
  putBack.hidden = setAside.length === 0;
  refresh();
}

/**
 * Whether a text still has most of the lines of another.
 * @param {string} text
 * @param {string} original
 */
function isMostlyFrom(text, original) {
  const [lines, originals] = [new Set(text.split("\n")), original.split("\n").filter(Boolean)];
  return originals.filter((line) => lines.has(line)).length > originals.length / 2;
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
  return { expected, ruling: await postJson({ endpoint: `judge/${problem}/check`, body: { input, output } }, signal) };
}

/** @param {Status<Reply>} status */
function show({ busy, value, error, overdue }) {
  const ruling = value?.ruling;
  const trouble = error ? failureVerdict(error) : overdue ? WAITING : undefined;
  setText("judge-answer", trouble?.detail ?? value?.expected ?? "");
  byId("judge-answer", HTMLElement).dataset.tone = trouble?.tone ?? "";
  setText("judge-ruling", ruling ? describeRuling(ruling) : "");
  const wrongCase = ruling?.case_input ?? "";
  setText("judge-case", wrongCase);
  byId("judge-wrong", HTMLElement).hidden = !wrongCase || wrongCase.length > MAX_SHOWN_CASE_CHARS;
  byId("judge-ruling", HTMLElement).dataset.tone = ruling?.accepted ? "good" : "bad";
  for (const id of ["judge-answer", "judge-ruling"]) byId(id, HTMLElement).ariaBusy = String(busy);
  byId("judge-retry", HTMLElement).hidden = !isWorthRetrying(error);
}

/** @param {Ruling} ruling */
function describeRuling(ruling) {
  const score = `${ruling.passed} of ${ruling.total} passed.`;
  if (ruling.accepted) return `Accepted: ${score}`;
  const fault =
    (ruling.case ?? 0) > ruling.total ? "But the output has a line too many" : `Wrong in case ${ruling.case}`;
  return `${score} ${fault}: ${ruling.detail}`;
}
