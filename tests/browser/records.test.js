// Each drawing and game has a record of its own, which nothing else replaces.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { pageTest, service } from "./support/browser.js";
import {
  button,
  choose,
  click,
  closeList,
  detail,
  enter,
  follow,
  headline,
  listed,
  open,
  openWindow,
  pressButton,
  reopen,
  request,
  shows,
  textFile,
  verdict,
} from "./support/playground.js";

/** What a page of storage version 1 left, and for each tab what it asked the service at each undo step. */
const VERSION_1 = JSON.parse(readFileSync(new URL("support/storage-1.json", import.meta.url), "utf8"));

const DRAWN = ["....", ".#..", "....", "...."];

const grid = async (page) => (await request(page)).grid;
const stored = (page) => page.evaluate(() => ({ ...localStorage }));

async function draw(page) {
  await open(page, "puzzle=knight&size=4x4");
  await click(page, [1, 1]);
  await page.waitForURL(/cells=/);
}

/** Fills a storage area from a page of the same origin that is not the playground. */
async function store(page, area, items) {
  await page.route("**/blank", (route) =>
    route.fulfill({ contentType: "text/html", body: "<link rel=icon href=data:,>" }),
  );
  await page.goto(`${service.url}/blank`);
  await page.evaluate(([name, values]) => void Object.assign(window[name], values), [area, items]);
}

function fillStorage(page) {
  return page.evaluate(() => {
    for (let size = 1 << 22; size >= 1; size /= 2) {
      try {
        localStorage.filler = (localStorage.filler ?? "") + "x".repeat(size);
      } catch {
        // Half as much may fit.
      }
    }
  });
}

async function allGrids(page) {
  const grids = [];
  for (const place of (await listed(page)).keys()) {
    await reopen(page, place);
    grids.push((await grid(page)).join("/"));
  }
  return grids.sort();
}

/** Opens today's puzzle, and makes its first move. */
async function beginToday(page) {
  const [response] = await Promise.all([page.waitForResponse("**/generate"), choose(page, "Play")]);
  await shows(page, "#headline", "Your move");
  await click(page, (await response.json()).answer.path[1]);
  await shows(page, "#detail", "So far: 1 move");
}

pageTest("a window keeps its drawing and its undo steps while another edits the same one", async (page) => {
  await draw(page);
  const [first, second] = [await openWindow(page), await openWindow(page)];
  await page.close();
  await click(second, [2, 2]);
  await second.waitForURL(/cells=/);
  await first.reload();
  assert.deepEqual(await grid(first), DRAWN);
  await pressButton(first, "Undo");
  assert.deepEqual((await request(first)).size, [4, 4]);
  await second.reload();
  assert.equal((await grid(second))[2], "..#.");
});

pageTest("two edited windows are closed, and both drawings are there", async (page) => {
  await draw(page);
  const other = await openWindow(page);
  await Promise.all([click(other, [2, 2]), click(page, [0, 0])]);
  await Promise.all([page, other].map((window) => window.goto("about:blank")));
  assert.deepEqual(await allGrids(await openWindow(page)), ["#.../.#../..../....", "..../.#../..#./...."]);
});

pageTest("a friend's link leaves the visitor's drawing alone, and Back returns to it", async (page) => {
  await draw(page);
  await page.goto(service.url);
  await follow(page, "puzzle=knight&size=8x8&mode=try");
  await click(page, [5, 1]);
  assert.match(await detail(page), /So far: 1 move/);
  await page.goBack();
  await shows(page, "#request", ".#..");
  await page.goForward();
  await shows(page, "#detail", "So far: 1 move");
  assert.deepEqual(await grid(await openWindow(page)), DRAWN);
  await open(page);
  assert.deepEqual(await grid(page), DRAWN);
});

pageTest("Back from a link returns to an example that was never saved", async (page) => {
  await page.goto(service.url);
  assert.deepEqual(await listed(page), []);
  await follow(page, "puzzle=knight&size=8x8");
  await page.reload();
  assert.equal(await headline(page), "6 moves");
  await page.goBack();
  await shows(page, "#headline", "14 moves");
});

pageTest("today's moves outlast a new puzzle, a friend's link and midnight", async (page) => {
  await page.clock.setFixedTime(new Date(2031, 2, 4, 23, 59));
  await open(page);
  await beginToday(page);
  await page.waitForURL(/day=/);
  const sameAsToday = new URL(page.url()).hash.replace("&end", "&from_a=friend&end");
  const leavings = [() => pressButton(page, "New puzzle"), () => follow(page, "puzzle=knight&size=8x8&mode=play")];
  for (const leave of leavings) {
    await leave();
    await shows(page, "#detail", "Pick a square");
    await pressButton(page, "Today's puzzle");
    await shows(page, "#detail", "So far: 1 move");
  }
  await follow(page, sameAsToday);
  assert.match(await detail(page), /So far: 1 move/);

  await page.clock.setFixedTime(new Date(2031, 2, 5, 0, 1));
  await open(page);
  assert.match(await detail(page), /Pick a square/);
  await reopen(page, /2031-03-04\s+Game, 1 move/);
  assert.match(await detail(page), /So far: 1 move/);
});

pageTest("the list reopens, deletes and restores, and starts a new drawing", async (page) => {
  await draw(page);
  await pressButton(page, "Example");
  await click(page, [0, 0]);
  await reopen(page, "4 × 4");
  assert.deepEqual(await grid(page), DRAWN);

  await pressButton(page, "Your puzzles");
  const row = page.locator("#records li", { hasText: "4 × 4" });
  await row.getByText("Delete").click();
  assert.equal(await headline(page), "14 moves");
  await row.getByText("Restore").click();
  await page.locator("#records li", { hasText: "10 × 14" }).getByText("Delete").click();
  await pressButton(page, "New drawing");
  assert.equal(await grid(page), undefined);
  await page.reload();
  assert.deepEqual(await allGrids(page), [DRAWN.join("/")]);
});

pageTest("full storage is reported, keeps what it had, and takes the drawing once there is room", async (page) => {
  await draw(page);
  await fillStorage(page);
  const before = await stored(page);
  await click(page, [2, 2]);
  await shows(page, "#notice", "storage is full");
  await page.reload();
  await shows(page, "#open-list", "not saved");
  assert.equal((await grid(page))[2], "..#.");
  assert.deepEqual(await stored(page), before);

  await page.evaluate(() => delete localStorage.filler);
  assert.equal((await listed(page)).length, 1);
  assert(await page.locator("#notice").isHidden());
  assert.equal((await grid(await openWindow(page)))[2], "..#.");
});

pageTest("refused storage is reported, and the page still keeps its puzzles until it is closed", async (page) => {
  await page.addInitScript(() => {
    for (const area of ["localStorage", "sessionStorage"]) {
      Object.defineProperty(window, area, {
        get() {
          throw new DOMException("denied", "SecurityError");
        },
      });
    }
  });
  await draw(page);
  await shows(page, "#notice", "not being saved");
  await follow(page, "puzzle=knight&size=8x8");
  await reopen(page, "4 × 4");
  await page.reload();
  assert.deepEqual(await grid(page), DRAWN);
});

pageTest("a record that cannot be read is reported, listed and never overwritten", async (page) => {
  const unreadable = {
    "gridhop build knight": '{"past": [], "present": "v=3&puzzle=knight&end=1"}',
    "gridhop build knight 2": '{"past": ["puzz',
  };
  await store(page, "localStorage", unreadable);
  await open(page);
  await shows(page, "#notice", "A saved puzzle cannot be read");
  await click(page, [0, 0]);
  assert.equal((await listed(page)).filter((row) => row.includes("cannot be read")).length, 2);
  const after = await stored(page);
  assert.deepEqual(after, { ...after, ...unreadable });
});

pageTest("storage of version 1 opens whole, with every undo step, on a later day", async (page) => {
  let asked;
  page.on("request", (sent) => /\/(route|climb)(\/check)?$/.test(sent.url()) && (asked = sent.postDataJSON()));
  await page.clock.setFixedTime(new Date(2032, 0, 1));
  await store(page, "localStorage", VERSION_1.localStorage);
  await open(page);
  assert.equal((await listed(page)).length, 4);
  assert.deepEqual(await stored(page), VERSION_1.localStorage);

  for (const [tab, requests] of Object.entries(VERSION_1.requests)) {
    const [mode, kind] = tab.split(" ");
    await (mode === "Play" ? reopen(page, "The puzzle of 2031-03-04") : choose(page, kind));
    const leaveGame = page.getByLabel("Edit, and see the route");
    if (await leaveGame.isVisible()) await leaveGame.check().then(() => pressButton(page, "Undo"));
    for (const [step, expected] of requests.toReversed().entries()) {
      if (step > 0) await pressButton(page, "Undo");
      await verdict(page);
      assert.deepEqual(asked, expected, `${tab}, ${step} back`);
    }
    assert(await button(page, "Undo").isDisabled());
  }
});

pageTest("a window's own copy of version 1 is kept beside the one that another window left", async (page) => {
  const name = "gridhop build knight";
  const record = JSON.parse(VERSION_1.localStorage[name]);
  await store(page, "localStorage", { [name]: JSON.stringify(record) });
  await store(page, "sessionStorage", { [name]: JSON.stringify({ ...record, present: record.past[1] }) });
  await open(page);
  assert.deepEqual(await request(page), VERSION_1.requests["Build Knight"][1]);
  assert.equal((await listed(page)).length, 2);
});

pageTest("storage of version 2 opens whole, with every undo and redo step", async (page) => {
  const records = JSON.parse(readFileSync(new URL("support/storage-2.json", import.meta.url), "utf8"));
  await store(page, "localStorage", records);
  await open(page, "puzzle=rook");
  const newestFirst = Object.values(records)
    .map(JSON.parse)
    .sort((a, b) => b.time - a.time);
  const isOnShow = (fragment) => page.waitForURL((url) => url.hash === `#${fragment}`);
  for (const { past, present, future } of newestFirst.toReversed()) {
    await reopen(page, newestFirst.length - 1);
    await isOnShow(present);
    for (const [name, steps] of [
      ["Redo", future],
      ["Undo", [...past, present, ...future].toReversed().slice(1)],
    ]) {
      for (const step of steps) await pressButton(page, name).then(() => isOnShow(step));
      assert(await button(page, name).isDisabled());
    }
    // A change moves the record to the top of the list.
    await pressButton(page, "Scatter");
  }
});

pageTest("with storage full, a record that is deleted and restored is still there", async (page) => {
  await draw(page);
  await pressButton(page, "Example");
  await fillStorage(page);
  await choose(page, "Bishop");
  await follow(page, "puzzle=rook&size=2x2");
  await click(page, [0, 0]);
  await pressButton(page, "Your puzzles (not saved)");
  const row = page.locator("#records li", { hasText: "4 × 4" });
  await row.getByText("Delete").click();
  await row.getByText("Restore").click();
  await closeList(page);
  assert.deepEqual(await allGrids(await openWindow(page)), [DRAWN.join("/")]);
});

pageTest("a second window adds no record by being open, and its old list deletes no newer version", async (page) => {
  await draw(page);
  const other = await openWindow(page);
  await pressButton(other, "Your puzzles");
  await click(page, [2, 2]);
  assert.equal((await listed(page)).length, 1);
  await pressButton(other, "Delete");
  await closeList(other);
  assert.deepEqual(await allGrids(await openWindow(page)), ["..../.#../..#./...."]);
});

pageTest(
  "whatever takes a puzzle's place is one Undo away from it, and has no record until it is changed",
  async (page) => {
    await draw(page);
    await pressButton(page, "Clear");
    const newDrawing = () => pressButton(page, "Your puzzles").then(() => pressButton(page, "New drawing"));
    for (const replace of [
      () => pressButton(page, "Example"),
      () => follow(page, "puzzle=knight&size=6x6"),
      newDrawing,
    ]) {
      await click(page, [2, 2]);
      const before = await request(page);
      await replace();
      await shows(page, "main", "Undo returns to the puzzle before this one");
      assert.equal((await listed(page)).length, 1);
      await page.reload();
      await pressButton(page, "Undo");
      assert.deepEqual(await request(page), before);
      await pressButton(page, "Undo");
    }
    await pressButton(page, "Undo");
    assert.deepEqual(await grid(page), DRAWN);

    await choose(page, "Play");
    await shows(page, "#game-title", "Today's puzzle");
    const urls = [];
    for (const level of ["Easy", "Hard"]) {
      await page.getByLabel("Difficulty").selectOption(level);
      await pressButton(page, "New puzzle");
      await page.waitForURL(new RegExp(`level=${level}`, "i"));
      urls.push(page.url());
    }
    for (const [step, url] of [
      ["Undo", urls[0]],
      ["Redo", urls[1]],
    ])
      await pressButton(page, step).then(() => page.waitForURL(url));
    assert.equal((await listed(page)).length, 1);
  },
);

pageTest("the address of one's own game resumes it", async (page) => {
  await open(page, "puzzle=knight&size=8x8&mode=play");
  await click(page, [5, 1]);
  const other = await openWindow(page, "puzzle=knight&size=8x8&mode=play");
  assert.match(await detail(other), /So far: 1 move/);
  assert.equal((await listed(other)).length, 1);
});

pageTest("all puzzles go into one file, which another browser opens with their undo steps", async (page) => {
  await draw(page);
  await choose(page, "Rook");
  await pressButton(page, "Scatter");
  const grids = await allGrids(page);
  await pressButton(page, "Your puzzles");
  const [download] = await Promise.all([page.waitForEvent("download"), pressButton(page, "Save all as a file")]);
  const saved = readFileSync(await download.path(), "utf8");

  const other = await page.context().browser().newPage();
  await open(other);
  await pressButton(other, "Your puzzles");
  for (const [text, news] of [
    [saved.slice(0, -9), "it is damaged"],
    ['{"gridhop": 2, "records": {}}', "a later release"],
    [saved, "Added 2 new puzzles"],
    [`\ufeff${saved}`, "Added 0 new puzzles"],
  ]) {
    await other.getByLabel("Open a saved file").setInputFiles(textFile("puzzles.json", text));
    await shows(other, "#list-news", news);
  }
  await other.reload();
  assert.deepEqual(await allGrids(other), grids);
  await reopen(other, "4 × 4");
  await pressButton(other, "Undo");
  assert.deepEqual((await request(other)).size, [4, 4]);
  await other.close();
});

pageTest("a file of version 1 opens", async (page) => {
  const present = "v=2&puzzle=knight&mode=build&size=4x4&from=3x0&to=0x3&leap=1x2&cells=g&end=1";
  const records = { "build knight a/b": { past: [], present, future: [], time: 1 } };
  await open(page);
  await pressButton(page, "Your puzzles");
  await page
    .getByLabel("Open a saved file")
    .setInputFiles(textFile("puzzles.json", JSON.stringify({ gridhop: 1, records })));
  await page.locator("#records .open").click();
  assert.deepEqual(await grid(page), DRAWN);
});

pageTest("a position's thumbnail has its pieces", async (page) => {
  await open(page);
  await page.getByText("Chess position").click();
  for (const fen of ["8/8/8/3q4/8/8/8/N7 w", "8/8/8/8/3q4/8/8/N7 w"]) {
    await pressButton(page, "Example");
    await enter(page, "FEN", fen);
  }
  await pressButton(page, "Your puzzles");
  const pictures = await page.locator(".thumbnail canvas").evaluateAll((all) => all.map((it) => it.toDataURL()));
  assert.equal(new Set(pictures).size, 2);
});

pageTest("Restore brings back edits that storage had no room for, even after a refused file", async (page) => {
  await draw(page);
  await fillStorage(page);
  await click(page, [2, 2]);
  await pressButton(page, "Your puzzles (not saved)");
  await pressButton(page, "Delete");
  await page.getByLabel("Open a saved file").setInputFiles(textFile("notes.txt", "hello"));
  await shows(page, "#list-news", "cannot be opened");
  await pressButton(page, "Restore");
  await page.reload();
  assert.equal((await grid(page))[2], "..#.");
});

pageTest(
  "a deleted drawing leaves the board in every window, and one that storage lost is still listed",
  async (page) => {
    await draw(page);
    await page.evaluate(() => localStorage.clear());
    assert.equal((await listed(page)).length, 1);
    await click(page, [2, 2]);
    const other = await openWindow(page);
    await pressButton(other, "Your puzzles");
    await pressButton(other, "Delete");
    await closeList(other);
    for (const window of [page, other]) await shows(window, "#headline", "14 moves");
    assert.deepEqual(await listed(page), []);
  },
);

pageTest("Undo leads back through puzzles that were only looked at", async (page) => {
  await draw(page);
  for (const side of [5, 6, 7]) await follow(page, `puzzle=knight&size=${side}x${side}`);
  for (let time = 0; time < 3; time++) await pressButton(page, "Undo");
  assert.deepEqual(await grid(page), DRAWN);
});
