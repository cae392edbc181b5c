// What a frame of painting costs at 300×300 on a phone's screen: `node paint.bench.js`.
// The figures are the processor time of the page's main thread.

import { PHONE, pageTest } from "./support/browser.js";
import { nextFrame, open, pointOf, pressButton, verdict } from "./support/playground.js";

const FRAMES = 200;

pageTest(
  "a stroke across a scattered board",
  async (page, t) => {
    await open(page, "puzzle=knight&size=300x300");
    await pressButton(page, "Scatter");
    await verdict(page);
    const devtools = await page.context().newCDPSession(page);
    await devtools.send("Performance.enable", { timeDomain: "threadTicks" });
    const seconds = async () => {
      const { metrics } = await devtools.send("Performance.getMetrics");
      return Object.fromEntries(metrics.map(({ name, value }) => [name, value]));
    };

    const [x, y] = await pointOf(page, [20, 20]);
    await page.mouse.move(x, y);
    await page.mouse.down();
    const before = await seconds();
    for (let frame = 1; frame <= FRAMES; frame++) {
      await page.mouse.move(x + frame, y + frame);
      await nextFrame(page);
    }
    const after = await seconds();
    for (const name of ["ScriptDuration", "TaskDuration"]) {
      t.diagnostic(`${name}: ${(((after[name] - before[name]) * 1000) / FRAMES).toFixed(1)} ms a frame`);
    }
  },
  PHONE,
);
