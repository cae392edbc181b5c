// Requests that are refused, lost or late.

import assert from "node:assert/strict";
import { pageTest } from "./support/browser.js";
import {
  answer,
  choose,
  click,
  colorsOn,
  detail,
  enter,
  headline,
  nextFrame,
  open,
  pointOf,
  pressButton,
  shows,
  verdict,
} from "./support/playground.js";
import { startService } from "./support/servers.js";

/** Opens the page on a service that only this test uses. */
async function openOwn(page, t, fragment) {
  const own = await startService();
  t.after(own.stop);
  await open(page, fragment, own.url);
  await shows(page, "#judge-answer", "28");
  return own;
}

async function restart({ url }, t) {
  t.after((await startService(new URL(url).port)).stop);
}

pageTest(
  "a refusal that the page has no words for shows the service's message, until an edit mends it",
  async (page, t) => {
    const own = await startService("0", { GRIDHOP_MAX_OUTPUT_CELLS: "50" });
    t.after(own.stop);
    await open(page, "puzzle=knight&size=8x8&heat=on", own.url);
    const problem = await answer(page);
    assert.equal(problem.code, "limit_exceeded");
    assert.deepEqual(await verdict(page), { headline: "Refused", detail: problem.detail });
    await enter(page, "Rows", 6);
    assert.equal(await headline(page), "4 moves");
  },
  { provokes: /422/ },
);

pageTest(
  "an error from a proxy is reported by its status, and a button asks again",
  async (page) => {
    // With the page's timers stopped, only the button can ask again.
    await page.addInitScript(() => (window.setTimeout = () => 0));
    await page.route("**/route", (route) => route.fulfill({ status: 403, body: "<h1>Forbidden</h1>" }), { times: 1 });
    await open(page);
    assert.match(await detail(page), /cannot be reached \(HTTP 403\)/);
    await pressButton(page, "Try again");
    assert.equal(await headline(page), "14 moves");
  },
  { provokes: /403/ },
);

pageTest("a paused service: the old answers go, then a time-out, then the new answers", async (page, t) => {
  const own = await openOwn(page, t, "puzzle=rook&size=1x8");
  assert((await colorsOn(page, [0, 5])).includes("accent"));
  own.pause();
  await click(page, [0, 3]);
  await shows(page, "#verdict[aria-busy=true]", "Waiting");
  assert(!(await colorsOn(page, [0, 5])).includes("accent"));
  assert.equal(await page.innerText("#json"), "");
  await page.getByLabel("Judge input").fill("1 3 0 0 1 1");
  await shows(page, "#judge-answer[aria-busy=true]", "not answered yet");

  await shows(page, "#verdict", "took too long");
  await shows(page, "#judge-answer", "took too long");
  own.resume();
  await shows(page, "#headline", "No route");
  await shows(page, "#judge-answer", /^-1\n$/);
});

pageTest(
  "a stopped service gets plain words, and the answers come once it is back",
  async (page, t) => {
    const own = await openOwn(page, t, "puzzle=rook&size=1x8");
    await own.stop();
    await click(page, [0, 3]);
    await page.getByLabel("Judge input").fill("1 3 0 0 1 1");
    const words = "The service cannot be reached. This page keeps trying.";
    assert.deepEqual(await verdict(page), { headline: "No answer", detail: words });
    await shows(page, "#judge-answer", words);
    await pressButton(page, "Copy JSON");
    await shows(page, "#copy-json", "Nothing to copy");
    await restart(own, t);
    await shows(page, "#headline", "No route");
    await shows(page, "#judge-answer", /^-1\n$/);
  },
  { provokes: /ERR_CONNECTION/ },
);

pageTest(
  "without the service, a game draws no move as legal that it has not passed",
  async (page, t) => {
    const own = await openOwn(page, t, "puzzle=knight&size=8x8&moves=5x1");
    await own.stop();
    await click(page, [1, 5]);
    assert.equal(await headline(page), "No answer");
    assert((await colorsOn(page, [5, 1])).includes("accent"));
    assert.deepEqual(await colorsOn(page, [1, 5]), ["muted"]);
    await restart(own, t);
    await shows(page, "#headline", "Illegal move");
    assert.deepEqual(await colorsOn(page, [1, 5]), ["bad"]);
  },
  { provokes: /ERR_CONNECTION/ },
);

pageTest(
  "a puzzle that could not be made comes once the service is back",
  async (page, t) => {
    const own = await openOwn(page, t);
    await own.stop();
    await choose(page, "Play");
    assert.equal(await headline(page), "No answer");
    await restart(own, t);
    await shows(page, "#headline", "Your move");
  },
  { provokes: /ERR_CONNECTION/ },
);

pageTest("with 300 ms of latency, a drag gets answers while it lasts", async (page) => {
  await open(page, "puzzle=rook&size=1x12");
  const devtools = await page.context().newCDPSession(page);
  await devtools.send("Network.enable");
  await devtools.send("Network.emulateNetworkConditions", {
    offline: false,
    latency: 300,
    downloadThroughput: -1,
    uploadThroughput: -1,
  });
  const [goal, ...stops] = await Promise.all([11, 5, 6].map((col) => pointOf(page, [0, col])));
  await page.mouse.move(...goal);
  await page.mouse.down();
  let moves = 0;
  while (!/a1 → [fg]1/.test(await page.innerText("#detail"))) {
    assert(moves < 1000, "no answer came");
    await page.mouse.move(...stops[moves++ % 2]);
  }
  await page.mouse.up();
  assert.deepEqual((await answer(page)).squares, ["a1", moves % 2 ? "f1" : "g1"]);
});

pageTest("a late answer does not overwrite a newer one", async (page) => {
  await open(page, "puzzle=knight&size=8x8");
  await shows(page, "#judge-answer", "28");
  // The next answer is read in full and then held, so that aborting its request cannot stop it.
  await page.evaluate(() => {
    const { text } = Response.prototype;
    Response.prototype.text = async function () {
      Response.prototype.text = text;
      const body = await this.text();
      await new Promise((resolve) => (window.release = resolve));
      return body;
    };
  });
  await click(page, [5, 1]);
  await page.waitForFunction(() => "release" in window);
  await click(page, [6, 2]);
  assert.equal(await headline(page), "No route");

  await page.evaluate(() => window.release());
  await nextFrame(page);
  assert.equal(await page.innerText("#headline"), "No route");
});
