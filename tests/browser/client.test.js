// The typed client, which `npm run client` has compiled, against the service.

import assert from "node:assert/strict";
import { execFile } from "node:child_process";
import { test } from "node:test";
import { fileURLToPath } from "node:url";
import { promisify } from "node:util";
import { startService } from "./support/servers.js";

test("the typed client reads a route, a wall, a new puzzle, a batch and an error", async (t) => {
  const service = await startService();
  t.after(service.stop);
  const example = fileURLToPath(new URL("client/dist/example.js", import.meta.url));
  const { stdout } = await promisify(execFile)(process.execPath, [example, service.url]);
  assert.deepEqual(stdout.trimEnd().split("\n"), [
    "knight: 6 moves, 108 routes",
    "climb: difficulty 2, crux at row 2, column 2",
    "puzzle: 5 moves",
    "batch: 2 moves",
    "batch: off_board at /requests/1/bishop/from",
    "error: 422 at /to",
  ]);
});
