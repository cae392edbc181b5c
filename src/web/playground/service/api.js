// Calls to the service. This file is all that a page needs to use it.

/**
 * @typedef {[row: number, col: number]} Square
 *
 * @typedef {object} Answer What `route` and `climb` answer.
 * @property {boolean} reachable
 * @property {number | null} moves
 * @property {Square[] | null} path
 * @property {string | null} route_count In decimal, as it outgrows a number.
 * @property {string | null} reason
 * @property {{ moves: number, path: Square[] } | null} closest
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
 * @property {Answer | null} rest The best way on from the path's last square.
 * @property {boolean | null} on_track
 *
 * @typedef {object} HeatMap What a `map` route answers.
 * @property {(number | null)[][]} map
 * @property {number} max
 *
 * @typedef {{ route: string, body: object }} Call
 */

const TIMEOUT_MS = 10_000;

/** A long body gets more time, as if it were sent at this rate. */
const SLOWEST_CHARS_PER_MS = 100;

/** The service refused a request. The message is its own. */
export class Refusal extends Error {
  /** @param {{ status: number, code: string, detail: string }} problem */
  constructor(problem) {
    super(problem.detail);
    this.problem = problem;
  }
}

/** No answer came from the service, so the same request may yet succeed. The message is for a visitor. */
export class Outage extends Error {}

/**
 * Whether there is a failure that asking again could mend.
 * @param {Error} [error]
 */
export function isWorthRetrying(error) {
  return error instanceof Refusal ? error.problem.status >= 500 : error !== undefined;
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
  return JSON.parse(await post(route, JSON.stringify(body), "application/json", signal));
}

/**
 * Sends text and reads text.
 * @param {string} route
 * @param {string} text
 * @param {AbortSignal} signal
 */
export function postText(route, text, signal) {
  return post(route, text, "text/plain", signal);
}

/**
 * @param {string} route
 * @param {string} body
 * @param {string} type
 * @param {AbortSignal} signal
 */
async function post(route, body, type, signal) {
  const timeout = AbortSignal.timeout(TIMEOUT_MS + Math.round(body.length / SLOWEST_CHARS_PER_MS));
  const headers = { "Content-Type": type };
  let response, text;
  try {
    response = await fetch(urlOf(route), { method: "POST", headers, body, signal: AbortSignal.any([signal, timeout]) });
    text = await response.text();
  } catch (cause) {
    throw new Outage(timeout.aborted ? "The service took too long." : "The service cannot be reached.", { cause });
  }
  if (response.ok) return text;
  // An error in any other form comes from a proxy on the way.
  const isProblem = response.headers.get("Content-Type")?.startsWith("application/problem+json");
  if (!isProblem) throw new Outage(`The service cannot be reached (HTTP ${response.status}).`);
  const problem = JSON.parse(text);
  throw problem.code === "overloaded" ? new Outage("The service is busy.") : new Refusal(problem);
}
