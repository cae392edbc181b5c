// The playground as a visitor uses it.

import { service } from "./browser.js";

export async function open(page, fragment = "", base = service.url) {
  await page.goto(`${base}/#${fragment}`);
  await verdict(page);
}

/** The headline and the detail, once they answer the latest edit. */
export async function verdict(page) {
  const settled = page.locator("#verdict[aria-busy=false]");
  return { headline: await settled.locator("#headline").innerText(), detail: await page.innerText("#detail") };
}

export async function headline(page) {
  return (await verdict(page)).headline;
}

/** The JSON on show, once it answers the latest edit. */
export async function answer(page) {
  await verdict(page);
  return JSON.parse(await page.innerText("#json"));
}

/** Picks a puzzle or a tool. */
export function choose(page, name) {
  return page.getByRole("radio", { name, exact: true }).check();
}

export function pressButton(page, name) {
  return page.getByRole("button", { name, exact: true }).click();
}

export async function enter(page, label, value) {
  const field = page.getByLabel(label, { exact: true });
  await field.fill(String(value));
  await field.blur();
}

/** The middle of a square, as `[x, y]` in the viewport. */
export async function pointOf(page, [row, col]) {
  // The canvas takes a new shape with the next frame.
  await page.evaluate(() => new Promise(requestAnimationFrame));
  await page.locator("#board").scrollIntoViewIfNeeded();
  const { x, y, width, height } = await page.locator("#board").boundingBox();
  const [rows, cols] = [await page.inputValue("#rows"), await page.inputValue("#cols")];
  return [x + ((col + 0.5) / cols) * width, y + ((row + 0.5) / rows) * height];
}

export async function click(page, ...squares) {
  for (const square of squares) await page.mouse.click(...(await pointOf(page, square)));
}

export async function drag(page, from, to, steps = 1) {
  await page.mouse.move(...(await pointOf(page, from)));
  await page.mouse.down();
  await page.mouse.move(...(await pointOf(page, to)), { steps });
  await page.mouse.up();
}

/** What a copy button puts on the clipboard. */
export async function copied(page, button) {
  await page.context().grantPermissions(["clipboard-read", "clipboard-write"]);
  await verdict(page);
  const pressed = await page.getByRole("button", { name: button }).elementHandle();
  await pressed.click();
  await page.waitForFunction((element) => element.textContent === "Copied", pressed);
  return page.evaluate(() => navigator.clipboard.readText());
}
