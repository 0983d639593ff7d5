import { fileURLToPath } from "node:url";

/** For about this long, the processes of a new profile compete with its first tab. */
export const SETTLING_MS = 600;

const FILES = { "/hyperplane.js": "../../dist/hyperplane.js", "/data.mjs": "data.mjs" };

/**
 * Runs `work(hp, data, input)` in a new tab, with the engine and data.mjs loaded. The tab's
 * requests are answered from disk.
 */
export async function inTab(browser, work, input) {
  const page = await browser.newPage();
  await page.route("**", (route) => {
    const file = FILES[new URL(route.request().url()).pathname];
    if (!file) return route.fulfill({ contentType: "text/html", body: "" });
    return route.fulfill({
      contentType: "text/javascript",
      path: fileURLToPath(new URL(file, import.meta.url)),
    });
  });
  try {
    await page.goto("http://localhost/");
    await page.waitForTimeout(SETTLING_MS);
    return await page.evaluate(`(async () => {
      const hp = await (await import("/hyperplane.js")).load();
      return (${work})(hp, await import("/data.mjs"), ${JSON.stringify(input)});
    })()`);
  } finally {
    await page.close();
  }
}
