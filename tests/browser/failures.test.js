// Requests that are refused, lost or late.

import assert from "node:assert/strict";
import { pageTest } from "./support/browser.js";
import { answer, click, enter, headline, open, verdict } from "./support/playground.js";

pageTest(
  "an error shows the service's message, until an edit mends it",
  async (page) => {
    await open(page, "puzzle=knight&size=8x8&leap=0x1");
    await enter(page, "Leap, the other way", 0);
    const problem = await answer(page);
    assert.equal(problem.code, "invalid_value");
    assert.deepEqual(await verdict(page), { headline: "Refused", detail: problem.detail });
    await enter(page, "Leap, one way", 1);
    assert.equal(await headline(page), "14 moves");
  },
  { provokes: 422 },
);

pageTest(
  "an error from a proxy is reported by its status",
  async (page) => {
    await page.route("**/knight", (route) => route.fulfill({ status: 403, body: "<h1>Forbidden</h1>" }));
    await open(page);
    assert.match((await verdict(page)).detail, /did not answer.*403/);
  },
  { provokes: 403 },
);

pageTest("a late answer does not overwrite a newer one", async (page) => {
  await open(page, "puzzle=knight&size=8x8");
  // The next answer is read in full and then held, so that aborting its request cannot stop it.
  await page.evaluate(() => {
    const { json } = Response.prototype;
    Response.prototype.json = async function () {
      Response.prototype.json = json;
      const body = await this.json();
      await new Promise((resolve) => (window.release = resolve));
      return body;
    };
  });
  await click(page, [5, 1]);
  await page.waitForFunction(() => "release" in window);
  await click(page, [6, 2]);
  assert.equal(await headline(page), "No route");

  await page.evaluate(() => window.release());
  await page.evaluate(() => new Promise(requestAnimationFrame));
  assert.equal(await page.innerText("#headline"), "No route");
});
