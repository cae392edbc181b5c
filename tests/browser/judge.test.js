// The box for a judge's input.

import assert from "node:assert/strict";
import { pageTest } from "./support/browser.js";
import { open } from "./support/playground.js";

const shows = (page, hasText) => page.getByLabel("Judge output").filter({ hasText }).waitFor();

pageTest("each problem has a sample", async (page) => {
  await open(page);
  await shows(page, /^6\n28\n$/);
  await page.getByLabel("Judge problem").selectOption("bishop");
  await shows(page, /^2 F 1 . . E 8\n0 A 3\nImpossible\n$/);
  await page.getByLabel("Judge problem").selectOption("climb");
  await shows(page, /^#1 2\n$/);
});

pageTest("the problem follows the puzzle on show", async (page) => {
  await open(page, "puzzle=climb");
  await shows(page, /^#1 2\n$/);
});

pageTest("input is taken as a file, UTF-16 too, and as text", async (page) => {
  await open(page);
  const buffer = Buffer.from("\ufeff1\r\n8\r\n0 0\r\n7 0\r\n", "utf16le");
  await page.getByLabel("Judge input file").setInputFiles({ name: "input.txt", mimeType: "text/plain", buffer });
  await shows(page, /^5\n$/);
  await page.getByLabel("Judge input", { exact: true }).fill("1\n3\n0 0\n1 1\n");
  await shows(page, /^-1\n$/);
});

pageTest(
  "bad input shows the service's message, as text",
  async (page) => {
    await open(page);
    await page.getByLabel("Judge input", { exact: true }).fill("1\n8\n<b>0</b> 0\n7 7\n");
    await shows(page, /line 3/);
    await shows(page, "<b>0</b>");
    assert.equal(await page.locator("main b").count(), 0);
  },
  { provokes: 400 },
);
