// Small helpers for the page's elements.

/**
 * The element with this id, which must exist and be of this type.
 * @template {HTMLElement} T
 * @param {string} id
 * @param {new () => T} type
 */
export function byId(id, type) {
  const element = document.getElementById(id);
  if (!(element instanceof type)) throw new Error(`#${id} is not an ${type.name}`);
  return element;
}

/**
 * The element inside another that a selector finds, which must exist and be of this type.
 * @template {HTMLElement} T
 * @param {Element} parent
 * @param {string} selector
 * @param {new () => T} type
 */
export function partOf(parent, selector, type) {
  const element = parent.querySelector(selector);
  if (!(element instanceof type)) throw new Error(`${selector} is not an ${type.name}`);
  return element;
}

/**
 * A copy of the element in a `<template>`.
 * @param {string} id
 */
export function fromTemplate(id) {
  const element = byId(id, HTMLTemplateElement).content.firstElementChild;
  if (!element) throw new Error(`#${id} is empty`);
  return document.importNode(element, true);
}

/**
 * Sets an element's text. It is never read as HTML, and a live region hears only of a change.
 * @param {string} id
 * @param {string} text
 */
export function setText(id, text) {
  const element = byId(id, HTMLElement);
  if (element.textContent !== text) element.textContent = text;
}

/**
 * @param {string} id
 * @param {() => void} action
 */
export function onClick(id, action) {
  byId(id, HTMLButtonElement).addEventListener("click", action);
}

/**
 * @param {string} id A group of radio buttons.
 * @param {(value: string) => void} action
 */
export function onChoice(id, action) {
  byId(id, HTMLFieldSetElement).addEventListener("change", ({ target }) => {
    if (target instanceof HTMLInputElement && target.type === "radio") action(target.value);
  });
}

/**
 * @param {string} id A group of radio buttons.
 * @param {string} value
 */
export function choose(id, value) {
  for (const radio of byId(id, HTMLFieldSetElement).querySelectorAll("input")) radio.checked = radio.value === value;
}

/**
 * @param {string} id A file picker.
 * @param {(text: string, name: string) => void} action
 */
export function onFile(id, action) {
  const picker = byId(id, HTMLInputElement);
  picker.addEventListener("change", () => {
    const [file] = picker.files ?? [];
    if (!file) return;
    // Unlike `file.text()`, a `FileReader` knows UTF-16 by its byte order mark.
    const reader = new FileReader();
    reader.addEventListener("loadend", () => action(String(reader.result ?? ""), file.name));
    reader.readAsText(file);
    // A picker that still held the file would not report it being chosen again.
    picker.value = "";
  });
}

/**
 * Has the browser save a text as a file.
 * @param {string} name
 * @param {string} text
 */
export function download(name, text) {
  const href = URL.createObjectURL(new Blob([text]));
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

/**
 * Makes a button copy some text, and say so.
 * @param {string} id
 * @param {() => string} text
 */
export function copyOnClick(id, text, whyEmpty = "Nothing to copy") {
  const label = byId(id, HTMLButtonElement).textContent;
  onClick(id, async () => {
    const copied = text();
    setText(id, copied ? await copy(copied) : whyEmpty);
    setTimeout(() => setText(id, label), copied ? 1500 : 4000);
  });
}

/**
 * Returns what to tell the visitor.
 * @param {string} text
 */
async function copy(text) {
  try {
    await navigator.clipboard.writeText(text);
    return "Copied";
  } catch {
    return copyByCommand(text) ? "Copied" : "Not copied";
  }
}

/**
 * The only way to copy on a plain HTTP page other than localhost, which has no `clipboard`.
 * @param {string} text
 */
function copyByCommand(text) {
  /** @param {ClipboardEvent} event */
  const supply = (event) => {
    event.clipboardData?.setData("text/plain", text);
    event.preventDefault();
  };
  document.addEventListener("copy", supply);
  const copied = document.execCommand("copy");
  document.removeEventListener("copy", supply);
  return copied;
}
