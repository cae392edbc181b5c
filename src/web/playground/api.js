// Calls to the service. This file is all that a page needs to use it.

/**
 * @typedef {[row: number, col: number]} Square
 *
 * @typedef {object} Answer What `bishop`, `knight` and `climb` answer.
 * @property {boolean} reachable
 * @property {number | null} moves
 * @property {Square[] | null} path
 * @property {string | null} route_count In decimal, as it outgrows a number.
 * @property {string | null} reason
 * @property {string[] | null} [squares] Only on a board.
 * @property {number | null} [difficulty] Only on a wall.
 * @property {{ from: Square, to: Square, height: number } | null} [crux] Only on a wall.
 *
 * @typedef {object} Check What a `check` route answers.
 * @property {boolean} complete
 * @property {boolean} optimal
 * @property {number} moves
 * @property {number | null} [path_difficulty] Only on a wall.
 * @property {{ index: number, code: string, detail: string } | null} fault
 * @property {Answer} best
 *
 * @typedef {object} HeatMap What a `map` route answers.
 * @property {(number | null)[][]} map
 * @property {number} max
 *
 * @typedef {{ route: string, body: object }} Call
 */

/** The service refused a request. The message is its own. */
export class Refusal extends Error {
  /** @param {{ status: number, code: string, detail: string }} problem */
  constructor(problem) {
    super(problem.detail);
    this.problem = problem;
  }
}

/**
 * The address of a route. It is relative to the page, so a proxy may add a path prefix.
 * @param {string} route
 */
export function urlOf(route) {
  return new URL(route, document.baseURI).href;
}

/**
 * Sends JSON and reads JSON.
 * @param {Call} call
 * @param {AbortSignal} signal
 */
export async function postJson({ route, body }, signal) {
  const response = await post(route, JSON.stringify(body), "application/json", signal);
  return response.json();
}

/**
 * Sends text and reads text.
 * @param {string} route
 * @param {string | Blob} text
 * @param {AbortSignal} signal
 */
export async function postText(route, text, signal) {
  const response = await post(route, text, "text/plain", signal);
  return response.text();
}

/**
 * What to tell the visitor about a call that failed.
 * @param {unknown} error
 */
export function messageOf(error) {
  return error instanceof Refusal ? error.message : `The service did not answer (${error}).`;
}

/**
 * @param {string} route
 * @param {string | Blob} body
 * @param {string} type
 * @param {AbortSignal} signal
 */
async function post(route, body, type, signal) {
  const response = await fetch(urlOf(route), { method: "POST", headers: { "Content-Type": type }, body, signal });
  if (response.ok) return response;
  // An error in any other form comes from a proxy on the way.
  const isProblem = response.headers.get("Content-Type")?.startsWith("application/problem+json");
  throw isProblem ? new Refusal(await response.json()) : new Error(`HTTP ${response.status}`);
}
