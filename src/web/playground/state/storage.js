// What the browser keeps for the page. It may refuse or be full, and the page then goes on without.

/** @typedef {"sessionStorage" | "localStorage"} Area The first is one window's, and ends with it. */

const PREFIX = "gridhop ";

/**
 * The value under a name: `null` if there is none, and `undefined` if it is not JSON.
 * @param {Area} area
 * @param {string} name
 */
export function load(area, name) {
  const text = attempt(() => window[area].getItem(PREFIX + name)) ?? "null";
  return attempt(() => JSON.parse(text));
}

/**
 * @param {Area} area
 * @param {string} name
 * @param {unknown} value
 * @returns {boolean} Whether the browser took it. If not, the old value is still there.
 */
export function save(area, name, value) {
  try {
    window[area].setItem(PREFIX + name, JSON.stringify(value));
    return true;
  } catch {
    return false;
  }
}

/**
 * @param {Area} area
 * @param {string} name
 */
export function remove(area, name) {
  attempt(() => window[area].removeItem(PREFIX + name));
}

/** @param {Area} area */
export function namesIn(area) {
  const keys = attempt(() => Object.keys(window[area])) ?? [];
  return keys.filter((key) => key.startsWith(PREFIX)).map((key) => key.slice(PREFIX.length));
}

/**
 * What `action` returns, or `undefined` if it throws.
 * @template T
 * @param {() => T} action
 */
export function attempt(action) {
  try {
    return action();
  } catch {
    return undefined;
  }
}
