// One service and one Chromium for a file of tests, and a fresh page for each test.

import assert from "node:assert/strict";
import { existsSync } from "node:fs";
import path from "node:path";
import { after, test } from "node:test";
import { chromium } from "playwright-core";
import { startService } from "./servers.js";

export const PHONE = { viewport: { width: 375, height: 667 }, hasTouch: true, isMobile: true };

export const service = await startService();
const browser = await chromium
  .launch({ executablePath: findChromium(), args: ["--disable-gpu", "--disable-quic"] })
  .catch((error) => {
    service.stop();
    throw error;
  });

after(async () => {
  await browser.close();
  service.stop();
});

/**
 * A test that gets a page. It fails if the console shows an error or a warning, other than the
 * browser's own line for a failed request that matches `provokes`. Other options go to the browser's context.
 */
export function pageTest(name, run, { provokes, ...options } = {}) {
  test(name, async (t) => {
    const context = await browser.newContext({ viewport: { width: 1280, height: 900 }, ...options });
    t.after(() => context.close());
    context.setDefaultTimeout(30_000);

    const complaints = [];
    context.on("weberror", (event) => complaints.push(event.error().stack));
    context.on("console", (message) => {
      const expected = message.text().startsWith("Failed to load resource") && provokes?.test(message.text());
      if (["error", "warning"].includes(message.type()) && !expected) complaints.push(message.text());
    });
    context.on("request", (request) => {
      if (!/^(http:\/\/(\w+:\w+@)?127\.0\.0\.1:|data:|blob:)/.test(request.url()))
        complaints.push(`loaded ${request.url()}`);
    });

    await run(await context.newPage(), t);
    assert.deepEqual(complaints, []);
  });
}

function findChromium() {
  const names = ["chromium", "chromium-browser", "google-chrome"];
  const folders = process.env.PATH.split(path.delimiter);
  const onPath = names.flatMap((name) => folders.map((folder) => path.join(folder, name))).find(existsSync);
  const found = process.env.CHROMIUM_BIN ?? onPath;
  assert(found, "no chromium on PATH: install it, or set CHROMIUM_BIN");
  return found;
}
