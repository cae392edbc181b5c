// What the browser keeps for the page. It may refuse or be full, and the page then goes on without.

/** @typedef {"sessionStorage" | "localStorage"} Area The first is one browser tab's, and ends with it. */

/**
 * @param {Area} area
 * @param {string} name
 */
export function load(area, name) {
  try {
    return JSON.parse(window[area].getItem(`gridhop ${name}`) ?? "null");
  } catch {
    return null;
  }
}

/**
 * @param {Area} area
 * @param {string} name
 * @param {unknown} value
 */
export function save(area, name, value) {
  try {
    window[area].setItem(`gridhop ${name}`, JSON.stringify(value));
  } catch {
    // The URL still holds the puzzle on show.
  }
}

/**
 * Calls `action` whenever the page may be seen for the last time.
 * @param {() => void} action
 */
export function onLeave(action) {
  addEventListener("pagehide", action);
  document.addEventListener("visibilitychange", () => document.hidden && action());
}
