// What leaves the page, and what comes back: links and code to copy.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { pageTest } from "./support/browser.js";
import { answer, choose, click, copied, headline, open, pressButton } from "./support/playground.js";

for (const kind of ["knight", "bishop", "climb"]) {
  pageTest(`a copied link opens the same ${kind} puzzle`, async (page) => {
    await open(page, `puzzle=${kind}`);
    await pressButton(page, "Scatter");
    await page.getByLabel("Heat map").check();
    await choose(page, "Try it yourself");
    await click(page, [3, 3]);
    const link = await copied(page, "Copy link");

    const other = await page.context().newPage();
    await other.goto(link);
    assert.deepEqual(await answer(other), await answer(page));
    assert.equal(await other.innerText("#curl"), await page.innerText("#curl"));
    assert(await other.getByLabel("Heat map").isChecked());
  });
}

pageTest("the URL follows the edits, and the page follows the URL", async (page) => {
  await open(page, "puzzle=knight&size=8x8");
  await click(page, [5, 1], [6, 2]);
  await page.waitForURL(/cells=AAAAAAgAE&size=8x8$/);
  await page.reload();
  assert.equal(await headline(page), "No route");
  await page.evaluate(() => (location.hash = "puzzle=bishop&size=8x8"));
  await page.getByText("a1 → h8").waitFor();
});

pageTest("markup in a link stays text", async (page) => {
  const markup = "<img src=x onerror=alert(1)>";
  for (const field of ["puzzle", "size", "from", "to", "leap", "max_jump", "moves", "cells"]) {
    await page.goto("about:blank");
    await open(page, new URLSearchParams({ size: "8x8", [field]: markup }).toString());
    assert((await page.getByRole("alert").innerText()).includes(`“${markup}” is not a valid value for ${field}`));
    assert.equal(await page.locator("main img").count(), 0);
    assert.equal((await answer(page)).reachable, true);
  }
});

pageTest("a link with numbers out of range opens the example", async (page) => {
  for (const fragment of ["size=0x8", "size=99999x99999", "size=8x8&to=8x0", "size=8x8&moves=1x1_9x9"]) {
    await page.goto("about:blank");
    await open(page, fragment);
    assert.match(await page.getByRole("alert").innerText(), /This link is broken/, fragment);
  }
});

pageTest("a link that was cut short says so, until the first edit", async (page) => {
  await open(page, "puzzle=climb");
  const link = await copied(page, "Copy link");
  await page.goto("about:blank");
  await page.goto(link.slice(0, -20));
  assert.match(await page.getByRole("alert").innerText(), /ends too soon/);
  await pressButton(page, "Scatter");
  await page.locator("#notice").waitFor({ state: "hidden" });
});

pageTest("the copied curl command and fetch call give the answer on show", async (page) => {
  await open(page);
  const shown = await answer(page);
  assert.deepEqual(JSON.parse(await copied(page, "Copy JSON")), shown);

  const command = await copied(page, "Copy curl");
  const printed = execFileSync("sh", ["-c", command], { env: { PATH: process.env.PATH }, stdio: "pipe" });
  assert.deepEqual(JSON.parse(printed), shown);

  const code = `${await copied(page, "Copy fetch")}\nexport default answer;`;
  assert.deepEqual((await import(`data:text/javascript,${encodeURIComponent(code)}`)).default, shown);
});

pageTest("copying works without the clipboard API, as on a plain HTTP host", async (page) => {
  await page.addInitScript(() => delete Clipboard.prototype.writeText);
  await open(page);
  assert.match(await copied(page, "Copy curl"), /^curl /);
});
