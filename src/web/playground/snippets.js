// Shows the current request as code to copy, beside its answer.

import { Refusal, urlOf } from "./api.js";
import { copyOnClick, setText } from "./dom.js";

/** @import { Outcome } from "./solve.js" */

const LINE_WIDTH = 44;

/** Laying out a whole large grid would slow a drag. The copy is always whole. */
const MAX_SHOWN_CHARS = 4000;

/** Wires the copy buttons, and returns the function that shows an outcome. */
export function mountSnippets() {
  /** @type {Record<string, string>} */
  let texts = {};
  for (const id of ["curl", "fetch", "json"]) copyOnClick(`copy-${id}`, () => texts[id] ?? "");

  /** @param {Outcome} outcome */
  return ({ call, answer, check, error }) => {
    const url = urlOf(call.route);
    const reply = error instanceof Refusal ? error.problem : (answer ?? check);
    texts = { curl: asCurl(url, call.body), fetch: asFetch(url, call.body), json: reply ? pretty(reply) : "" };
    for (const [id, text] of Object.entries(texts)) {
      setText(id, text.length > MAX_SHOWN_CHARS ? `${text.slice(0, MAX_SHOWN_CHARS)}\n… copy it for the rest` : text);
    }
  };
}

/**
 * @param {string} url
 * @param {object} body
 */
function asCurl(url, body) {
  /** @param {string} text */
  const quoted = (text) => `'${text.replaceAll("'", "'\\''")}'`;
  return `curl ${quoted(url)} -d ${quoted(pretty(body))}`;
}

/**
 * @param {string} url
 * @param {object} body
 */
function asFetch(url, body) {
  return `const url = ${JSON.stringify(url)};
const response = await fetch(url, {
  method: "POST",
  body: JSON.stringify(${pretty(body, "  ")}),
});
const answer = await response.json();`;
}

/**
 * JSON in which a grid has one row a line, and a path as many squares a line as fit.
 * @param {unknown} value
 * @returns {string}
 */
function pretty(value, indent = "") {
  if (typeof value !== "object" || value === null) return JSON.stringify(value);
  const inner = `${indent}  `;
  if (!Array.isArray(value)) {
    const fields = Object.entries(value).map(([key, field]) => `${inner}"${key}": ${pretty(field, inner)}`);
    return `{\n${fields.join(",\n")}\n${indent}}`;
  }
  const items = value.map((item) => JSON.stringify(item));
  if (items.length <= 2) return `[${items.join(", ")}]`;
  const widest = items.reduce((width, item) => Math.max(width, item.length + 2), 0);
  const isGrid = /^"[.#0-3]+"$/.test(items[0] ?? "");
  const perLine = isGrid ? 1 : Math.max(1, Math.floor((LINE_WIDTH - inner.length) / widest));
  const lines = [];
  for (let start = 0; start < items.length; start += perLine) {
    lines.push(inner + items.slice(start, start + perLine).join(", "));
  }
  return `[\n${lines.join(",\n")}\n${indent}]`;
}
