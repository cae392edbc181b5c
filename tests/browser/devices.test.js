// The playground without a mouse, on a large board, and in the dark.

import assert from "node:assert/strict";
import { pageTest } from "./support/browser.js";
import {
  answer,
  button,
  caption,
  choose,
  click,
  colorsOn,
  copied,
  drag,
  headline,
  open,
  pointOf,
  pressButton,
  request,
} from "./support/playground.js";

pageTest("the keyboard reaches the board, edits it and plays", async (page) => {
  const type = async (...keys) => {
    for (const key of keys) await page.keyboard.press(key);
  };
  await open(page, "puzzle=knight&size=8x8");
  await type("Tab", "Tab", "Tab", "Tab", "Tab", "Tab");
  assert.equal(await page.evaluate(() => document.activeElement.id), "board");
  const ring = await page.evaluate(() => {
    const { outlineOffset, outlineWidth } = getComputedStyle(document.activeElement);
    return parseFloat(outlineOffset) + parseFloat(outlineWidth);
  });
  assert(ring <= 0, "the focus ring reaches the coordinates");

  await type("ArrowUp", "ArrowUp", "ArrowRight", "Space");
  assert.equal(await page.textContent("#announcer"), "b3 [5, 1], obstacle");
  assert.equal((await answer(page)).route_count, "54");
  await type("Shift+ArrowUp", "s", "ArrowDown", "ArrowRight", "ArrowRight", "g");
  assert.deepEqual((await answer(page)).squares, ["b8", "d7"]);

  await type("Shift+Tab", "Shift+Tab", "ArrowRight", "ArrowRight", "ArrowRight");
  assert.equal(await headline(page), "Your move");
  await type("Tab", "Tab", "ArrowDown", "ArrowRight", "ArrowRight", "Enter");
  assert.equal(await headline(page), "Perfect");
});

pageTest("at 300×300 a click paints one square, and reaches the corners", async (page) => {
  await open(page, "puzzle=rook&size=300x300");
  await click(page, [0, 0], [150, 150], [299, 299]);
  const { grid } = JSON.parse(/\{.*\}/s.exec(await copied(page, "Copy request"))[0]);
  const painted = [...grid.join("").matchAll(/#/g)].map(({ index }) => [Math.floor(index / 300), index % 300]);
  assert.deepEqual(painted, [
    [0, 0],
    [150, 150],
    [299, 299],
  ]);
});

pageTest("300×300 follows a long drag", async (page) => {
  await open(page, "puzzle=rook&size=300x300&heat=on");
  await drag(page, [150, 0], [150, 299], 10);
  assert.equal(await headline(page), "No route");
});

pageTest("a large board zooms by the wheel, the buttons and the keys, and pans", async (page) => {
  const width = async () => (await page.locator("#squares").boundingBox()).width;
  await open(page, "puzzle=king&size=100x100");
  const fitted = await width();

  await page.mouse.move(...(await pointOf(page, [30, 70])));
  await page.keyboard.down("Control");
  await page.mouse.wheel(0, -300);
  await page.keyboard.up("Control");
  await page.locator("#zoom-out:enabled").waitFor();
  assert((await width()) > 3 * fitted);
  assert.equal(await caption(page, [30, 70]), "[30, 70], free");
  await page.mouse.down();
  await page.mouse.up();
  assert((await colorsOn(page, [30, 70])).includes("obstacle"));

  await page.mouse.wheel(-5000, 5000);
  await page.waitForFunction(() => document.getElementById("board").scrollLeft === 0);
  assert.equal(await caption(page, [99, 0]), "[99, 0], start");

  await page.keyboard.press("-");
  await pressButton(page, "Zoom out");
  assert.equal(await width(), fitted);
  await pressButton(page, "Zoom in");
  assert((await width()) > 1.9 * fitted);
});

pageTest("with a mouse a small board needs no zoom and no switch, and Look never edits", async (page) => {
  await open(page, "puzzle=king&size=8x8&heat=on");
  assert(await button(page, "Zoom in").isHidden());
  assert(await page.getByLabel("Drag to paint").isHidden());
  const before = await request(page);
  await choose(page, "Look");
  await click(page, [3, 3]);
  await drag(page, [7, 0], [2, 2]);
  assert.deepEqual(await request(page), before);
});

pageTest("the board turns dark with the system", async (page) => {
  await open(page, "puzzle=bishop&size=8x8");
  assert.deepEqual(await colorsOn(page, [0, 0]), ["light-square"]);
  await page.evaluate(() => {
    window.turned = new Promise((resolve) => (matchMedia("(prefers-color-scheme: dark)").onchange = resolve));
  });
  await page.emulateMedia({ colorScheme: "dark" });
  await page.evaluate(() => window.turned.then(() => {}));
  assert.deepEqual(await colorsOn(page, [0, 0]), ["light-square"]);
});
