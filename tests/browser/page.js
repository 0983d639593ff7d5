// What the browser tests share.
import { readFileSync } from "node:fs";
import { test as base, expect } from "@playwright/test";

export const SITE = new URL("../../dist/index.html", import.meta.url).href;

export const SETTINGS = JSON.parse(
  readFileSync(new URL("../corpus/settings.json", import.meta.url)),
);
export const LABS = Object.keys(SETTINGS.labs);

/** Fails a test in which the page throws or logs an error. */
export const test = base.extend({
  page: async ({ page }, use) => {
    const errors = [];
    page.on("pageerror", (error) => errors.push(error.message));
    page.on("console", (message) => message.type() === "error" && errors.push(message.text()));
    await use(page);
    expect(errors).toEqual([]);
  },
});

export { expect };

export const drawn = (page) => page.locator('main[aria-busy="false"]').waitFor();

/** Loads an address afresh, even if only its fragment is new. */
export async function visit(page, address) {
  await page.goto("about:blank");
  await page.goto(address);
  await drawn(page);
}

/** Loads the page at a fragment such as `lab=fit&degree=3`. */
export const open = (page, fragment = "") => visit(page, `${SITE}#${fragment}`);

export const button = (page, name) => page.getByRole("button", { name, exact: true });

export const panel = (page, id) => page.locator(`[data-panel="${id}"]`);

export const parseShown = (text) => Number.parseFloat(text.replaceAll(",", "").replace("−", "-"));

/** The number beside a readout's label. */
export async function readout(scope, label) {
  return parseShown(await scope.locator(`[data-readout="${label}"] dd`).innerText());
}

/** The cells of one row of the lab's table of models, as text. */
export async function cellsOf(page, key) {
  await drawn(page);
  return page.locator(`[data-row="${key}"] td`).allInnerTexts();
}

export const numbersOf = async (page, key) => (await cellsOf(page, key)).map(parseShown);

export const pixels = (scope) =>
  scope
    .locator("canvas")
    .first()
    .evaluate((canvas) => canvas.toDataURL());

/** A position inside an element, as shares of its width and height. */
export async function spot(locator, across = 0.5, down = 0.5) {
  const { x, y, width, height } = await locator.boundingBox();
  return [x + across * width, y + down * height];
}

export async function drag(page, [x, y], [dx, dy]) {
  await page.mouse.move(x, y);
  await page.mouse.down();
  await page.mouse.move(x + dx, y + dy, { steps: 4 });
  await page.mouse.up();
  await drawn(page);
}

/** The fragment, once the page has had its pause between writes. */
export async function settledLink(page) {
  await drawn(page);
  return page.evaluate(
    () => new Promise((done) => setTimeout(() => done(location.hash.slice(1)), 200)),
  );
}
