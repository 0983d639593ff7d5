// What the tests of links, saved pages and embeds share.
import { readFileSync } from "node:fs";
import { createServer } from "node:http";
import { test as base, drawn } from "./page.js";

/** `host(pages)` serves those pages and dist/ on a port of their own, which makes a new origin. */
export const test = base.extend({
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from the pattern
  host: async ({}, use) => {
    const servers = [];
    await use(async (pages = {}) => {
      const requests = [];
      const server = createServer(({ url }, response) => {
        requests.push(url);
        const built = /^\/(index|lesson)\.html$/.test(url);
        const body = built
          ? readFileSync(new URL(`../../dist${url}`, import.meta.url))
          : pages[url];
        response.writeHead(200, { "content-type": "text/html; charset=utf-8" }).end(body);
      });
      servers.push(server);
      await new Promise((listening) => server.listen(0, "127.0.0.1", listening));
      return { origin: `http://127.0.0.1:${server.address().port}`, requests };
    });
    for (const server of servers) server.close().closeAllConnections();
  },
});

/** Every picture and word of the lab, once it has stopped changing. */
export async function appearance(scope) {
  await drawn(scope);
  await scope.evaluate(() => new Promise((done) => requestAnimationFrame(() => setTimeout(done))));
  await drawn(scope);
  return scope.locator(".stage").evaluate((stage) => {
    const digest = (text) => [...text].reduce((sum, c) => (31 * sum + c.charCodeAt(0)) | 0, 0);
    const pictures = [...stage.querySelectorAll("canvas")].map((c) => digest(c.toDataURL()));
    return { text: stage.textContent, pictures };
  });
}

export async function openShare(page) {
  await page.getByRole("button", { name: "Share", exact: true }).click();
  return page.getByRole("dialog", { name: "Share this demo" });
}

export const shown = (dialog, label) => dialog.getByLabel(label, { exact: true }).inputValue();

/** Saves the open dialog's demo, and gives the file's address. */
export async function save(page, path) {
  const arriving = page.waitForEvent("download");
  await page.getByRole("button", { name: "Save as one HTML file" }).click();
  await (await arriving).saveAs(path);
  return `file://${path}`;
}
