// What the page does when the browser or the worker lets it down.
import { drawn, expect, open, panel, readout, SITE, settledLink, spot, test } from "./page.js";

/** Has the next request to the worker answered by `sabotage` in its place. */
const sabotageNextJob = (page, sabotage) =>
  page.evaluate(`{
    const { postMessage } = Worker.prototype;
    Worker.prototype.postMessage = function () {
      Worker.prototype.postMessage = postMessage;
      (${sabotage})(this);
    };
  }`);

test("a browser without WASM SIMD gets a sentence", async ({ page }) => {
  await page.addInitScript(() => {
    WebAssembly.validate = () => false;
  });
  await page.goto(SITE);
  await expect(page.getByRole("alert")).toContainText("needs WebAssembly with SIMD");
});

test("a worker that dies is reported and replaced, and the state is kept", async ({ page }) => {
  await open(page, "data=cars&lasso=0.5");
  await sabotageNextJob(page, (worker) =>
    worker.dispatchEvent(new ErrorEvent("error", { message: "out of memory" })),
  );
  await page.getByLabel("Standardise features").click();
  await expect(page.getByRole("alert")).toContainText("out of memory");
  expect(await settledLink(page)).toContain("data=cars");
  await page.getByRole("button", { name: "Run again" }).click();
  await drawn(page);
  expect(await readout(panel(page, "ridge"), "non-zero")).toBe(8);
});

test("a long fit shows progress and can be cancelled", async ({ page }) => {
  await open(page);
  await sabotageNextJob(page, () => {});
  await page.getByLabel("Data", { exact: true }).selectOption("cars");
  await expect(page.getByRole("progressbar")).toBeVisible();
  await page.getByRole("button", { name: "Cancel" }).click();
  await expect(page.getByRole("alert")).toContainText("Cancelled");
  await page.getByRole("button", { name: "Run again" }).click();
  await drawn(page);
  expect(await readout(panel(page, "ridge"), "non-zero")).toBe(8);
});

test("a dragged point follows the pointer while its fit is still out", async ({ page }) => {
  await open(page, "lab=fit");
  const [x, y] = await spot(page.locator(".point-editor"), 0.3, 0.15);
  await page.mouse.move(x, y);
  await page.mouse.down();
  await drawn(page);
  await page.evaluate(() => {
    Worker.prototype.postMessage = () => {};
  });
  await page.mouse.move(x + 80, y + 30);
  await expect
    .poll(async () => (await spot(page.locator(".point-ring")))[0])
    .toBeCloseTo(x + 80, -1);
  await expect(page.locator("main")).toHaveAttribute("aria-busy", "true");
});

test("a worker that cannot start is reported", async ({ page }) => {
  await page.addInitScript(() => {
    const { createObjectURL } = URL;
    URL.createObjectURL = () => createObjectURL(new Blob(["throw new Error('no room')"]));
  });
  page.removeAllListeners("pageerror");
  await page.goto(SITE);
  await expect(page.getByRole("alert")).toContainText("no room");
});

test("a newer request overtakes one that does not finish", async ({ page }) => {
  await open(page);
  await sabotageNextJob(page, () => {});
  await page.getByLabel("Data", { exact: true }).selectOption("cars");
  await page.getByLabel("Data", { exact: true }).selectOption("synthetic");
  await drawn(page);
  expect(await readout(panel(page, "ridge"), "non-zero")).toBe(12);
});
