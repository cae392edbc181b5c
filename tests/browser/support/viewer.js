// The spec's viewer as a visitor uses it.

/** Opens a path's POST and runs its example. Returns the status and the URL that the viewer shows. */
export async function execute(page, path) {
  const operation = page.locator(".opblock-post", { has: page.locator(`[data-path="${path}"]`) });
  await operation.locator(".opblock-summary-control").click();
  await operation.getByRole("button", { name: "Execute" }).click();
  const status = await operation.locator(".live-responses-table tbody .response-col_status").innerText();
  return { status, url: await operation.locator(".request-url pre").innerText() };
}
