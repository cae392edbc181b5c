// Both pages as they are served, direct and behind a proxy, and the API from another origin.

import assert from "node:assert/strict";
import { test } from "node:test";
import { pageTest, service } from "./support/browser.js";
import { answer, click, copied, headline, open } from "./support/playground.js";
import { startOtherSite, startPrefixProxy } from "./support/servers.js";
import { execute } from "./support/viewer.js";

test("both pages come with a strict policy", async () => {
  for (const path of ["/", "/docs"]) {
    const { headers } = await fetch(service.url + path, { method: "HEAD" });
    assert.equal(headers.get("content-type"), "text/html; charset=utf-8");
    assert.equal(headers.get("x-content-type-options"), "nosniff");
    assert.match(headers.get("content-security-policy"), /^default-src 'none';/);
    assert.doesNotMatch(headers.get("content-security-policy"), /unsafe|\*/);
  }
});

pageTest("both pages work behind a proxy that strips a prefix", async (page, t) => {
  const proxy = await startPrefixProxy(service.url, "/tools/gridhop");
  t.after(proxy.stop);
  await open(page, "", proxy.url);
  assert.equal((await answer(page)).reachable, true);
  assert((await page.innerText("#request")).includes(`${proxy.url}/route`));

  await page.getByRole("link", { name: "API docs" }).click();
  assert.deepEqual(await execute(page, "/knight"), { status: "200", url: `${proxy.url}/knight` });

  await page.goto(`${proxy.url}/docs/`);
  assert.equal(page.url(), `${proxy.url}/docs`);
  await page.getByRole("link", { name: "← Playground" }).click();
  assert.equal((await answer(page)).reachable, true);
});

pageTest("a password in the URL works, and is in no snippet or link", async (page, t) => {
  const proxy = await startPrefixProxy(service.url, "/gridhop", "guest:sesame");
  t.after(proxy.stop);
  await open(page, "puzzle=rook&size=1x4", proxy.url.replace("//", "//guest:sesame@"));
  await click(page, [0, 1]);
  assert.equal(await headline(page), "No route");
  await page.waitForURL(/cells=/);
  assert((await copied(page, "Copy request")).startsWith(`curl '${proxy.url}/route'`));
  assert((await copied(page, "Copy link")).startsWith(`${proxy.url}/#`));
});

pageTest("the page works without what an older Safari lacks", async (page) => {
  await page.addInitScript(() => {
    delete AbortSignal.any;
    delete AbortSignal.timeout;
    delete window.OffscreenCanvas;
  });
  await open(page, "puzzle=knight&size=8x8&heat=on");
  assert.equal(await headline(page), "6 moves");
});

pageTest(
  "a page on another origin reads an answer, an error and the request's id",
  async (page, t) => {
    const site = await startOtherSite();
    t.after(site.stop);
    await page.goto(site.url);
    const call = (to, extraHeaders) =>
      page.evaluate(
        async ([url, body, headers]) => {
          const response = await fetch(url, { method: "POST", headers, body: JSON.stringify(body) });
          return { status: response.status, id: response.headers.get("x-request-id"), body: await response.json() };
        },
        [`${service.url}/knight`, { from: "a1", to }, { "Content-Type": "application/json", ...extraHeaders }],
      );

    const good = await call("h8", { "x-request-id": "from-the-page" });
    assert.deepEqual([good.status, good.id, good.body.moves], [200, "from-the-page", 6]);
    const bad = await call("z9");
    assert.deepEqual([bad.status, bad.body.code], [422, "off_board"]);
    assert(bad.id);
  },
  { provokes: /422/ },
);
