// A box for text that is typed, pasted or read from a file, with line numbers.

import { byId, setText } from "../dom.js";
import { load, onLeave, save } from "../state/storage.js";

/** A longer file is used without being shown, as laying it out would freeze the page. */
const MAX_SHOWN_CHARS = 200_000;

/**
 * @param {string} id A text area. Its line numbers are `#id-lines`, and its file picker is `#id-file`.
 * @param {() => void} onEdit
 */
export function mountEditor(id, onEdit) {
  const area = byId(id, HTMLTextAreaElement);
  const lines = byId(`${id}-lines`, HTMLElement);
  const picker = byId(`${id}-file`, HTMLInputElement);
  const { placeholder } = area;

  /** @type {string | undefined} */
  let unshown;

  /** @param {string} text */
  function write(text, name = "The text") {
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
    onEdit();
  });
  picker.addEventListener("change", async () => {
    const [file] = picker.files ?? [];
    if (!file) return;
    const reading = readText(file);
    // A picker that still held the file would not report it being chosen again.
    picker.value = "";
    write(await reading, file.name);
    onEdit();
  });
  onLeave(() => save("sessionStorage", id, area.value));
  write(load("sessionStorage", id) ?? "");
  return { read: () => unshown ?? area.value, write };
}

/**
 * Unlike `file.text()`, a `FileReader` knows UTF-16 by its byte order mark.
 * @param {File} file
 * @returns {Promise<string>}
 */
function readText(file) {
  const reader = new FileReader();
  reader.readAsText(file);
  return new Promise((resolve) => reader.addEventListener("loadend", () => resolve(String(reader.result ?? ""))));
}
