// Games: on a puzzle that the service makes, and on the visitor's own.

import assert from "node:assert/strict";
import { pageTest, service } from "./support/browser.js";
import {
  answer,
  button,
  caption,
  choose,
  click,
  colorsOn,
  copied,
  detail,
  drag,
  headline,
  open,
  pressButton,
  radio,
  request,
  verdict,
} from "./support/playground.js";

/** Does something that has a puzzle made, and returns the request and the reply. */
async function made(page, action) {
  const [response] = await Promise.all([page.waitForResponse("**/generate"), action()]);
  assert.equal(await headline(page), "Your move");
  return { order: response.request().postDataJSON(), ...(await response.json()) };
}

for (const kind of ["Knight", "Bishop", "Rook", "Queen", "King", "Climb"]) {
  pageTest(`${kind}: today's puzzle is one click away, and can be won`, async (page) => {
    await page.clock.setFixedTime(new Date(2031, 2, 4, 23, 30));
    await open(page, `puzzle=${kind.toLowerCase()}`);
    const { order, answer: best } = await made(page, () => choose(page, "Play"));
    assert.equal(order.seed, 20310304);
    await page.getByRole("heading", { name: "Today's puzzle" }).waitFor();
    await click(page, ...best.path.slice(1));
    assert.equal(await headline(page), "Perfect");
  });
}

pageTest("the answer is hidden, and hints lead to it", async (page) => {
  await open(page);
  const { answer: best } = await made(page, () => choose(page, "Play"));
  assert(!(await page.innerText("main")).includes(best.squares[2]));
  assert(await page.locator("#json").isHidden());
  assert(!(await colorsOn(page, best.path[2])).includes("accent"));
  for (let move = 1; move <= best.moves; move++) {
    await verdict(page);
    await pressButton(page, "Hint");
    assert.equal((await detail(page)).split("\n")[1], `Hint: go to ${best.squares[move]}.`);
    await click(page, best.path[move]);
  }
  assert.equal(await headline(page), "Perfect");
});

pageTest("a new puzzle has the chosen difficulty, and its link holds the puzzle itself", async (page) => {
  await open(page, "puzzle=rook");
  const daily = await made(page, () => choose(page, "Play"));
  await page.getByLabel("Difficulty").selectOption("Easy");
  const easy = await made(page, () => pressButton(page, "New puzzle"));
  await page.getByLabel("Difficulty").selectOption("Hard");
  const hard = await made(page, () => pressButton(page, "New puzzle"));
  assert(easy.answer.moves < daily.answer.moves && daily.answer.moves < hard.answer.moves);
  assert.notEqual(easy.order.seed, hard.order.seed);

  const other = await (await page.context().browser().newContext()).newPage();
  await other.route("**/generate", (route) => route.abort());
  await other.goto(await copied(page, "Copy link"));
  assert(await radio(other, "Play").isChecked());
  await click(other, ...hard.answer.path.slice(1));
  assert.equal(await headline(other), "Perfect");
  await other.context().close();

  assert.deepEqual((await made(page, () => pressButton(page, "Today's puzzle"))).puzzle, daily.puzzle);
});

pageTest("a game and a drawing each wait in their tab, and a new day brings a new puzzle", async (page) => {
  await page.clock.setFixedTime(new Date(2031, 2, 4));
  await open(page, "puzzle=king&size=5x5");
  const { answer: best } = await made(page, () => choose(page, "Play"));
  await click(page, best.path[1]);
  await choose(page, "Build");
  assert.deepEqual((await request(page)).size, [5, 5]);
  await page.reload();
  await choose(page, "Play");
  assert.match(await detail(page), /So far: 1 move/);

  await choose(page, "Build");
  await page.clock.setFixedTime(new Date(2031, 2, 5));
  await page.goto(service.url);
  assert.equal((await made(page, () => choose(page, "Play"))).order.seed, 20310305);
});

pageTest("the piece moves by click or by drag, and its legal moves are marked", async (page) => {
  await open(page, "puzzle=knight&size=8x8&moves=");
  assert((await colorsOn(page, [5, 1])).includes("good"));
  assert(!(await colorsOn(page, [5, 2])).includes("good"));
  await drag(page, [7, 0], [5, 1], 3);
  assert.equal(await caption(page, [3, 2]), "c5 [3, 2], free, a legal move");
  assert.equal(await caption(page, [6, 2]), "c2 [6, 2], free");
  await click(page, [3, 2]);
  assert.deepEqual((await request(page)).path, ["a1", "b3", "c5"]);
});

pageTest("an illegal move, a long route, its end, and the best route", async (page) => {
  await open(page, "puzzle=knight&size=8x8&from=7x0&to=6x2");
  await choose(page, "Try it yourself");
  await click(page, [6, 1]);
  const { fault } = await answer(page);
  assert.equal(await headline(page), "Illegal move");
  assert((await detail(page)).includes(fault.detail));
  assert.match(fault.detail, /a1 to b2/);

  await click(page, [5, 1]);
  await verdict(page);
  await pressButton(page, "Hint");
  assert.match(await detail(page), /Reach the goal in 1 move.\nHint: you can no longer finish in 1 move. Undo/);
  await click(page, [4, 3], [6, 2]);
  const ending = { headline: "You made it", detail: "Yours: 3 moves. The best, dashed: 1 move." };
  assert.deepEqual(await verdict(page), ending);
  await click(page, [4, 1]);
  await drag(page, [6, 2], [4, 1]);
  assert.deepEqual(await verdict(page), ending);
  assert(await button(page, "Hint").isDisabled());

  for (const moves of [2, 1]) {
    await pressButton(page, "Undo");
    assert.match(await detail(page), new RegExp(`So far: ${moves} move`));
  }
  await pressButton(page, "Start over");
  await click(page, [6, 2]);
  assert.equal(await headline(page), "Perfect");
});

pageTest("a wall's game says that only the highest jump counts, and shows no limit that it lacks", async (page) => {
  await open(page, "puzzle=climb&size=3x4");
  await drag(page, [2, 1], [2, 3]);
  await choose(page, "Try it yourself");
  assert.match(await detail(page), /^Only your highest jump counts. Reach the goal with none over 2/);
  assert(await page.getByRole("slider").isHidden());
  await click(page, [1, 0]);
  assert.equal((await answer(page)).fault.code, "blocked_square");
  await click(page, [2, 3], [0, 3]);
  assert.deepEqual(await verdict(page), { headline: "Perfect", detail: "No route beats yours: a highest jump of 2." });
});

pageTest("a game with stars goes on past the goal until all are collected", async (page) => {
  await open(page, "puzzle=rook&size=1x4&to=0x1&stars=I&moves=");
  assert.match(await detail(page), /^Collect every star and reach the goal in 2 moves/);
  await click(page, [0, 1], [0, 3], [0, 1]);
  assert.equal(await headline(page), "You made it");
});

pageTest("in a position, a black piece stays black, its first square is free, and a capture ends it", async (page) => {
  await open(page, "puzzle=rook&size=8x8&fen=8-8-8-8-8-8-1p1P4-r7_w&moves=7x3");
  assert.equal(await caption(page, [7, 0]), "a1 [7, 0], start, a legal move");
  assert.equal(await caption(page, [6, 3]), "d2 [6, 3], white pawn, a legal move");
  await click(page, [6, 3]);
  assert.equal(await headline(page), "Stuck");
  assert.equal(await caption(page, [5, 3]), "d3 [5, 3], free");
});

pageTest("the best route's dashes show where the player's line runs beneath them", async (page) => {
  await open(page, "puzzle=rook&size=8x8&to=0x0&moves=4x0_0x0");
  assert.match(await detail(page), /The best, dashed/);
  assert((await colorsOn(page, [2, 0])).includes("goal"));
});
