// The playground without a mouse, on a phone, and in the dark.

import assert from "node:assert/strict";
import { pageTest } from "./support/browser.js";
import { answer, headline, open, pointOf } from "./support/playground.js";

pageTest("the keyboard reaches the board, edits it and plays", async (page) => {
  const type = async (...keys) => {
    for (const key of keys) await page.keyboard.press(key);
  };
  await open(page, "puzzle=knight&size=8x8");
  await type("Tab", "Tab", "Tab", "Tab", "Tab");
  assert.equal(await page.evaluate(() => document.activeElement.id), "board");

  await type("ArrowUp", "ArrowUp", "ArrowRight", "Space");
  assert.equal(await page.textContent("#announcer"), "b3 [5, 1], obstacle");
  assert.equal((await answer(page)).route_count, "54");
  await type("Shift+ArrowUp", "s", "ArrowDown", "ArrowRight", "ArrowRight", "g");
  assert.deepEqual((await answer(page)).squares, ["b8", "d7"]);

  await type("Shift+Tab", "ArrowRight", "ArrowRight", "ArrowRight", "Tab");
  await type("ArrowDown", "ArrowRight", "ArrowRight", "Enter");
  assert.equal(await headline(page), "Perfect");
});

pageTest(
  "a finger taps and drags on a phone, and nothing is wider than its screen",
  async (page) => {
    await open(page, "puzzle=bishop&size=8x8");
    await page.touchscreen.tap(...(await pointOf(page, [4, 3])));
    assert((await answer(page)).moves > 1);

    const devtools = await page.context().newCDPSession(page);
    const touch = async (type, ...squares) => {
      const points = await Promise.all(squares.map((square) => pointOf(page, square)));
      await devtools.send("Input.dispatchTouchEvent", { type, touchPoints: points.map(([x, y]) => ({ x, y })) });
    };
    await touch("touchStart", [7, 5]);
    for (const row of [5, 3, 0]) await touch("touchMove", [row, 5]);
    await touch("touchEnd");
    assert.equal(await headline(page), "No route");

    for (const name of ["Knight", "Climb"]) {
      await page.getByRole("radio", { name }).tap();
      await headline(page);
      assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), 375);
    }
  },
  { viewport: { width: 375, height: 667 }, hasTouch: true, isMobile: true },
);

pageTest("the board turns dark with the system", async (page) => {
  const isDark = (expected) => {
    const canvas = document.getElementById("board");
    const copy = new OffscreenCanvas(1, 1).getContext("2d");
    copy.drawImage(canvas, -canvas.width / 16, -canvas.height / 16);
    const [red, , , alpha] = copy.getImageData(0, 0, 1, 1).data;
    return alpha === 255 && red < 128 === expected;
  };
  await open(page, "puzzle=bishop&size=8x8");
  await page.waitForFunction(isDark, false);
  await page.emulateMedia({ colorScheme: "dark" });
  await page.waitForFunction(isDark, true);
});
