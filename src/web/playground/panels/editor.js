// A box for text that is typed, pasted or read from a file, with line numbers.

import { byId, onFile, setText } from "../dom.js";
import { load, save } from "../state/storage.js";

/** A longer file is used without being shown, as laying it out would freeze the page. */
const MAX_SHOWN_CHARS = 200_000;

const LOST = "The text was too long for this browser to keep. Open or paste it again.";

/**
 * @param {string} id A text area. Its line numbers are `#id-lines`, and its file picker is `#id-file`.
 * @param {() => void} onEdit
 * @param {string} firstText What it holds in a new window.
 * @param {() => void} [beforeFile] Called before a file takes the text's place.
 */
export function mountEditor(id, onEdit, firstText = "", beforeFile) {
  const area = byId(id, HTMLTextAreaElement);
  const lines = byId(`${id}-lines`, HTMLElement);
  const { placeholder } = area;

  /** @type {string | undefined} */
  let unshown;

  const read = () => unshown ?? area.value;

  /** @param {string} text */
  function write(text, name = "The text") {
    display(text, name);
    keep();
  }

  function keep() {
    if (!save("sessionStorage", id, read())) save("sessionStorage", id, { isLost: true });
  }

  /** @param {string} text */
  function display(text, name = "The text") {
    unshown = text.length > MAX_SHOWN_CHARS ? text : undefined;
    area.value = unshown ? "" : text;
    area.placeholder = unshown ? `${name} is in use, but too long to show. Type here to leave it.` : placeholder;
    numberLines();
  }

  function numberLines() {
    setText(lines.id, Array.from(area.value.split("\n"), (_, index) => index + 1).join("\n"));
    lines.scrollTop = area.scrollTop;
  }

  area.addEventListener("scroll", () => (lines.scrollTop = area.scrollTop));
  area.addEventListener("input", () => {
    unshown = undefined;
    area.placeholder = placeholder;
    numberLines();
    keep();
    onEdit();
  });
  onFile(`${id}-file`, (text, name) => {
    beforeFile?.();
    write(text, name);
    onEdit();
  });

  const kept = load("sessionStorage", id) ?? firstText;
  display(typeof kept === "string" ? kept : "");
  if (kept.isLost) area.placeholder = LOST;
  return { read, write };
}
