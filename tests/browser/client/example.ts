// A typed client. `gridhop.d.ts` is made from openapi.yaml by openapi-typescript.

import createClient from "openapi-fetch";
import type { components, paths } from "./gridhop.js";

const gridhop = createClient<paths>({ baseUrl: process.argv[2] ?? "http://127.0.0.1:8080" });

// A knight's route.
const knight = await gridhop.POST("/knight", { body: { from: "a1", to: [0, 7], count_routes: true } });
if (knight.error) throw new Error(knight.error.detail);
console.log(`knight: ${knight.data.moves} moves, ${knight.data.route_count} routes`);

// A wall. What may not apply is null, and the compiler insists on the check.
const climb = await gridhop.POST("/climb", { body: { grid: ["0013", "0000", "2110"] } });
if (climb.error) throw new Error(climb.error.detail);
if (climb.data.crux) {
  const [row, col] = climb.data.crux.from;
  console.log(`climb: difficulty ${climb.data.difficulty}, crux at row ${row}, column ${col}`);
}

// A new puzzle is a request as it is.
const made = await gridhop.POST("/route/generate", { body: { piece: "rook", moves: 5 } });
if (made.error) throw new Error(made.error.detail);
const solved = await gridhop.POST("/route", { body: made.data.puzzle });
console.log(`puzzle: ${solved.data?.moves} moves`);

// A batch. A bad entry gets an error in its place, and the rest are answered.
const batch = await gridhop.POST("/batch", {
  body: { requests: [{ bishop: { from: "f1", to: "e8" } }, { bishop: { from: "z9", to: "a1" } }] },
});
if (batch.error) throw new Error(batch.error.detail);
for (const result of batch.data.results) {
  if (result.bishop) console.log(`batch: ${result.bishop.moves} moves`);
  if (result.error) console.log(`batch: ${result.error.code} at ${result.error.pointer}`);
}

// An error. Branch on `code`, and show `detail`.
const outside: components["schemas"]["Square"] = [8, 0];
const { error } = await gridhop.POST("/knight", { body: { size: 8, from: [0, 0], to: outside } });
if (error?.code === "off_board") console.log(`error: ${error.status} at ${error.pointer}`);

// @ts-expect-error A square is a pair.
[8, 0, 0] satisfies components["schemas"]["Square"];
