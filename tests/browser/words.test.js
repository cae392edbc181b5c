// What the page says is so, and in a player's words.

import assert from "node:assert/strict";
import { pageTest, service } from "./support/browser.js";
import { button, canvasTexts, click, detail, enter, follow, open, verdict } from "./support/playground.js";

const position = (fen) => `puzzle=knight&size=8x8&fen=${fen}&avoid_attacked=on`;

async function assertWords(page, cases) {
  await open(page);
  for (const [fragment, words] of cases) {
    assert.equal(await follow(page, fragment), "");
    const said = await verdict(page);
    assert.match(`${said.headline}: ${said.detail}`, words, fragment);
  }
}

pageTest("a wall that Max jump rules out says so, and gives no hint", async (page) => {
  await open(page, "puzzle=climb&size=4x1&max_jump=1&moves=");
  assert.equal(await detail(page), "This wall needs a jump of 3, and Max jump is 1. Raise it to play.");
  assert(await button(page, "Hint").isDisabled());
  await page.getByRole("slider").fill("3");
  assert.match(await detail(page), /none over 3/);
  assert(await button(page, "Hint").isEnabled());
});

pageTest(
  "what the service refuses is put in terms of the drawing",
  (page) =>
    assertWords(page, [
      ["puzzle=rook&size=8x8&stars=__f", /^Too many stars: A route can collect 16, and there are 17. Remove 1.$/],
      ["puzzle=knight&size=8x8&leap=0x0", /^No leap/],
      ["puzzle=climb&size=2x2&to=1x0", /^No goal/],
      [`${position("p7-8-8-8-8-8-8-N7_w")}&stars=B`, /The star on a8 is under a piece/],
      [`${position("7K-8-8-8-8-8-8-N7_w")}&moves=`, /Your own king stands on the goal/],
    ]),
  { provokes: /422/ },
);

pageTest("No route names its cause", (page) =>
  assertWords(page, [
    [`${position("6k1-8-8-8-8-8-8-N7_w")}&moves=`, /^No route: The goal is attacked/],
    [`${position("1k6-8-8-8-8-8-8-N7_w")}&stars=B`, /rules out the star on a8/],
    [position("8-8-8-3q4-8-8-8-N6K_w"), /^No route: Your king would be in check/],
    [position("6kr-8-8-8-8-8-8-N3K3_w"), /^No route: The goal is a defended rook/],
    [position("7K-8-8-8-8-8-8-N7_w"), /Your own king stands on the goal/],
    ["puzzle=rook&size=1x6&to=0x2&cells=Q&stars=i", /Nothing leads from the start to the star on f1\.$/],
    ["puzzle=rook&size=1x6&cells=Q&stars=C&moves=", /Nothing leads from the start to the goal\.$/],
    ["puzzle=rook&size=1x6&cells=C", /Nothing leads from the start to the goal\.$/],
    ["puzzle=bishop&size=3x3&stars=C", /never leaves its colour, and cannot reach the star on b3\.$/],
  ]),
);

pageTest("on the goal with stars left, the page names them", async (page) => {
  await open(page, "puzzle=rook&size=1x6&to=0x1&stars=o&moves=");
  await click(page, [0, 1]);
  assert.match(await detail(page), /2 stars left: collect d1 and f1, then come back to the goal/);
});

pageTest("a route that doubles back shows every number, and stars have theirs on any board", async (page) => {
  // The rook goes a1, a3, c3, and back by a3 and a1 to c1.
  await open(page, "puzzle=rook&size=3x3&to=2x2&cells=w&stars=E");
  const texts = await canvasTexts(page);
  assert.deepEqual(texts.slice(texts.indexOf("0")), ["0", "1", "2", "5", "4", "3"]);
  await open(page, "puzzle=king&size=300x300&from=1x0&to=0x200&stars=AAAAAAAAAAAAAAAAAAAAB");
  assert.match(await detail(page), /\[0, 120\] on move 120/);
  assert((await canvasTexts(page)).includes("120"));
});

pageTest("the page takes a FEN exactly if the service does", async (page) => {
  const ranks = "8/8/8/3q4/8/8/8/N7";
  const texts = [
    ...["", " b", " W", " x", "/ w", "// w", "_b_-_-_0_1", "\tb", "/8 w"].map((tail) => ranks + tail),
    ...["N.6", "N07", "9", "N34", "N8", "\u212a7"].map((rank) => ranks.replace("N7", rank)),
    `  ${ranks}  b `,
    `[FEN "${ranks} b - - 0 1"]`,
    `[Event "A game"] [FEN "${ranks} b"] 1. e4`,
    `[fen "${ranks}"]`,
    `[FEN "${ranks} b`,
    `[FEN"${ranks} b"`,
    `[Site "https://example.com/a"] [FEN "${ranks} b"]`,
    `"${ranks} w"`,
    `https://example.com/analysis/${ranks}_w`,
    `example.com/analysis/${ranks}_w`,
    `${ranks} w https://example.com`,
  ];
  await open(page);
  await page.getByText("Chess position").click();
  for (const fen of texts) {
    const body = JSON.stringify({ fen, piece: "king", from: "h1", to: "h2" });
    const { ok } = await fetch(`${service.url}/route`, { method: "POST", body });
    await enter(page, "FEN", fen);
    assert.equal((await page.textContent("#fen-fault")) === "", ok, fen);
  }
  for (const [fen, fault] of [
    [`example.com/analysis/${ranks}`, /it is a URL/],
    [ranks.replace("8", "r......r"), /rank 8 has “\.”/],
  ]) {
    await enter(page, "FEN", fen);
    assert.match(await page.textContent("#fen-fault"), fault);
  }
});
