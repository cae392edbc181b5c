// The spec's viewer.

import assert from "node:assert/strict";
import { PHONE, pageTest, service } from "./support/browser.js";
import { drawAsText, execute, faintTexts } from "./support/viewer.js";

pageTest("the viewer's examples work, for JSON, text and pictures", async (page) => {
  await page.goto(`${service.url}/docs`);
  for (const path of ["/climb", "/judge/knight", "/draw/bishop"]) {
    assert.equal((await execute(page, path)).status, "200", path);
  }
  assert.equal(await page.getByText("cannot be generated").count(), 0);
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

for (const [screen, options] of [
  ["a phone", PHONE],
  ["a desktop", {}],
]) {
  pageTest(
    `on ${screen}, an edited body and a wide text picture fit the page, and the picture keeps its rows`,
    async (page) => {
      await page.goto(`${service.url}/docs`);
      const picture = await drawAsText(page, { size: [4, 200], from: [0, 0], to: [3, 199] });
      assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), page.viewportSize().width);
      const { rows, shown } = await picture.evaluate((code) => ({
        rows: code.textContent.trimEnd().split("\n").length,
        shown: new Set([...code.getClientRects()].map((line) => line.top)).size,
      }));
      assert(rows > 4);
      assert.equal(shown, rows);
    },
    options,
  );
}

for (const colorScheme of ["light", "dark"]) {
  pageTest(
    `in ${colorScheme} mode, all text has a contrast of 4.5 to 1`,
    async (page) => {
      await page.goto(`${service.url}/docs`);
      await drawAsText(page, { from: "a1", to: "h8" });
      await execute(page, "/knight");
      await page.getByText("Expand all").first().waitFor();
      assert.deepEqual(await page.evaluate(faintTexts), []);
    },
    { colorScheme },
  );
}

pageTest(
  "on a phone, Expand all cuts no description off",
  async (page) => {
    await page.goto(`${service.url}/docs`);
    const schema = page.locator(".models article", { has: page.getByText("BatchRequest", { exact: true }) }).first();
    await schema.getByText("Expand all").first().click();
    const descriptions = schema.locator(".json-schema-2020-12-keyword--description");
    await descriptions.nth(100).waitFor();
    const boxes = await descriptions.evaluateAll((all) => all.map((it) => it.getBoundingClientRect().toJSON()));
    assert.deepEqual(
      boxes.filter(({ width, right }) => width < 200 || right > PHONE.viewport.width),
      [],
    );
  },
  PHONE,
);
