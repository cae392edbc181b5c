// Each recipe of the manual, run against the service.

import assert from "node:assert/strict";
import { readFile } from "node:fs/promises";
import { test } from "node:test";
import { startService } from "./support/servers.js";

const AsyncFunction = (async () => {}).constructor;
const page = await readFile(new URL("../../docs/recipes.md", import.meta.url), "utf8");
const [introduction, ...recipes] = page.split("\n## ");
const codeOf = (section) => /```js\n(.*?)```/s.exec(section)[1];

for (const recipe of recipes) {
  test(`the recipe prints what its comments say: ${recipe.split("\n")[0]}`, async (t) => {
    const service = await startService();
    t.after(service.stop);
    const code = (codeOf(introduction) + codeOf(recipe)).replaceAll("http://localhost:8080", service.url);
    const printed = [];
    await new AsyncFunction("console", code)({ log: (...values) => printed.push(values.join(" ")) });
    const promised = [...code.matchAll(/; \/\/ (.*)/g)].map((match) => match[1]);
    assert.ok(promised.length > 0);
    assert.deepEqual(printed, promised);
  });
}
