// Puts a request into code that makes it.

import { urlOf } from "../service/api.js";

/** @import { Call } from "../service/api.js" */

const LINE_WIDTH = 44;

/** Proxies commonly refuse a longer URL. */
const MAX_URL_LENGTH = 8000;

/** Windows allows a command 32,767 characters, and Linux allows an argument 128 KiB. */
const MAX_ARGUMENT_LENGTH = 30_000;

/** @type {Record<string, (call: Call) => string>} */
export const WRITERS = { curl: asCurl, powershell: asPowerShell, javascript: asFetch, picture: asPictureUrl };

/** @param {Call} call */
function asCurl({ endpoint, body }, options = "") {
  /** @param {string} text */
  const quoted = (text) => `'${text.replaceAll("'", "'\\''")}'`;
  const [command, json] = [`curl ${quoted(urlOf(endpoint))}${options}`, pretty(body)];
  if (json.length <= MAX_ARGUMENT_LENGTH) return `${command} -d ${quoted(json)}`;
  return `${command} --data-binary @- <<'END'\n${json}\nEND\n`;
}

/**
 * Windows PowerShell 5.1 has another `curl`, and strips the quotes from a program's arguments.
 * @param {Call} call
 */
function asPowerShell({ endpoint, body }) {
  /** @param {string} text */
  const quoted = (text) => `'${text.replaceAll("'", "''")}'`;
  return `Invoke-RestMethod ${quoted(urlOf(endpoint))} -Method Post -ContentType 'application/json' -Body ${quoted(pretty(body))}`;
}

/** @param {Call} call */
function asFetch({ endpoint, body }) {
  return `const url = ${JSON.stringify(urlOf(endpoint))};
const response = await fetch(url, {
  method: "POST",
  body: JSON.stringify(${pretty(body, "  ")}),
});
const answer = await response.json();`;
}

/** @param {Call} call */
function asPictureUrl({ endpoint, body }) {
  const url = `${urlOf(`draw/${endpoint}`)}?request=${encodeURIComponent(JSON.stringify(body))}`;
  if (url.length <= MAX_URL_LENGTH) return url;
  const command = asCurl({ endpoint: `draw/${endpoint}`, body }, " -o picture.svg");
  return `# This puzzle is too large for a URL. This saves its picture:\n${command}`;
}

/**
 * JSON in which a grid has one row a line, and a path as many squares a line as fit.
 * @param {unknown} value
 * @returns {string}
 */
export function pretty(value, indent = "") {
  if (typeof value !== "object" || value === null) return JSON.stringify(value);
  const inner = `${indent}  `;
  if (!Array.isArray(value)) {
    const fields = Object.entries(value).map(([key, field]) => `${inner}"${key}": ${pretty(field, inner)}`);
    return `{\n${fields.join(",\n")}\n${indent}}`;
  }
  const items = value.map((item) => JSON.stringify(item));
  if (items.length <= 2) return `[${items.join(", ")}]`;
  const widest = items.reduce((width, item) => Math.max(width, item.length + 2), 0);
  const isGrid = /^"[.=T~#0-3]+"$/.test(items[0] ?? "");
  const perLine = isGrid ? 1 : Math.max(1, Math.floor((LINE_WIDTH - inner.length) / widest));
  const lines = [];
  for (let start = 0; start < items.length; start += perLine) {
    lines.push(inner + items.slice(start, start + perLine).join(", "));
  }
  return `[\n${lines.join(",\n")}\n${indent}]`;
}
