// The playground under a finger, on a small screen.

import assert from "node:assert/strict";
import { PHONE, pageTest } from "./support/browser.js";
import { slide, touchscreen } from "./support/fingers.js";
import { button, detail, headline, nextFrame, open, pointOf, radio, request, shows } from "./support/playground.js";

const phoneTest = (name, run) => pageTest(name, run, PHONE);
const offset = ([x, y], right, down) => [x + right, y + down];
const isUnedited = (page) => button(page, "Undo").isDisabled();

phoneTest("a tap paints, and a drag does when asked to", async (page) => {
  await open(page, "puzzle=bishop&size=8x8");
  await page.touchscreen.tap(...(await pointOf(page, [4, 3])));
  await shows(page, "#headline", "5 moves");
  await page.getByLabel("Drag to paint").tap();
  await slide(page, [await pointOf(page, [7, 5]), await pointOf(page, [0, 5])]);
  assert.equal(await headline(page), "No route");
});

phoneTest("a swipe on the board scrolls the page, and edits nothing", async (page) => {
  for (const fragment of ["puzzle=knight&size=8x8", "puzzle=king&size=8x8&moves="]) {
    await open(page, fragment);
    await slide(page, [await pointOf(page, [6, 3]), await pointOf(page, [1, 3])]);
    await page.waitForFunction(() => scrollY > 50);
    assert(await isUnedited(page), fragment);
  }
});

phoneTest("a pinch on a small board zooms the page, and edits nothing", async (page) => {
  await open(page, "puzzle=knight&size=8x8");
  const middle = await pointOf(page, [3, 3]);
  await slide(page, [middle, offset(middle, -70, 0)], [offset(middle, 40, 0), offset(middle, 110, 0)]);
  await page.waitForFunction(() => visualViewport.scale > 1.2);
  assert(await isUnedited(page));
});

phoneTest("a pinch zooms a large board, a swipe then pans it, and neither edits", async (page) => {
  await open(page, "puzzle=knight&size=50x50");
  const middle = await pointOf(page, [25, 25]);
  await slide(page, [offset(middle, -20, 0), offset(middle, -80, 0)], [offset(middle, 20, 0), offset(middle, 80, 0)]);
  const [[left], [right]] = [await pointOf(page, [25, 25]), await pointOf(page, [25, 26])];
  assert(Math.abs(left - middle[0]) < 6 && right - left > 16, `${left} ${right}`);

  await slide(page, [middle, offset(middle, -100, 0)]);
  assert((await pointOf(page, [25, 25]))[0] < left - 50);
  assert(await isUnedited(page));
});

phoneTest("a second finger takes back what the first one began", async (page) => {
  await open(page, "puzzle=knight&size=50x50");
  await page.getByLabel("Drag to paint").tap();
  const first = await pointOf(page, [25, 25]);
  const touch = await touchscreen(page);
  await touch("touchStart", first);
  await touch("touchMove", offset(first, 30, 0));
  await page.locator("#undo:enabled").waitFor();
  await touch("touchStart", offset(first, 30, 0), offset(first, -30, 0));
  await touch("touchMove", offset(first, 60, 0), offset(first, -60, 0));
  await touch("touchEnd");
  assert(await isUnedited(page));
  assert.deepEqual((await request(page)).size, [50, 50]);
});

phoneTest("at 50×50 an end is dragged by the edge of its marker", async (page) => {
  await open(page, "puzzle=knight&size=50x50&from=30x10");
  await slide(page, [offset(await pointOf(page, [30, 10]), 8, -4), await pointOf(page, [10, 20])]);
  const { from, size } = await request(page);
  assert.deepEqual({ from, size }, { from: [10, 20], size: [50, 50] });
});

phoneTest("at 50×50 a tap that is a little off makes the move that was meant", async (page) => {
  await open(page, "puzzle=knight&size=50x50&moves=");
  await page.touchscreen.tap(...offset(await pointOf(page, [47, 1]), 0, -4));
  await shows(page, "#detail", "So far: 1 move");
  assert.deepEqual((await request(page)).path.at(-1), [47, 1]);

  await open(page, "puzzle=climb&size=50x50&to=40x0&moves=");
  await page.touchscreen.tap(...offset(await pointOf(page, [40, 0]), 4, 0));
  await shows(page, "#headline", "Perfect");
});

phoneTest("Undo is in sight, and stays put when a message grows", async (page) => {
  await open(page, "puzzle=knight&size=8x8&moves=");
  const before = await button(page, "Undo").boundingBox();
  await page.touchscreen.tap(...(await pointOf(page, [3, 3])));
  await shows(page, "#headline", "Illegal move");
  assert.deepEqual(await button(page, "Undo").boundingBox(), before);
  assert(before.y + before.height < PHONE.viewport.height);
});

phoneTest("the help speaks of taps, and a heat value can be read without painting", async (page) => {
  await open(page, "puzzle=knight&size=50x50&heat=on");
  const text = await page.innerText("main");
  assert.match(text, /Tap to paint/);
  assert.doesNotMatch(text, /keys/i);
  await radio(page, "Look").tap();
  await page.touchscreen.tap(...(await pointOf(page, [39, 20])));
  await shows(page, "#cursor", "[39, 20], free, 10 moves");
  assert(await isUnedited(page));
});

phoneTest("nothing is wider than the narrowest screen", async (page) => {
  await page.setViewportSize({ width: 320, height: 568 });
  await open(page, "puzzle=knight&size=300x300&heat=on");
  for (const name of ["Look", "Try it yourself", "Climb", "Terrain", "Play", "Queen"]) {
    await radio(page, name).tap();
    await detail(page);
    assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), 320, name);
  }
});

/** Whether a square is on the screen, with nothing over it. */
async function isInSight(page, square) {
  return page.evaluate(([x, y]) => document.elementFromPoint(x, y)?.id === "squares", await pointOf(page, square));
}

phoneTest("the + button zooms in on the piece, and Hint shows both the piece and its next square", async (page) => {
  await open(page, "puzzle=rook&size=50x50&to=2x0&moves=");
  for (let time = 0; time < 2; time++) await button(page, "Zoom in").tap();
  assert(await isInSight(page, [49, 0]));
  assert(!(await isInSight(page, [2, 0])));
  await button(page, "Hint").tap();
  assert((await isInSight(page, [2, 0])) && (await isInSight(page, [49, 0])));
});

phoneTest("Undo and Start over bring the piece back into sight", async (page) => {
  await open(page, "puzzle=rook&size=50x50&moves=2x0_2x40");
  for (let time = 0; time < 3; time++) await button(page, "Zoom in").tap();
  for (const [name, piece] of [
    ["Start over", [49, 0]],
    ["Undo", [2, 40]],
  ]) {
    assert(!(await isInSight(page, piece)));
    await button(page, name).tap();
    assert(await isInSight(page, piece), name);
  }
});

phoneTest("the buttons with a sign are 44 pixels each way", async (page) => {
  await open(page, "puzzle=rook&size=50x50");
  for (const name of ["Undo", "Redo", "Zoom in", "Zoom out"]) {
    const { width, height } = await button(page, name).boundingBox();
    assert(width >= 44 && height >= 44, name);
  }
});

phoneTest("held sideways, the verdict is beside the board", async (page) => {
  for (const viewport of [
    { width: 667, height: 375 },
    { width: 568, height: 320 },
    { width: 932, height: 430 },
  ]) {
    await page.setViewportSize(viewport);
    await open(page, "puzzle=rook&size=8x8&mode=play");
    await nextFrame(page);
    const [board, card] = await Promise.all(["#board", "#verdict"].map((id) => page.locator(id).boundingBox()));
    assert(board.x + board.width <= card.x && board.height < viewport.height);
  }
});

phoneTest("at 375×553 the whole board, the task and the verdict are on the first screen", async (page) => {
  await page.setViewportSize({ width: 375, height: 553 });
  for (const fragment of ["puzzle=knight", "puzzle=rook&size=8x8&mode=play", "puzzle=climb&size=20x1&moves="]) {
    await open(page, fragment);
    await nextFrame(page);
    const [board, card, text] = await Promise.all(
      ["#board", "#verdict", "#detail"].map((id) => page.locator(id).boundingBox()),
    );
    assert(board.y + board.height <= card.y && text.y + text.height <= 553, fragment);
  }
});

phoneTest("at 375×553 Make it easier brings its footholds and its buttons on screen", async (page) => {
  await page.setViewportSize({ width: 375, height: 553 });
  await open(page, "puzzle=climb");
  await button(page, "Copy request").scrollIntoViewIfNeeded();
  await button(page, "Make it easier").tap();
  await shows(page, "#headline", "Add 1 foothold");
  const [board, card, add] = await Promise.all(
    ["#board", "#verdict", "#add-footholds"].map((id) => page.locator(id).boundingBox()),
  );
  assert(board.y > -1 && board.y + board.height <= card.y);
  assert(add.y + add.height <= Math.min(553, card.y + card.height));
});

phoneTest("a swipe that starts beside a marker scrolls", async (page) => {
  await open(page, "puzzle=knight&size=50x50&from=30x10");
  const beside = offset(await pointOf(page, [30, 10]), 14, 0);
  await slide(page, [beside, offset(beside, 0, -120)]);
  await page.waitForFunction(() => scrollY > 50);
  assert(await isUnedited(page));
});

phoneTest("at 300×300 a tap paints one row of pixels again, and not the others", async (page) => {
  await open(page, "puzzle=knight&size=300x300");
  const point = await pointOf(page, [150, 150]);
  await page.evaluate(() => {
    const { prototype } = CanvasRenderingContext2D;
    const { putImageData } = prototype;
    window.painted = 0;
    prototype.putImageData = function (image, ...place) {
      window.painted += image.width * image.height;
      putImageData.call(this, image, ...place);
    };
  });
  await page.touchscreen.tap(...point);
  await page.locator("#undo:enabled").waitFor();
  await detail(page);
  await nextFrame(page);
  assert.equal(await page.evaluate(() => window.painted), 300);
});
