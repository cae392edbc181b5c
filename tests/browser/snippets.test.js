// The request as code to copy.

import assert from "node:assert/strict";
import { execFileSync, spawnSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";
import { pageTest } from "./support/browser.js";
import { answer, choose, copied, open, pressButton, shows, textFile } from "./support/playground.js";

const hasPowerShell = !spawnSync("pwsh", ["-Version"]).error;

async function snippet(page, language) {
  await choose(page, language);
  return copied(page, "Copy request");
}

const run = (program, ...args) => execFileSync(program, args, { env: { PATH: process.env.PATH }, stdio: "pipe" });

pageTest("the curl command and the fetch call give the answer on show", async (page) => {
  await open(page);
  const shown = await answer(page);
  assert.deepEqual(JSON.parse(await copied(page, "Copy JSON")), shown);
  assert.deepEqual(JSON.parse(run("sh", "-c", await snippet(page, "curl"))), shown);
  const code = `${await snippet(page, "JavaScript")}\nexport default answer;`;
  assert.deepEqual((await import(`data:text/javascript,${encodeURIComponent(code)}`)).default, shown);
});

pageTest("the PowerShell command gives the answer on show", async (page, t) => {
  await open(page);
  const command = await snippet(page, "PowerShell");
  assert.match(command, /^Invoke-RestMethod '.*\/route' -Method Post/);
  if (!hasPowerShell) return t.skip("no pwsh on PATH to run it");
  const printed = run("pwsh", "-NoProfile", "-Command", `${command} | ConvertTo-Json -Depth 5`);
  assert.deepEqual(JSON.parse(printed), await answer(page));
});

pageTest("the picture's URL gives the picture, of an answer or of a game", async (page) => {
  for (const [fragment, title] of [
    ["puzzle=knight", /14 moves/],
    ["puzzle=climb", /difficulty 3/],
    ["puzzle=knight&size=8x8&moves=6x1", /<svg/],
  ]) {
    await open(page, fragment);
    const response = await fetch(await snippet(page, "Picture URL"));
    assert.match(response.headers.get("content-type"), /^image\/svg\+xml/);
    assert.match(await response.text(), title);
  }
});

pageTest("a puzzle too large for a URL gets a command for its picture", async (page) => {
  await open(page, "puzzle=knight&size=100x100");
  await pressButton(page, "Scatter");
  assert.match(await snippet(page, "Picture URL"), /too large for a URL.*\ncurl '.*\/draw\/route' -o picture.svg -d /s);
});

/** A map whose tiles have no runs, so that no form of it is short. */
async function openLargeMap(page, side) {
  const row = (shift) => Array.from({ length: side }, (_, col) => (col + shift) % 40).join();
  await open(page, "puzzle=terrain");
  await page
    .getByLabel("Open a map")
    .setInputFiles(textFile("level.csv", Array.from({ length: side }, (_, shift) => row(shift)).join("\n")));
  await shows(page, "#headline", `Cost ${(2 * side - 2).toLocaleString("en")}`);
}

pageTest("the commands for a 512×512 map run", async (page, t) => {
  const cwd = mkdtempSync(path.join(tmpdir(), "gridhop-"));
  t.after(() => rmSync(cwd, { recursive: true }));
  const paste = (input, program, ...args) =>
    execFileSync(program, args, { input, cwd, env: { PATH: process.env.PATH }, stdio: "pipe" });
  await openLargeMap(page, 512);
  assert.equal(JSON.parse(paste(await snippet(page, "curl"), "sh")).cost, 1022);
  paste(await snippet(page, "Picture URL"), "sh");
  assert.match(readFileSync(path.join(cwd, "picture.svg"), "utf8"), /<svg/);
});

pageTest("a map too large for a link says so, and outlasts a reload", async (page) => {
  await openLargeMap(page, 900);
  await pressButton(page, "Copy link");
  await shows(page, "#share", "Too large for a link");
  await page.waitForURL(/#$/);
  await page.reload();
  await shows(page, "#headline", "Cost 1,798");
});

pageTest("copying works without the clipboard API, as on a plain HTTP host", async (page) => {
  await page.addInitScript(() => delete Clipboard.prototype.writeText);
  await open(page);
  assert.match(await copied(page, "Copy request"), /^curl /);
});
