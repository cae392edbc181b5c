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
    if (target instanceof HTMLInputElement) action(target.value);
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
 * Makes a button copy some text, and say so.
 * @param {string} id
 * @param {() => string} text
 */
export function copyOnClick(id, text) {
  const label = byId(id, HTMLButtonElement).textContent;
  onClick(id, async () => {
    try {
      await navigator.clipboard.writeText(text());
      setText(id, "Copied");
    } catch {
      setText(id, copyByCommand(text()) ? "Copied" : "Not copied");
    }
    setTimeout(() => setText(id, label), 1500);
  });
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
