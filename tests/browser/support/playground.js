// The playground as a visitor uses it.

import { service } from "./browser.js";

/** Loads the page afresh, even if only the fragment differs from the last. */
export async function open(page, fragment = "", base = service.url) {
  if (page.url() !== "about:blank") await page.goto("about:blank");
  await page.goto(`${base}/#${fragment}`);
  await verdict(page);
}

/** Opens the page in another window of the same browser. */
export async function openWindow(page, fragment = "") {
  const other = await page.context().newPage();
  await open(other, fragment);
  return other;
}

/** Puts a fragment in the address bar of the open page, and returns the notice that it brings, if any. */
export function follow(page, fragment) {
  return page.evaluate(async (hash) => {
    location.hash = hash;
    await new Promise((resolve) => addEventListener("hashchange", resolve, { once: true }));
    return document.getElementById("notice-text").textContent;
  }, fragment);
}

/** The rows of Your puzzles, as text. */
export async function listed(page) {
  await page.click("#open-list");
  const rows = await page.locator("#records .open").allInnerTexts();
  await closeList(page, () => page.keyboard.press("Escape"));
  return rows;
}

/** Closes Your puzzles. The page deletes and saves on the `close` event, which comes later than the press. */
export async function closeList(page, press = () => page.click("#close-list")) {
  const waiting = await page.locator("#list").evaluateHandle((list) => ({
    closed: new Promise((resolve) => list.addEventListener("close", () => resolve(), { once: true })),
  }));
  await press();
  await waiting.evaluate(({ closed }) => closed);
}

/** Opens the row of Your puzzles that has this text, or that is at this place. */
export async function reopen(page, row) {
  await page.click("#open-list");
  const rows = page.locator("#records .open");
  await (typeof row === "number" ? rows.nth(row) : rows.filter({ hasText: row })).click();
}

/** A file to hand to a picker. */
export function textFile(name, content) {
  return { name, mimeType: "text/plain", buffer: Buffer.from(content) };
}

/** The headline and the detail, once they answer the latest edit. */
export async function verdict(page) {
  const texts = await page.waitForFunction(() => {
    const read = (id) => document.getElementById(id).textContent;
    const isSettled = document.getElementById("verdict")?.ariaBusy === "false";
    return isSettled && { headline: read("headline"), detail: read("detail") };
  });
  return texts.jsonValue();
}

export async function headline(page) {
  return (await verdict(page)).headline;
}

export async function detail(page) {
  return (await verdict(page)).detail;
}

/** Waits until an element has some text. */
export function shows(page, selector, hasText) {
  return page.locator(selector, { hasText }).waitFor();
}

/** The JSON on show, once it answers the latest edit. */
export async function answer(page) {
  await verdict(page);
  return JSON.parse(await page.innerText("#json"));
}

/** The body of the curl command on show, once it has the latest edit. */
export async function request(page) {
  await verdict(page);
  return JSON.parse(/-d '(.*)'$/s.exec(await page.innerText("#request"))[1]);
}

/** Picks a mode, a puzzle, a tool or a language. */
export function choose(page, name) {
  return radio(page, name).check();
}

export function radio(page, name) {
  return page.getByRole("radio", { name, exact: true });
}

export function button(page, name) {
  return page.getByRole("button", { name, exact: true });
}

export function pressButton(page, name) {
  return button(page, name).click();
}

export async function enter(page, label, value) {
  const field = page.getByLabel(label, { exact: true });
  await field.fill(String(value));
  await field.blur();
}

export function nextFrame(page) {
  return page.evaluate(() => new Promise(requestAnimationFrame));
}

/** The middle of a square, as `[x, y]` in the viewport. */
export async function pointOf(page, square) {
  await nextFrame(page);
  return page.evaluate(([row, col]) => {
    const [board, squares, rows, cols] = ["board", "squares", "rows", "cols"].map((id) => document.getElementById(id));
    board.scrollIntoView({ block: "nearest" });
    const { x, y } = squares.getBoundingClientRect();
    return [
      x + squares.clientLeft + ((col + 0.5) / cols.value) * squares.clientWidth,
      y + squares.clientTop + ((row + 0.5) / rows.value) * squares.clientHeight,
    ];
  }, square);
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

/** What the caption says of a square under the mouse. */
export async function caption(page, square) {
  await verdict(page);
  await page.mouse.move(...(await pointOf(page, square)));
  await nextFrame(page);
  return page.innerText("#cursor");
}

/** The names of the stylesheet's colours that the canvas has around the middle of a square. */
export async function colorsOn(page, square) {
  return page.evaluate(
    ([x, y]) => {
      const canvas = document.getElementById("canvas");
      const box = canvas.getBoundingClientRect();
      const copy = new OffscreenCanvas(20, 20).getContext("2d");
      copy.drawImage(canvas, Math.round(box.x - x + 10), Math.round(box.y - y + 10));
      const hex = [...copy.getImageData(0, 0, 20, 20).data].map((byte) => byte.toString(16).padStart(2, "0"));
      const pixels = hex.join("").match(/.{8}/g);
      const style = getComputedStyle(canvas);
      const names = [
        "accent",
        "good",
        "bad",
        "muted",
        "goal",
        "star",
        "obstacle",
        "light-square",
        "dark-square",
        "road",
        "water",
        "wall",
      ];
      return names.filter((name) => pixels.includes(`${style.getPropertyValue(`--${name}`).slice(1)}ff`));
    },
    await pointOf(page, square),
  );
}

/** Every text that the canvas writes in a frame. */
export function canvasTexts(page) {
  return page.evaluate(async () => {
    const { prototype } = CanvasRenderingContext2D;
    const { fillText } = prototype;
    const texts = [];
    prototype.fillText = (text) => texts.push(text);
    dispatchEvent(new Event("resize"));
    await new Promise(requestAnimationFrame);
    prototype.fillText = fillText;
    return texts;
  });
}

/** What a copy button puts on the clipboard. */
export async function copied(page, name) {
  await page.context().grantPermissions(["clipboard-read", "clipboard-write"]);
  await verdict(page);
  const pressed = await button(page, name).elementHandle();
  await pressed.click();
  await page.waitForFunction((element) => element.textContent === "Copied", pressed);
  return page.evaluate(() => navigator.clipboard.readText());
}
