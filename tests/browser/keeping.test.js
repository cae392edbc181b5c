// Nothing that a visitor has drawn, typed or played is lost.

import assert from "node:assert/strict";
import { pageTest, service } from "./support/browser.js";
import {
  button,
  choose,
  click,
  detail,
  drag,
  enter,
  headline,
  open,
  pressButton,
  request,
} from "./support/playground.js";

const DRAWN = ["....", ".#..", "....", "...."];

async function draw(page) {
  await open(page, "puzzle=knight&size=4x4");
  await click(page, [1, 1]);
}

const grid = async (page) => (await request(page)).grid;

pageTest("each edit that destroys a drawing can be undone and redone", async (page) => {
  await draw(page);
  const edits = [
    () => enter(page, "Rows", 2),
    () => pressButton(page, "Scatter"),
    () => pressButton(page, "Clear"),
    () => pressButton(page, "Example"),
  ];
  for (const destroy of edits) {
    await destroy();
    const destroyed = await request(page);
    await pressButton(page, "Undo");
    assert.deepEqual(await grid(page), DRAWN);
    await pressButton(page, "Redo");
    assert.deepEqual(await request(page), destroyed);
    await pressButton(page, "Undo");
  }
});

pageTest("the keyboard undoes and redoes, and a stroke is one step", async (page) => {
  await draw(page);
  await drag(page, [2, 0], [2, 3], 8);
  for (const redo of ["Control+Shift+Z", "Control+y"]) {
    await page.keyboard.press("Control+z");
    assert.deepEqual(await grid(page), DRAWN);
    await page.keyboard.press(redo);
    assert.equal((await grid(page))[2], "####");
  }
  assert(await button(page, "Redo").isDisabled());
});

pageTest("a game keeps its moves when it is left, and undo brings them back after an edit", async (page) => {
  await open(page, "puzzle=knight&size=8x8&moves=5x1_3x2");
  await choose(page, "Edit, and see the route");
  await choose(page, "Try it yourself");
  assert.match(await detail(page), /So far: 2 moves/);
  await choose(page, "Edit, and see the route");
  await click(page, [0, 0]);
  await pressButton(page, "Undo");
  await pressButton(page, "Undo");
  assert.match(await detail(page), /So far: 2 moves/);
});

pageTest("another tab's drawing and its undo steps outlast a reload", async (page) => {
  await draw(page);
  await choose(page, "Bishop");
  await page.waitForURL(/puzzle=bishop/);
  await page.reload();
  await choose(page, "Knight");
  assert.deepEqual(await grid(page), DRAWN);
  await pressButton(page, "Undo");
  assert.deepEqual((await request(page)).size, [4, 4]);
});

pageTest("a drawing outlasts a visit to the docs, and is there in a new window", async (page) => {
  await draw(page);
  await page.getByRole("link", { name: "API docs" }).click();
  await page.getByRole("link", { name: "← Playground" }).click();
  assert.deepEqual(await grid(page), DRAWN);
  const other = await page.context().newPage();
  await other.goto(service.url);
  assert.deepEqual(await grid(other), DRAWN);
});

pageTest("two windows each keep their own drawing", async (page) => {
  await draw(page);
  await choose(page, "Bishop");
  await page.waitForURL(/puzzle=bishop/);
  await open(await page.context().newPage(), "puzzle=knight&size=9x9");
  await page.reload();
  await choose(page, "Knight");
  assert.deepEqual(await grid(page), DRAWN);
});

pageTest("an edit is in storage at once, so a reload straight after it keeps it", async (page) => {
  await draw(page);
  const isStored = await page.evaluate(() => {
    const before = JSON.stringify({ ...localStorage });
    document.getElementById("clear").click();
    return JSON.stringify({ ...localStorage }) !== before;
  });
  assert(isStored);
  for (let time = 0; time < 10; time++) {
    await page.reload();
    assert.deepEqual((await request(page)).size, [4, 4]);
    await pressButton(page, "Undo");
    await pressButton(page, "Clear");
  }
});

pageTest("a run of like changes is one step, and a crop within it loses nothing", async (page) => {
  await open(page);
  const before = await request(page);
  const columns = page.getByLabel("Columns");
  const press = async (key, times) => {
    for (let time = 0; time < times; time++) await columns.press(key);
  };
  await press("ArrowDown", 13);
  await press("ArrowUp", 13);
  assert.deepEqual(await request(page), before);
  assert(await button(page, "Undo").isDisabled());

  await press("ArrowDown", 12);
  await press("ArrowUp", 1);
  await page.reload();
  assert.equal(await columns.inputValue(), "3");
  await pressButton(page, "Undo");
  assert.deepEqual(await request(page), before);
  await page.reload();
  await pressButton(page, "Redo");
  assert.equal(await columns.inputValue(), "3");
});

pageTest("a single row or column grows with the start at the bottom left", async (page) => {
  for (const [size, side] of [
    ["1x4", "Rows"],
    ["4x1", "Columns"],
  ]) {
    await open(page, `puzzle=rook&size=${size}`);
    await enter(page, side, 4);
    const { from, to } = await request(page);
    assert.deepEqual([from, to], ["a1", "d4"]);
  }
});

pageTest("Ctrl+Z in its field undoes a FEN that was pasted", async (page) => {
  await draw(page);
  await page.getByText("Chess position").click();
  await page.context().grantPermissions(["clipboard-read", "clipboard-write"]);
  await page.evaluate(() => navigator.clipboard.writeText("8/8/8/3q4/8/8/8/N7 w - - 0 1"));
  await page.getByLabel("FEN").press("Control+v");
  assert.equal((await request(page)).fen, "8/8/8/3q4/8/8/8/N7 w");
  await page.keyboard.press("Control+z");
  assert.deepEqual(await grid(page), DRAWN);
  assert.equal(await page.getByLabel("FEN").inputValue(), "");
});

pageTest("a size or a leap that is typed counts when the board is clicked", async (page) => {
  await open(page, "puzzle=knight&size=8x8");
  await page.getByLabel("Rows").fill("12");
  await click(page, [3, 3]);
  assert.deepEqual((await request(page)).size, [12, 8]);
  await page.getByLabel("Leap, the other way").fill("4");
  await drag(page, [3, 3], [3, 4]);
  const { piece, grid: rows } = await request(page);
  assert.deepEqual([piece, rows[3]], [{ leap: [1, 4] }, "...##..."]);
});

pageTest("shrinking keeps the start and the goal apart", async (page) => {
  await open(page, "puzzle=climb&size=6x6&from=1x4&to=0x5");
  await enter(page, "Rows", 2);
  await enter(page, "Columns", 2);
  assert.deepEqual(await grid(page), ["02", "30"]);
  await enter(page, "Rows", 1);
  assert.equal(await headline(page), "Difficulty 0");
  await enter(page, "Columns", 1);
  assert.match(await page.getByLabel("Columns").evaluate((field) => field.validationMessage), /two squares/);
  assert.deepEqual(await grid(page), ["32"]);
});

pageTest("an edit outlasts a reload so slow that the URL changes meanwhile", async (page) => {
  await draw(page);
  await page.waitForURL(/cells=/);
  await page.route(`${service.url}/`, (route) => setTimeout(() => route.continue(), 600));
  await pressButton(page, "Clear");
  await page.reload();
  assert.deepEqual((await request(page)).size, [4, 4]);
});
