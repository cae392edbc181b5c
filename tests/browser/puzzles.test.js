// Each puzzle by clicks, solved by the service and by the visitor.

import assert from "node:assert/strict";
import { pageTest } from "./support/browser.js";
import {
  answer,
  choose,
  click,
  drag,
  enter,
  headline,
  open,
  pointOf,
  pressButton,
  verdict,
} from "./support/playground.js";

pageTest("every tab opens on an example with a route, and keeps its edits", async (page) => {
  await open(page);
  await enter(page, "Rows", 11);
  for (const kind of ["Bishop", "Climb", "Knight"]) {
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
  assert.match((await verdict(page)).detail, /One of 108 shortest routes.\na1 → .* → h8/);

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
  assert.match((await verdict(page)).detail, /never leaves its colour/);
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
  assert.deepEqual(await verdict(page), { headline: "Out of reach", detail: "This wall needs a jump of 2." });
  await page.getByLabel("Jump no higher than needed").check();
  assert.equal(await headline(page), "Difficulty 2");
});

pageTest("the heat map colours the board and gives each square's value", async (page) => {
  await open(page, "puzzle=knight&size=3x3");
  const picture = () => page.locator("#board").screenshot();
  const plain = await picture();
  await page.getByLabel("Heat map").check();
  await page.locator("#legend-max", { hasText: "4 moves" }).waitFor();
  assert.notDeepEqual(await picture(), plain);
  await page.mouse.move(...(await pointOf(page, [0, 1])));
  await page.getByText("b3 [0, 1], free, 1 move").waitFor();
});

pageTest("300×300 follows a long drag", async (page) => {
  await open(page, "puzzle=knight&size=300x300&heat=on");
  assert.match((await verdict(page)).detail, /One of .* shortest routes/);
  await drag(page, [150, 0], [150, 299], 30);
  assert.equal(await headline(page), "No route");
});

pageTest("try it yourself: an illegal move, a long route and the best one", async (page) => {
  await open(page, "puzzle=knight&size=8x8&from=7x0&to=6x2");
  await choose(page, "Try it yourself");
  assert.equal(await headline(page), "Your move");

  await click(page, [6, 1]);
  const { fault } = await answer(page);
  assert.equal(await headline(page), "Illegal move");
  assert((await verdict(page)).detail.includes(fault.detail));
  assert.match(fault.detail, /a1 to b2/);

  await click(page, [5, 1], [4, 3], [6, 2]);
  assert.deepEqual(await verdict(page), {
    headline: "You made it",
    detail: "Yours: 3 moves. The best, dashed: 1 move.",
  });
  await pressButton(page, "Undo");
  assert.match((await verdict(page)).detail, /So far: 2 moves/);
  await pressButton(page, "Start over");
  await click(page, [6, 2]);
  assert.equal(await headline(page), "Perfect");
});

pageTest("try it yourself on a wall", async (page) => {
  await open(page, "puzzle=climb&size=3x2");
  await click(page, [2, 1]);
  await choose(page, "Try it yourself");
  await click(page, [1, 0]);
  assert.equal((await answer(page)).fault.code, "blocked_square");
  await click(page, [2, 1], [0, 1]);
  assert.deepEqual(await verdict(page), { headline: "Perfect", detail: "No route beats yours: difficulty 2." });
});
