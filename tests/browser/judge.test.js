// The box for a judge's input and output.

import assert from "node:assert/strict";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";
import { pageTest } from "./support/browser.js";
import { choose, click, copied, open, pressButton, radio, request, shows, textFile } from "./support/playground.js";

const answers = (page, text) => shows(page, "#judge-answer[aria-busy=false]", text);
const rules = (page, text) => shows(page, "#judge-ruling[aria-busy=false]", text);

pageTest("each problem has a sample, and stays when the puzzle's tab changes", async (page) => {
  await open(page);
  await answers(page, /^6\n28\n$/);
  await page.getByLabel("Judge problem").selectOption("bishop");
  await answers(page, /^2 F 1 . . E 8\n0 A 3\nImpossible\n$/);
  await page.getByLabel("Judge problem").selectOption("climb");
  await choose(page, "Bishop");
  assert.equal(await page.getByLabel("Judge problem").inputValue(), "climb");
  await answers(page, /^#1 2\n$/);
});

pageTest("input is taken as a file, UTF-16 or too long to show, and as text", async (page) => {
  await open(page);
  const picker = page.getByLabel("Open a file of input");
  await picker.setInputFiles(textFile("cases.txt", Buffer.from("\ufeff1\r\n8\r\n0 0\r\n7 0\r\n", "utf16le")));
  await answers(page, /^5\n$/);
  await picker.setInputFiles(textFile("cases.txt", Buffer.from(`1 8 0 0 1 2${" ".repeat(300_000)}`)));
  await answers(page, /^1\n$/);
  await page.getByPlaceholder("cases.txt is in use").fill("1\n3\n0 0\n1 1\n");
  await answers(page, /^-1\n$/);
});

pageTest("a file that was edited is read again", async (page, t) => {
  const folder = mkdtempSync(path.join(tmpdir(), "gridhop-"));
  t.after(() => rmSync(folder, { recursive: true }));
  const file = path.join(folder, "input.txt");
  await open(page);
  const picker = page.getByLabel("Open a file of input");
  for (const [goal, moves] of [
    ["7 0", /^5\n$/],
    ["1 2", /^1\n$/],
  ]) {
    writeFileSync(file, `1 8 0 0 ${goal}`);
    await picker.setInputFiles(file);
    await answers(page, moves);
    // A browser reports no change for the file that a picker already holds.
    assert.equal(await picker.inputValue(), "");
  }
});

pageTest("after Back, the output is the input's, and the highlighted tool is the one that acts", async (page) => {
  await open(page, "puzzle=knight&size=8x8");
  await page.getByLabel("Judge problem").selectOption("bishop");
  await page.getByLabel("Judge input").fill("1\nC 3 C 3\n");
  await choose(page, "Goal");
  await choose(page, "PowerShell");
  await page.getByLabel("Paint", { exact: true }).selectOption("Stars");
  await choose(page, "Goal");
  await page.getByRole("link", { name: "API docs" }).click();
  await page.goBack();

  await answers(page, /^0 C 3\n$/);
  assert.equal(await page.getByLabel("Judge input").inputValue(), "1\nC 3 C 3\n");
  assert(await radio(page, "Obstacles").isChecked());
  assert(await radio(page, "curl").isChecked());
  await click(page, [3, 3]);
  assert.equal((await request(page)).grid[3], "...#....");
});

pageTest(
  "bad input shows the service's message, as text, and the lines are numbered",
  async (page) => {
    await open(page);
    await page.getByLabel("Judge input").fill("1\n8\n<b>0</b> 0\n7 7");
    await answers(page, /line 3/);
    await answers(page, "<b>0</b>");
    assert.equal(await page.locator("main b").count(), 0);
    assert.equal(await page.innerText("#judge-input-lines"), "1\n2\n3\n4");

    await page.getByLabel("Judge input").fill("1\n".repeat(99));
    await page.getByLabel("Judge input").evaluate((area) => (area.scrollTop = 500));
    await page.waitForFunction(() => document.getElementById("judge-input-lines").scrollTop === 500);
  },
  { provokes: /400/ },
);

pageTest("an output is judged, typed or from a file", async (page) => {
  await open(page);
  await page.getByLabel("Your output").fill("6\n27\n");
  await rules(page, /^1 of 2 passed. Wrong in case 2: .*28/);
  assert.equal(await page.textContent("#judge-case"), "1\n100\n0 0\n30 50\n");
  await page.getByLabel("Your output").fill("6\n28\n3\n");
  await rules(page, /^2 of 2 passed. But the output has a line too many/);
  await page.getByLabel("Open a file of output").setInputFiles(textFile("cases.txt", Buffer.from("6\r\n28\r\n")));
  await rules(page, /^Accepted: 2 of 2 passed/);
});

pageTest("an input too long to show outlasts reloads, and one too long to keep says so", async (page) => {
  const openPadded = (length) =>
    page.getByLabel("Open a file of input").setInputFiles(textFile("cases.txt", `1 8 0 0 1 2${" ".repeat(length)}`));
  await open(page);
  await openPadded(300_000);
  await page.getByLabel("Your output").fill("1\n");
  await rules(page, /^Accepted/);
  for (let time = 0; time < 2; time++) {
    await page.reload();
    await rules(page, /^Accepted/);
  }
  await Promise.all([page.waitForResponse("**/check"), openPadded(6_000_000)]);
  for (let time = 0; time < 2; time++) {
    await page.reload();
    await page.getByPlaceholder("too long for this browser to keep").waitFor();
    await answers(page, /^$/);
    assert.equal(await page.textContent("#judge-ruling"), "");
  }
});

pageTest("each problem makes a test input, and the visitor's own can be put back", async (page) => {
  await open(page);
  await page.getByLabel("Judge input").fill("1 8 0 0 1 2");
  for (const problem of ["knight", "bishop", "climb"]) {
    await page.getByLabel("Judge problem").selectOption(problem);
    await pressButton(page, "Make a test input");
    await answers(page, /^(.+\n){20}$/);
    assert.match(await page.getByLabel("Judge input").inputValue(), /^20\n/);
    await page.getByLabel("Your output").fill(await page.textContent("#judge-answer"));
    await rules(page, /^Accepted: 20 of 20 passed/);
    await page.reload();
  }
  assert.equal(await copied(page, "Copy input"), await page.getByLabel("Judge input").inputValue());
  await page.getByLabel("Judge problem").selectOption("knight");
  await page.getByLabel("Judge input").fill("1 8 0 0 7 0");
  for (const moves of [/^1\n$/, /^5\n$/]) {
    await pressButton(page, "Put mine back");
    await answers(page, moves);
  }
});

pageTest("an edited test input does not take the place of the visitor's own", async (page) => {
  const input = page.getByLabel("Judge input");
  const makeTestInput = async () => {
    const before = await input.inputValue();
    await pressButton(page, "Make a test input");
    await page.waitForFunction((old) => document.getElementById("judge-input").value !== old, before);
  };
  await open(page);
  await input.fill("1 8 0 0 1 2");
  await makeTestInput();
  const edited = `${await input.inputValue()} `;
  await input.fill(edited);
  await makeTestInput();
  for (const expected of ["1 8 0 0 1 2", edited, "1 8 0 0 1 2"]) {
    await pressButton(page, "Put mine back");
    assert.equal(await input.inputValue(), expected);
  }
  await page.getByLabel("Open a file of input").setInputFiles(textFile("cases.txt", "1 8 0 0 7 0"));
  await answers(page, /^5\n$/);
  await pressButton(page, "Put mine back");
  assert.equal(await input.inputValue(), "1 8 0 0 1 2");
});
