// The Terrain tab: painting, costs, steps, a turn's range, and maps from files.

import assert from "node:assert/strict";
import { pageTest } from "./support/browser.js";
import {
  answer,
  caption,
  choose,
  click,
  colorsOn,
  copied,
  detail,
  drag,
  enter,
  follow,
  headline,
  listed,
  open,
  pressButton,
  radio,
  request,
  shows,
  textFile,
} from "./support/playground.js";

async function openMap(page, name, text) {
  await page.getByLabel("Open a map").setInputFiles(textFile(name, text));
}

pageTest("the walk and the range follow the paint and the costs", async (page) => {
  await open(page, "puzzle=terrain&size=1x6&budget=5");
  assert.equal(await headline(page), "Cost 10");
  assert.equal(await detail(page), "The cheapest walk takes 5 steps.\nA turn of 5 gets as far as [0, 2], for 4.");
  assert.equal(await caption(page, [0, 3]), "[0, 3], grass");

  await drag(page, [0, 1], [0, 3]);
  assert.equal(await headline(page), "Cost 7");
  assert.equal(await caption(page, [0, 3]), "[0, 3], road, within a turn for 3");
  await page.getByLabel("Cost of road").clear();
  await page.getByLabel("Cost of road").pressSequentially("1.05");
  assert.equal(await headline(page), "Cost 7.15");
  await enter(page, "Cost of road", 0.5);
  assert.equal(await headline(page), "Cost 5.5");
  await enter(page, "A turn", 6);
  assert.match(await detail(page), /enough for all of it/);

  await choose(page, "Water");
  await click(page, [0, 4]);
  assert.equal(await headline(page), "Cost 12.5");
  await enter(page, "Cost of water", "");
  assert.equal(
    await detail(page),
    "Nothing leads from the start to the goal.\nThe closest it gets is [0, 3], for 1.5.",
  );
  assert((await colorsOn(page, [0, 4])).includes("water"));
  await pressButton(page, "Undo");
  assert.equal(await page.getByLabel("Cost of water").inputValue(), "9");
});

pageTest("four or eight ways, and each rule for corners", async (page) => {
  await open(page, "puzzle=terrain&size=2x2&tiles=ea3");
  assert.equal(await headline(page), "Cost 4");
  assert(await page.getByLabel("Corners").isHidden());
  await choose(page, "8 ways");
  assert.equal(await headline(page), "Cost 4");
  await page.getByLabel("Corners").selectOption("Cut past one wall");
  assert.equal(await headline(page), "Cost 2.83");
  await choose(page, "Wall");
  await click(page, [1, 1]);
  assert.equal(await headline(page), "No route");
  await page.getByLabel("Corners").selectOption("Slip between two walls");
  assert.equal(await headline(page), "Cost 2.83");
});

pageTest(
  "an end on a blocked square is named",
  async (page) => {
    await open(page, "puzzle=terrain&size=1x3&tiles=ea2");
    assert.equal(await detail(page), "Wall is blocked, and the start is on it.");
    await follow(page, "puzzle=terrain&size=1x3&tiles=a2e");
    assert.match(await detail(page), /^Wall is blocked, and the goal is on it/);
  },
  { provokes: /422/ },
);

pageTest("a Tiled CSV brings its own tiles, and a link holds them all", async (page) => {
  const ids = Array.from({ length: 30 }, (_, index) => index - 1);
  await open(page, "puzzle=terrain");
  await openMap(page, "level.csv", `\ufeff${ids.join()},\r\n${ids.map(() => 2147483653).join()}\r\n`);
  await shows(page, "#headline", "Cost 30");
  await enter(page, "Cost of tile 2147483653", 3);
  await enter(page, "Cost of tile 27", "");
  assert.equal(await headline(page), "Cost 38");
  await choose(page, "Tile 28");
  await click(page, [1, 27]);
  assert.equal(await headline(page), "Cost 36");
  const asked = await request(page);
  assert.deepEqual(asked.grid[0], ids);

  const friend = await page.context().browser().newPage();
  await friend.goto(await copied(page, "Copy link"));
  assert.deepEqual(await request(friend), asked);
  await friend.close();
  assert.equal((await listed(page)).length, 2);
});

pageTest("a Moving AI map of 512×512 walks by the benchmark's rules, and outlasts a reload", async (page) => {
  const rows = Array.from({ length: 512 }, (_, row) => (row % 511 ? `T${".".repeat(509)}GW` : "@".repeat(512)));
  await open(page, "puzzle=terrain");
  await openMap(page, "arena.map", `type octile\nheight 512\nwidth 512\nmap\n${rows.join("\n")}\n`);
  await shows(page, "#headline", "Cost 719.83");
  await page.reload();
  assert.equal(await headline(page), "Cost 719.83");
  assert(await radio(page, "8 ways").isChecked());
});

pageTest("a file or a link that is no terrain names its fault, and changes nothing", async (page) => {
  await open(page, "puzzle=terrain");
  const before = await answer(page);
  const files = [
    ["", "it is empty"],
    ["1,2\n\n3,<b>\n", "line 3 has “<b>”, which is no tile"],
    ["1,2\n3\n", "line 2 is 1 wide, and the first row is 2"],
    ["1,".repeat(1025), "takes up to 1024 × 1024"],
    [Array.from({ length: 700 }, (_, id) => id).join(), "700 different tiles"],
    ["type octile\nheight 2\nwidth 2\nmap\n..\n", "its header says 2 rows of 2, and it has 1"],
    ["type octile\nmap\n..\n", "its first four lines"],
  ];
  for (const [text, fault] of files) {
    await openMap(page, "level.csv", text);
    await shows(page, "#map-fault", fault);
  }
  for (const field of ["tiles=a3", "tiles=f4", "tiles=a4!", "costs=1", "ids=1_1", "budget=-1", "directions=6"]) {
    assert.match(await follow(page, `puzzle=terrain&size=2x2&${field}`), /is not a valid value/, field);
  }
  assert.deepEqual(await answer(page), before);
});

pageTest("the picture's URL draws the walk, and Play has no terrain", async (page) => {
  await open(page, "puzzle=terrain");
  await choose(page, "Picture URL");
  assert.match(await (await fetch(await copied(page, "Copy request"))).text(), /<svg/);
  await choose(page, "Play");
  assert.equal(await headline(page), "Your move");
  assert(await radio(page, "Terrain").isHidden());
});
