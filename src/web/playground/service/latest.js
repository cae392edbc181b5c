// Keeps what a page shows true, however fast the questions come and however late the answers.

import { Outage } from "./api.js";

/**
 * @template T
 * @typedef {object} Status It has at most one of `value`, `error` and `overdue`.
 * @property {boolean} busy Whether the newest question is still open. A value or an error is then an older one's.
 * @property {T} [value]
 * @property {Error} [error]
 * @property {boolean} [overdue] The wait has grown too long to go on showing an older result.
 */

const OVERDUE_MS = 700;

/** How long a run may hold up the next one. */
const PATIENCE_MS = 2000;

const FIRST_RETRY_MS = 1000;
const LONGEST_RETRY_MS = 15_000;

/**
 * Returns a function to call whenever the question changes. It runs `ask`, and tells `show` how that is going.
 *
 * Calls made during a run merge into one next run, so a drag gets answers as fast as the service
 * gives them and no faster. A run that ends in an outage is repeated, at growing intervals.
 *
 * @template T
 * @param {(signal: AbortSignal) => Promise<T>} ask
 * @param {(status: Status<T>) => void} show
 */
export function latestOnly(ask, show) {
  /** @type {Status<T>} */
  let status = { busy: false };
  let controller = new AbortController();
  let running = Promise.resolve();
  let queued = false;
  let retryMs = FIRST_RETRY_MS;
  let timer = 0;

  /** @param {Status<T>} next */
  function report(next) {
    status = next;
    clearTimeout(timer);
    if (next.busy) {
      if (!next.overdue) timer = setTimeout(report, OVERDUE_MS, { busy: true, overdue: true });
    } else if (next.error instanceof Outage) {
      timer = setTimeout(enqueue, retryMs);
      retryMs = Math.min(2 * retryMs, LONGEST_RETRY_MS);
    } else {
      retryMs = FIRST_RETRY_MS;
    }
    show(next);
  }

  /** @param {AbortSignal} signal */
  async function run(signal) {
    const result = await ask(signal).then(
      (value) => ({ value }),
      (error) => ({ error }),
    );
    if (!signal.aborted) report({ ...result, busy: queued });
  }

  async function enqueue() {
    if (queued) return;
    queued = true;
    await Promise.race([running, new Promise((resolve) => setTimeout(resolve, PATIENCE_MS))]);
    queued = false;
    controller.abort();
    controller = new AbortController();
    running = run(controller.signal);
  }

  return () => {
    enqueue();
    if (!status.busy) report({ ...status, busy: true });
  };
}
