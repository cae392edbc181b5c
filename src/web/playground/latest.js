// Keeps answers in order, however fast the questions come.

/** How long a run may hold up the next one. */
const PATIENCE_MS = 200;

/**
 * Returns a function that runs `ask` and hands its result to `show`.
 *
 * Calls made during a run merge into one next run, so a drag gets answers as fast as the service
 * gives them and no faster. A slow run is aborted, and its result is never shown.
 *
 * @template T
 * @param {(signal: AbortSignal) => Promise<T>} ask Returns its failures; it does not throw them.
 * @param {(result: T) => void} show
 */
export function latestOnly(ask, show) {
  let controller = new AbortController();
  let running = Promise.resolve();
  let queued = false;

  return async () => {
    if (queued) return;
    queued = true;
    await Promise.race([running, new Promise((resolve) => setTimeout(resolve, PATIENCE_MS))]);
    queued = false;

    controller.abort();
    controller = new AbortController();
    const { signal } = controller;
    running = ask(signal).then((result) => {
      if (!signal.aborted) show(result);
    });
  };
}
