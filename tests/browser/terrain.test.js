// The Terrain tab: painting, costs, steps, a turn's range, and maps from files.

import assert from "node:assert/strict";
import { pageTest, service } from "./support/browser.js";
import {
  answer,
  caption,
  choose,
  click,
  colorsOn,
  canvasTexts,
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
  await openMap(page, "level.csv", `\ufeff${ids.join()},\r\n${ids.map(() => 2 ** 31 + 99).join()}\r\n`);
  await shows(page, "#headline", "Cost 30");
  await enter(page, "Cost of tile 99", 3);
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
  assert.equal((await listed(page)).length, 1);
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
    ["1,2\n3,<b>\n", "line 2 has “<b>”, which is no tile"],
    ["1,2\n3\n", "line 2 is 1 wide, and the widest row is 2"],
    ['<?xml version="1.0"?>\n<map>\n1,2,\n3,4\n</map>', /XML or JSON.*Export As/],
    ['{ "width": 2,\n"data": [1, 2] }', /XML or JSON.*Export As/],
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

/** Ways to save a terrain, and slips. Most have a wall of tile 12 across the top two rows. */
const FILES = [
  "1,12,1\n1,2147483660,1\n1,1,1\n",
  "1,-2147483636,1,\r\n1,1610612748,1,\r\n1,1,1\r\n",
  "1;12;1\r\r\n1;12.0;1\r\r\n1;1;1\r\r\n",
  '\ufeffsep=;\n"1";"12";"1"\n"1";"12";"1"\n"1";"1";"1"\n;;\n',
  "1\t12\t1\r1\t12\t1\r1\t1\t1",
  "\n\n 1  12  1\n 1  12  1\n 1   1  1\n \n",
  "1.0e+00 1.2e+01 1.5e+00\n1.0e+00 nan 1.0e+00\n1.0e+00 1.0e-07 1.0e+00\n",
  "1,inf,-1\n1,NaN,-9999\n1,1,1",
  ",12,\n,12,\n,,3",
  "Level 1\n=====\n1,12,1\n1,12,1\n1,1,1",
  "# made by hand\na,b,c\n1,12,1\n1,12,1\n1,1,1",
  "ncols 3\nnrows 3\ncellsize 30\nNODATA_value -9999\n1 12 1\n1 12 1\n1 1 1\n",
  "121\n121\n111",
  "12\n34",
  "1.5e+00\n2.5e+00",
  ".#.\n.#.\n=T~\n",
  "type octile\r\nwidth 3\r\nheight 2\r\nmap\r\n.@.\r\n.GS\r\n",
  "type octile\nheight 2\nwidth 3\nmap\n.@. \n... \n",
  "1,,1\n1,0,1",
  "1,12,1\n\n1,1,1",
  "1,12,1\n1,1",
  "1,l2,1\n1,1,1",
  "1,NA,1\n1,1,1",
  ",a,b\nx,1,1\ny,1,1",
  "1,4294967296\n1,1",
  "1,0x10\n1,1",
  "1;1\n1,5;1",
];

pageTest("the page and the service read each file alike, or both refuse it", async (page) => {
  const costs = { 12: null, "=": 1, "~": 1, other: 1 };
  const mapOf = async (body) => {
    const response = await fetch(`${service.url}/walk/map`, { method: "POST", body: JSON.stringify(body) });
    return (await response.json()).map;
  };
  await open(page, "puzzle=terrain");
  for (const text of FILES) {
    await follow(page, `puzzle=terrain&size=1x9&budget=${FILES.indexOf(text)}`);
    await openMap(page, "level.txt", text);
    await page.waitForFunction(
      () => document.getElementById("cols").value !== "9" || document.getElementById("map-fault").textContent,
    );
    const isRefused = Boolean(await page.textContent("#map-fault"));
    const { grid, directions } = await request(page);
    const ours = isRefused ? undefined : await mapOf({ grid, directions, costs, from: [0, 0] });
    assert.deepEqual(ours, await mapOf({ grid: text, costs, from: [0, 0] }), text);
    await open(page, new URL(await copied(page, "Copy link")).hash.slice(1));
    assert(await page.locator("#notice").isHidden(), text);
  }
});

pageTest("blocking a tile blocks its flipped copies, and a new export keeps the settings", async (page) => {
  await open(page, "puzzle=terrain");
  await openMap(page, "level.csv", "20,20,20\n20,2147483660,20\n20,12,20\n");
  await enter(page, "Cost of tile 12", "");
  await choose(page, "Goal");
  await click(page, [2, 2]);
  assert.equal(await headline(page), "Cost 6");
  await choose(page, "8 ways");
  await openMap(page, "level.csv", "20,20,20\n20,21,20\n20,12,20\n");
  await shows(page, "#headline", "Cost 4");
  const { costs, directions } = await request(page);
  assert.deepEqual([costs, directions], [{ 12: null, 20: 1, 21: 1 }, 8]);

  await enter(page, "Columns", 4);
  assert.deepEqual((await request(page)).grid[0], [20, 20, 20, 20]);
  await choose(page, "Tile 20");
  await choose(page, "Start");
  await radio(page, "Tile 20").click();
  assert(await radio(page, "Paint tile 20").isChecked());
});

pageTest("neither a refused cost nor the wheel changes the walk", async (page) => {
  await open(page, "puzzle=terrain&size=1x3&tiles=ba2");
  const field = page.getByLabel("Cost of grass");
  await enter(page, "Cost of grass", 3);
  for (const refused of ["-1", "2000000"]) {
    await field.clear();
    await field.pressSequentially(refused);
    assert.deepEqual([await headline(page), await field.inputValue()], ["Cost 6", refused]);
  }
  await field.fill("3");
  await field.hover();
  await page.mouse.wheel(0, 120);
  await page.waitForFunction(() => document.activeElement === document.body);
  assert.equal(await headline(page), "Cost 6");
});

pageTest("a row's number has room for four digits", async (page) => {
  await open(page, "puzzle=terrain&size=1024x4");
  assert((await canvasTexts(page)).includes("1000"));
  const [canvas, board] = await Promise.all(["#canvas", "#board"].map((id) => page.locator(id).boundingBox()));
  assert(board.x - canvas.x > 4 * 7);
});

pageTest(
  "another map of the same size keeps its own rules, and one that is opened twice is listed once",
  async (page) => {
    const map = "type octile\nheight 2\nwidth 3\nmap\n.T.\n.T.\n";
    await open(page, "puzzle=terrain&size=2x3");
    for (let time = 0; time < 2; time++) {
      await openMap(page, "arena.map", map);
      await shows(page, "#headline", "No route");
      await pressButton(page, "Example");
      await shows(page, "#headline", "Cost");
    }
    assert.equal((await listed(page)).length, 1);
  },
);
