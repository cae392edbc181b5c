// The spec's viewer as a visitor uses it.

async function open(page, path) {
  const operation = page.locator(".opblock-post", { has: page.locator(`[data-path="${path}"]`) });
  await operation.locator(".opblock-summary-control").click();
  return operation;
}

/** Opens a path's POST and runs its example. Returns the status and the URL that the viewer shows. */
export async function execute(page, path) {
  const operation = await open(page, path);
  await operation.getByRole("button", { name: "Execute" }).click();
  const status = await operation.locator(".live-responses-table tbody .response-col_status").innerText();
  return { status, url: await operation.locator(".request-url pre").innerText() };
}

/** Types a request for a knight's picture as text, and runs it. Returns the picture's element. */
export async function drawAsText(page, request) {
  const operation = await open(page, "/draw/knight");
  await operation.locator("textarea").fill(JSON.stringify(request));
  await operation.locator("[data-param-name=format] select").selectOption("ascii");
  await operation.getByRole("button", { name: "Execute" }).click();
  const picture = operation.locator(".live-responses-table .highlight-code code", { hasText: "Knight from" });
  await picture.waitFor();
  return picture;
}

/** Runs in the page. Lists each visible text whose contrast, as WCAG defines it, is under 4.5 to 1. */
export function faintTexts() {
  const paint = (color, below) => {
    const [red, green, blue, alpha = 1] = color.match(/[\d.]+/g).map(Number);
    return [red, green, blue].map((value, index) => value * alpha + below[index] * (1 - alpha));
  };
  const background = (element) =>
    element ? paint(getComputedStyle(element).backgroundColor, background(element.parentElement)) : [255, 255, 255];
  const luminance = (color) => {
    const linear = (value) => (value <= 0.04045 ? value / 12.92 : ((value + 0.055) / 1.055) ** 2.4);
    const [red, green, blue] = color.map((value) => linear(value / 255));
    return 0.2126 * red + 0.7152 * green + 0.0722 * blue;
  };
  const isFaint = (element) => {
    const behind = background(element);
    const both = [paint(getComputedStyle(element).color, behind), behind].map((color) => luminance(color) + 0.05);
    return Math.max(...both) / Math.min(...both) < 4.5;
  };
  const hasText = (element) => [...element.childNodes].some((node) => node.nodeName === "#text" && node.data.trim());
  return [...document.querySelectorAll("body *")]
    .filter((element) => hasText(element) && element.checkVisibility() && isFaint(element))
    .map((element) => `${element.className}: ${element.textContent}`);
}
