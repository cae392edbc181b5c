// Each puzzle drawn by clicks, and solved by the service.

import assert from "node:assert/strict";
import { pageTest } from "./support/browser.js";
import {
  answer,
  button,
  canvasTexts,
  caption,
  choose,
  click,
  colorsOn,
  detail,
  drag,
  enter,
  headline,
  open,
  pressButton,
  request,
  shows,
} from "./support/playground.js";

pageTest("every tab opens on an example with a route, and keeps its edits", async (page) => {
  await open(page);
  await enter(page, "Rows", 11);
  for (const kind of ["Bishop", "Rook", "Queen", "King", "Climb", "Terrain", "Knight"]) {
    await choose(page, kind);
    assert.equal((await answer(page)).reachable, true, kind);
  }
  assert.equal(await page.inputValue("#rows"), "11");
});

pageTest("knight: size, ends, obstacles and leap", async (page) => {
  await open(page);
  await pressButton(page, "Clear");
  await enter(page, "Rows", 8);
  await enter(page, "Columns", 8);
  assert.equal(await headline(page), "6 moves");
  assert.match(await detail(page), /One of 108 shortest routes.\na1 → .* → h8/);

  await click(page, [5, 1], [6, 2]);
  assert.equal(await headline(page), "No route");
  await click(page, [5, 1]);
  assert.equal((await answer(page)).route_count, "54");

  await choose(page, "Start");
  await click(page, [0, 0]);
  await choose(page, "Goal");
  await click(page, [1, 3]);
  await enter(page, "Leap, the other way", 3);
  assert.deepEqual((await answer(page)).squares, ["a8", "d7"]);
});

pageTest("bishop: a dragged wall, a dragged end and the other colour", async (page) => {
  await open(page, "puzzle=bishop&size=8x8");
  assert.equal(await headline(page), "1 move");
  await drag(page, [3, 0], [3, 7]);
  assert.equal((await answer(page)).reason, "no_route");
  await drag(page, [0, 7], [7, 2]);
  assert.deepEqual((await answer(page)).squares, ["a1", "b2", "c1"]);
  await drag(page, [7, 2], [7, 1]);
  assert.match(await detail(page), /never leaves its colour/);
});

pageTest("climb: footholds, the crux and the highest jump", async (page) => {
  await open(page, "puzzle=climb&size=4x4");
  assert.equal(await headline(page), "No route");
  await drag(page, [3, 1], [3, 3]);
  assert.equal(await headline(page), "Difficulty 3");
  await click(page, [2, 3]);
  assert.deepEqual((await answer(page)).crux, { from: [2, 3], to: [0, 3], height: 2 });

  const slider = page.getByRole("slider", { name: "Max jump" });
  assert.equal(await slider.inputValue(), "2");
  await slider.fill("1");
  assert.equal(await headline(page), "Out of reach");
  assert.equal(await detail(page), "This wall needs a jump of 2.\nThe closest it gets is [2, 3], in 4 moves.");
  await page.getByLabel("Jump no higher than needed").check();
  assert.equal(await headline(page), "Difficulty 2");
});

pageTest("climb: a crux above the difficulty is explained", async (page) => {
  await open(page, "puzzle=climb&size=5x2&to=0x0");
  await click(page, [4, 1], [2, 1], [0, 1]);
  await page.getByRole("slider", { name: "Max jump" }).fill("4");
  assert.equal(await headline(page), "Difficulty 2");
  assert.match(await detail(page), /Only the highest jump counts.* crux of 4, which Max jump allows/);
});

pageTest("each piece moves in its own way", async (page) => {
  for (const [kind, moves] of Object.entries({ knight: 6, bishop: 1, rook: 2, queen: 1, king: 7 })) {
    await open(page, `puzzle=${kind}&size=8x8`);
    assert.equal((await answer(page)).moves, moves, kind);
  }
});

pageTest("a slide crosses an avoided square, and stops at an occupied one", async (page) => {
  await open(page, "puzzle=rook&size=1x8");
  await page.getByLabel("Paint", { exact: true }).selectOption("Avoided");
  await click(page, [0, 2]);
  assert.deepEqual((await request(page)).avoid, ["c1"]);
  assert.equal(await headline(page), "1 move");

  await page.getByLabel("Paint", { exact: true }).selectOption("Occupied");
  await click(page, [0, 3]);
  assert.equal(await caption(page, [0, 3]), "d1 [0, 3], occupied");
  assert.equal(await detail(page), "Nothing leads from the start to the goal.\nThe closest it gets is b1, in 1 move.");
  assert((await colorsOn(page, [0, 1])).includes("muted"));
});

pageTest("a route collects the stars, with a goal or without", async (page) => {
  await open(page, "puzzle=rook&size=8x8");
  await page.getByLabel("Paint", { exact: true }).selectOption("Stars");
  await click(page, [7, 3], [4, 3]);
  assert.equal(await headline(page), "4 moves");
  assert.match(await detail(page), /collects 2 stars: d1 on move 1, then d4 on move 2\./);
  await page.getByLabel("End on the last star").check();
  assert.deepEqual((await answer(page)).squares, ["a1", "d1", "d4"]);
  await click(page, [7, 3], [4, 3]);
  assert.equal((await request(page)).to, "h8");
});

pageTest("a FEN sets up a position, whose attacked squares can be avoided", async (page) => {
  await open(page);
  await page.getByText("Chess position").click();
  await enter(page, "FEN", "8/8/8/3q4/8/8/7/N7 w - - 0 1");
  await shows(page, "#fen-fault", "rank 2 needs 8 squares, and has 7");
  assert.equal(await headline(page), "14 moves");

  await enter(page, "FEN", '[FEN "8/8/8/3q4/8/8/8/N3K3 w - - 0 1"]');
  await drag(page, [0, 7], [4, 2]);
  assert.equal(await caption(page, [3, 3]), "d5 [3, 3], black queen");
  await drag(page, [4, 2], [5, 1]);
  assert.equal(await headline(page), "1 move");

  await page.getByLabel("Avoid attacked squares").check();
  assert.equal(await headline(page), "No route");
  assert.equal(await caption(page, [5, 1]), "b3 [5, 1], goal, unsafe");
  assert.equal(await caption(page, [6, 2]), "c2 [6, 2], free");
  assert.equal(await caption(page, [7, 4]), "e1 [7, 4], white king");
});

pageTest("the heat map gives each square's value, keeps the coordinates and has a key", async (page) => {
  await open(page, "puzzle=knight&size=3x3");
  await page.getByLabel("Heat map").check();
  await shows(page, "#legend", /4 moves\s+unreachable/);
  assert.equal(await caption(page, [0, 1]), "b3 [0, 1], free, 1 move");
  assert.equal(await caption(page, [1, 1]), "b2 [1, 1], free, unreachable");
  assert.deepEqual(await colorsOn(page, [1, 1]), ["light-square"]);
  assert.deepEqual((await canvasTexts(page)).slice(0, 6), ["3", "2", "1", "a", "b", "c"]);
});

pageTest("a thin board has coordinates and numbered moves", async (page) => {
  for (const size of ["3x40", "40x3"]) {
    await open(page, `puzzle=knight&size=${size}`);
    const texts = await canvasTexts(page);
    assert(texts.includes("30"), `${size}: ${texts}`);
    assert.equal(texts.at(-1), "21", size);
  }
});

pageTest("Make it easier shows the footholds to add, and adds them in one step", async (page) => {
  await open(page, "puzzle=climb&size=5x1");
  assert.equal(await headline(page), "Difficulty 4");
  await pressButton(page, "Make it easier");
  assert.equal(await headline(page), "Add 1 foothold");
  assert(await button(page, "Undo").isDisabled());
  await pressButton(page, "Leave it");
  assert.equal(await headline(page), "Difficulty 4");

  await page.getByRole("slider").fill("1");
  assert.equal(await headline(page), "Out of reach");
  await pressButton(page, "Make it easier");
  assert.match(await detail(page), /^With \[1, 0\], \[2, 0\] and \[3, 0\], the difficulty falls from 4 to 1/);
  assert((await colorsOn(page, [2, 0])).includes("good"));
  await pressButton(page, "Add to the wall");
  assert.equal(await headline(page), "Difficulty 1");
  assert(await button(page, "Make it easier").isDisabled());
  await pressButton(page, "Undo");
  assert.equal(await headline(page), "Out of reach");
});

pageTest("Make it easier gives a route to a wall that has none", async (page) => {
  await open(page, "puzzle=climb&size=3x3");
  assert.equal(await headline(page), "No route");
  await pressButton(page, "Make it easier");
  assert.equal(await headline(page), "Add 2 footholds");
  await pressButton(page, "Add to the wall");
  assert.equal((await answer(page)).reachable, true);
});
