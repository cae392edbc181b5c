// The spec's viewer.

import assert from "node:assert/strict";
import { PHONE, pageTest, service } from "./support/browser.js";
import { execute } from "./support/viewer.js";

pageTest("the viewer's examples work, for JSON, text and pictures", async (page) => {
  await page.goto(`${service.url}/docs`);
  for (const path of ["/climb", "/judge/knight", "/draw/bishop"]) {
    assert.equal((await execute(page, path)).status, "200", path);
  }
  const picture = page.getByAltText("The picture in the response");
  assert((await picture.evaluate((image) => image.decode().then(() => image.naturalWidth))) > 100);
});

pageTest(
  "on a phone in the dark, an open operation fits the screen, and no code covers another",
  async (page) => {
    await page.goto(`${service.url}/docs`);
    for (const path of ["/knight", "/draw/knight"]) await execute(page, path);
    assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), PHONE.viewport.width);

    const boxes = await page
      .locator(".responses-table li code")
      .evaluateAll((codes) => codes.flatMap((code) => [...code.getClientRects()].map((box) => box.toJSON())));
    assert(boxes.length > 10);
    const covered = boxes.filter((box) => boxes.some((below) => below.top > box.top && below.top < box.bottom));
    assert.deepEqual(covered, []);
  },
  { ...PHONE, colorScheme: "dark" },
);
