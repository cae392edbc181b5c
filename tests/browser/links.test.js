// Links: those that the page writes, those of its first release, and those that arrive damaged.

import assert from "node:assert/strict";
import { pageTest } from "./support/browser.js";
import {
  answer,
  choose,
  click,
  copied,
  detail,
  enter,
  follow,
  headline,
  open,
  pressButton,
  radio,
  request,
  shows,
} from "./support/playground.js";

const WALL = ["0013", "0000", "0110", "0000", "2100"];

/** Links that the first release wrote, each with what it asked the service and the headline that it showed. */
const VERSION_1 = [
  [
    "puzzle=knight&from=3x0&to=0x6&leap=1x2&cells=IEQAE&size=4x7",
    { piece: "knight", from: "a1", to: "g4", grid: ["...#...", ".#.....", "..#....", ".....#."] },
    "No route",
  ],
  [
    "puzzle=bishop&from=4x0&to=1x3&cells=AABg&size=5x5",
    { piece: "bishop", from: "a1", to: "d4", grid: [".....", ".....", "..#..", ".....", "...#."] },
    "4 moves",
  ],
  [
    "puzzle=knight&from=4x0&to=0x4&leap=1x3&heat=on&cells=BAAI&size=5x6",
    { piece: { leap: [1, 3] }, from: "a1", to: "e5", grid: ["#.....", "......", "......", "...#..", "......"] },
    "2 moves",
  ],
  ["puzzle=climb&from=4x0&to=0x3&cells=EYg&size=5x4", { grid: WALL }, "Difficulty 2"],
  ["puzzle=climb&from=4x0&to=0x3&max_jump=1&cells=EYg&size=5x4", { max_jump: 1, grid: WALL }, "Out of reach"],
  [
    "puzzle=knight&from=3x0&to=0x6&leap=1x2&moves=1x1_2x3&cells=AAQ&size=4x7",
    { path: ["a1", "b3", "d2"], to: "g4", grid: [".......", ".......", "..#....", "......."] },
    "Your move",
  ],
  ["puzzle=knight&from=3x0&to=0x6&leap=1x2&moves=&size=4x7", { path: ["a1"], to: "g4", size: [4, 7] }, "Your move"],
];

async function ownFragment(page) {
  return (await copied(page, "Copy link")).split("#")[1];
}

pageTest("links of version 1 open their puzzles whole", async (page) => {
  for (const [fragment, fields, expected] of VERSION_1) {
    await open(page, fragment);
    const asked = await request(page);
    assert.deepEqual(asked, { ...asked, ...fields }, fragment);
    assert.equal(await headline(page), expected, fragment);
    assert.equal(await page.getByLabel("Heat map").isChecked(), fragment.includes("heat"));
    assert(await page.locator("#notice").isHidden());
  }
});

pageTest("a copied link holds all that can be drawn", async (page) => {
  async function assertLinkHolds(name = "Copy link") {
    const link = await copied(page, name);
    const other = await page.context().browser().newPage();
    await other.goto(link);
    assert.deepEqual(await request(other), await request(page));
    assert.deepEqual(await answer(other), await answer(page));
    await other.close();
  }
  await open(page, "puzzle=climb");
  await pressButton(page, "Scatter");
  await page.getByRole("slider").fill("5");
  await assertLinkHolds();

  await choose(page, "Knight");
  await enter(page, "Leap, the other way", 4);
  await page.getByText("Chess position").click();
  await enter(page, "FEN", "8/8/8/3p4/8/8/8/n6K b");
  await page.getByLabel("Avoid attacked squares").check();
  for (const [col, brush] of ["Obstacles", "Avoided", "Occupied", "Stars"].entries()) {
    await page.getByLabel("Paint", { exact: true }).selectOption(brush);
    await click(page, [1, col]);
  }
  await page.getByLabel("End on the last star").check();
  await choose(page, "Try it yourself");
  await click(page, [3, 1]);
  await assertLinkHolds("Copy link with my moves");
});

pageTest("after a game, the link and the URL hold the puzzle unsolved, with its difficulty", async (page) => {
  await open(page, "puzzle=rook&mode=play&level=hard&size=8x8");
  await click(page, [0, 0], [0, 7]);
  assert.equal(await headline(page), "Perfect");
  const link = await copied(page, "Copy link");
  await page.waitForURL(link);
  const withMoves = await copied(page, "Copy link with my moves");

  const friend = await page.context().browser().newPage();
  await friend.goto(link);
  assert.equal(await detail(friend), "Reach the goal in 2 moves.\nPick a square, or drag the piece.");
  await shows(friend, "#game-title", "A hard puzzle");
  assert.equal(await friend.getByLabel("Difficulty").inputValue(), "Hard");
  await friend.goto(withMoves);
  await shows(friend, "#headline", "Perfect");
  await friend.close();
  await page.reload();
  assert.equal(await headline(page), "Perfect");
});

pageTest("Try it yourself keeps the best route out of the page and the link until the end", async (page) => {
  await open(page, "puzzle=knight&size=8x8&to=3x2&heat=on");
  await choose(page, "Try it yourself");
  assert.equal((await answer(page)).moves, 0);
  assert.doesNotMatch(await page.textContent("main"), /b3|\[5,1\]/);
  assert.doesNotMatch(await copied(page, "Copy link"), /heat/);
  await click(page, [5, 1], [3, 2]);
  assert.deepEqual((await answer(page)).best.squares, ["a1", "b3", "c5"]);
});

pageTest("in a game, only the tool that says so shows the route", async (page) => {
  await open(page, "puzzle=knight&size=8x8&to=3x2&heat=on");
  await choose(page, "Try it yourself");
  await click(page, [5, 1]);
  await pressButton(page, "Undo");
  await page.keyboard.press("Control+z");
  assert.equal(await headline(page), "Your move");
  assert.deepEqual(await page.locator("#tools label:visible").allInnerTexts(), [
    "Edit, and see the route",
    "Try it yourself",
  ]);
  for (const id of ["#legend", "#heat", "#brush"]) assert(await page.locator(id).isHidden(), id);
  await choose(page, "Edit, and see the route");
  assert.equal(await headline(page), "2 moves");
  await shows(page, "#legend:visible", "unreachable");
});

pageTest("Undo does not lead from a friend's game to a drawing that is nearly the same", async (page) => {
  await open(page, "puzzle=knight&size=8x8");
  await follow(page, "puzzle=knight&size=8x8&mode=try&cells=B");
  assert(await page.locator("#undo").isDisabled());
});

pageTest("the notice of a broken link goes with Back, and comes again with Forward", async (page) => {
  await open(page, "puzzle=rook&size=3x3");
  assert.match(await follow(page, "size=0x8"), /This link is broken/);
  await page.goBack();
  await page.locator("#notice").waitFor({ state: "hidden" });
  await page.goForward();
  await shows(page, "#notice", "This link is broken");
});

pageTest("the URL follows the edits, and the page follows the URL", async (page) => {
  await open(page, "puzzle=knight&size=8x8");
  await click(page, [5, 1], [6, 2]);
  await page.waitForURL(/#v=2&puzzle=knight&mode=build&size=8x8&from=7x0&to=0x7&leap=1x2&cells=AAAAAAgAE&end=1$/);
  await follow(page, "puzzle=bishop&size=8x8");
  await shows(page, "#detail", "a1 → h8");
});

pageTest("a link that is cut anywhere says so, until the first edit", async (page) => {
  await open(page, "puzzle=climb&size=10x30&to=0x1&cells=AAE");
  const fragment = await ownFragment(page);
  for (let length = 1; length < fragment.length; length++) {
    assert.match(await follow(page, fragment.slice(0, length)), /ends too soon/, fragment.slice(0, length));
  }
  await pressButton(page, "Scatter");
  await page.locator("#notice").waitFor({ state: "hidden" });
});

pageTest("a link of version 1 that is cut in its size or before it says so", async (page) => {
  const fragment = "puzzle=knight&from=9x0&to=0x1&leap=1x2&cells=AAAAAAAAAAAAAAAAAAAAAAAAAAAAE&size=10x30";
  await open(page, fragment.slice(0, -1));
  await shows(page, "#notice", "its drawing is larger than its size");
  assert.match(await follow(page, fragment.slice(0, 16)), /ends too soon/);
});

pageTest("a link that was escaped on its way opens the same puzzle", async (page) => {
  const damages = [
    (text) => text.replaceAll("&", "&amp;"),
    (text) => encodeURIComponent(text),
    (text) => encodeURIComponent(encodeURIComponent(text.replaceAll("&", "&amp;"))),
    (text) => `${text}).`,
  ];
  const [old] = VERSION_1[1];
  await open(page, old);
  const asked = await request(page);
  for (const fragment of [old, await ownFragment(page)]) {
    for (const damage of damages) {
      await follow(page, "puzzle=bishop");
      assert.equal(await follow(page, damage(fragment)), "");
      assert.deepEqual(await request(page), asked, damage(fragment));
    }
  }
});

pageTest("markup in a link stays text", async (page) => {
  const markup = "<img src=x onerror=alert(1)>";
  await open(page);
  for (const field of [
    "puzzle",
    "mode",
    "day",
    "level",
    "size",
    "from",
    "to",
    "leap",
    "max_jump",
    "moves",
    "cells",
    "stars",
  ]) {
    const notice = await follow(page, new URLSearchParams({ size: "8x8", [field]: markup }).toString());
    assert(notice.includes(`“${markup}” is not a valid value for ${field}`), notice);
    assert.equal(await page.locator("main img").count(), 0);
  }
});

pageTest("a link that makes no puzzle says so, and leaves the drawing alone", async (page) => {
  await open(page, "puzzle=rook&size=3x3");
  const fragments = [
    "size=0x8",
    "size=99999x99999",
    "size=8x8&to=8x0",
    "size=8x8&moves=1x1_9x9",
    "size=8x8&fen=8-8",
    "size=9x9&fen=8-8-8-8-8-8-8-8",
    "v=3&size=8x8&end=1",
  ];
  for (const fragment of fragments) assert.match(await follow(page, fragment), /This link is broken/, fragment);
  await page.reload();
  await shows(page, "#notice", "a later release");
  assert(await radio(page, "Rook").isChecked());
  assert.deepEqual((await request(page)).size, [3, 3]);
});
