// Calls to the service. This file is all that a page needs to use it.

/**
 * @typedef {[row: number, col: number]} Square
 *
 * @typedef {object} Answer What `route`, `climb` and `walk` answer.
 * @property {boolean} reachable
 * @property {number | null} moves
 * @property {Square[] | null} path
 * @property {string | null} [route_count] In decimal, as it outgrows a number.
 * @property {string | null} reason
 * @property {{ moves: number, path: Square[], cost?: number } | null} closest
 * @property {string[] | null} [squares] Only on a board.
 * @property {number | null} [difficulty] Only on a wall.
 * @property {{ from: Square, to: Square, height: number } | null} [crux] Only on a wall.
 * @property {number | null} [cost] Only on terrain.
 * @property {{ square: Square, moves: number, cost: number } | null} [stop] Only on terrain: where one turn ends.
 *
 * @typedef {object} Easing What `climb/ease` answers.
 * @property {number | null} difficulty
 * @property {Square[] | null} add
 * @property {Answer | null} eased
 *
 * @typedef {object} Check What a `check` endpoint answers.
 * @property {boolean} complete
 * @property {boolean} optimal
 * @property {number} moves
 * @property {number | null} [path_difficulty] Only on a wall.
 * @property {{ index: number, code: string, detail: string } | null} fault
 * @property {Answer} best
 * @property {Answer | null} rest The best way on from the path's last square.
 * @property {boolean | null} on_track
 *
 * @typedef {object} HeatMap What a `map` endpoint answers.
 * @property {(number | null)[][]} map
 * @property {number} max
 *
 * @typedef {{ endpoint: string, body: object }} Call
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
 * The address of an endpoint. It is relative to the page, so a proxy may add a path prefix. It leaves out
 * the page's user and password: `fetch` refuses them, and the browser sends them by itself.
 * @param {string} endpoint
 */
export function urlOf(endpoint) {
  return new URL(endpoint, location.origin + location.pathname).href;
}

/**
 * Sends JSON and reads JSON.
 * @param {Call} call
 * @param {AbortSignal} signal
 */
export async function postJson({ endpoint, body }, signal) {
  return JSON.parse(await post(endpoint, JSON.stringify(body), "application/json", signal));
}

/**
 * Sends text and reads text.
 * @param {string} endpoint
 * @param {string} text
 * @param {AbortSignal} signal
 */
export function postText(endpoint, text, signal) {
  return post(endpoint, text, "text/plain", signal);
}

/**
 * @param {string} endpoint
 * @param {string} body
 * @param {string} type
 * @param {AbortSignal} signal
 */
async function post(endpoint, body, type, signal) {
  signal.throwIfAborted();
  // Safari before 17.4 has no `AbortSignal.any` to join the two reasons to give up.
  const controller = new AbortController();
  const abort = () => controller.abort();
  const timer = setTimeout(abort, TIMEOUT_MS + body.length / SLOWEST_CHARS_PER_MS);
  signal.addEventListener("abort", abort);
  const request = { method: "POST", headers: { "Content-Type": type }, body, signal: controller.signal };
  let response, text;
  try {
    response = await fetch(urlOf(endpoint), request);
    text = await response.text();
  } catch (cause) {
    const isLate = controller.signal.aborted && !signal.aborted;
    throw new Outage(isLate ? "The service took too long." : "The service cannot be reached.", { cause });
  } finally {
    clearTimeout(timer);
    signal.removeEventListener("abort", abort);
  }
  if (response.ok) return text;
  // An error in any other form comes from a proxy on the way.
  const isProblem = response.headers.get("Content-Type")?.startsWith("application/problem+json");
  if (!isProblem) throw new Outage(`The service cannot be reached (HTTP ${response.status}).`);
  const problem = JSON.parse(text);
  throw problem.code === "overloaded" ? new Outage("The service is busy.") : new Refusal(problem);
}
