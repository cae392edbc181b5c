// Touches that Chromium takes for a real finger's: they scroll and zoom unless the page stops them.

import { nextFrame } from "./playground.js";

const STEPS = 6;

/** Moves each finger, given as `[from, to]`, in a line. All of them land and lift together. */
export async function slide(page, ...fingers) {
  const touch = await touchscreen(page);
  await touch("touchStart", ...fingers.map(([from]) => from));
  for (let step = 1; step <= STEPS; step++) {
    const between = ([from, to]) => from.map((start, axis) => start + ((to[axis] - start) * step) / STEPS);
    await touch("touchMove", ...fingers.map(between));
  }
  await touch("touchEnd");
}

/** Returns a function that reports where all the fingers now are. */
export async function touchscreen(page) {
  const devtools = await page.context().newCDPSession(page);
  let timestamp = Date.now() / 1000;
  return async (type, ...points) => {
    // On this clock a finger is too slow to fling the page, so nothing moves after it lifts.
    timestamp += 0.2;
    const touchPoints = points.map(([x, y], id) => ({ x, y, id }));
    await devtools.send("Input.dispatchTouchEvent", { type, touchPoints, timestamp });
    await nextFrame(page);
  };
}
