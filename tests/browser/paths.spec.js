import { readFileSync } from "node:fs";
import { load } from "../../dist/hyperplane.js";
import {
  drag,
  drawn,
  expect,
  open,
  panel,
  pixels,
  readout,
  settledLink,
  spot,
  test,
} from "./page.js";

const hp = await load();
const csv = readFileSync(new URL("../../web/data/builtin/diabetes.csv", import.meta.url), "utf8");
const rows = csv
  .trim()
  .split("\n")
  .slice(1)
  .map((line) => line.split(",").map(Number));
const [X, y] = [rows.map((row) => row.slice(0, -1)), rows.map((row) => row.at(-1))];

const cursor = (page, name) => page.getByRole("slider", { name: `${name} cursor` });
const lambdaInLink = async (page, key) =>
  Number(new URLSearchParams(await settledLink(page)).get(key));

async function expectNumbersOf(scope, model) {
  expect(await readout(scope, "non-zero")).toBe(model.nonZeros);
  expect((await readout(scope, "training error")) / model.error).toBeCloseTo(1, 2);
  expect((await readout(scope, "norm ‖w‖₁")) / model.l1Norm).toBeCloseTo(1, 1.9);
}

test("opens on the diabetes paths, with the published least-squares error", async ({ page }) => {
  await open(page);
  await expect(page.getByRole("heading", { level: 2 }).first()).toHaveText("Least squares");
  expect(await readout(panel(page, "plain"), "training error")).toBe(2860);
  expect(await readout(panel(page, "ridge"), "non-zero")).toBe(10);
  expect(await readout(panel(page, "lasso"), "non-zero")).toBeLessThan(7);
  await expect(panel(page, "lasso").getByRole("img").first()).toHaveAccessibleDescription(
    /12 knots; the first features to enter are bmi, ltg, bp, hdl, sex/,
  );
});

for (const [slot, name, penalty] of [
  ["ridge", "Ridge", "l2"],
  ["lasso", "LASSO", "l1"],
]) {
  test(`dragging the ${name} cursor shows the exact fit there, and a reload keeps it`, async ({
    page,
  }) => {
    await open(page);
    const [before, others] = [await pixels(panel(page, slot)), await pixels(panel(page, "plain"))];
    await drag(page, await spot(cursor(page, name)), [45, 0]);
    const lambda = await lambdaInLink(page, slot);
    const model = hp.fit(X, y, { penalty, lambda, standardize: true });
    await expectNumbersOf(panel(page, slot), model);
    const after = await pixels(panel(page, slot));
    expect(after).not.toBe(before);
    expect(await pixels(panel(page, "plain"))).toBe(others);

    await page.reload();
    await drawn(page);
    await expectNumbersOf(panel(page, slot), model);
    expect(await pixels(panel(page, slot))).toBe(after);
  });
}

test("scrubbing asks the worker for nothing", async ({ page }) => {
  await open(page);
  await page.evaluate(() => {
    const { postMessage } = Worker.prototype;
    window.requests = 0;
    Worker.prototype.postMessage = function (message) {
      if (["fitPaths", "validate"].includes(message.name)) window.requests++;
      postMessage.call(this, message);
    };
  });
  await drag(page, await spot(cursor(page, "LASSO")), [90, 0]);
  expect(await page.evaluate(() => window.requests)).toBe(0);
  await page.getByLabel("Standardise features").click();
  await drawn(page);
  expect(await page.evaluate(() => window.requests)).toBe(2);
});

test("the keyboard moves a cursor from no weights to all of them", async ({ page }) => {
  await open(page);
  await cursor(page, "LASSO").press("Home");
  expect(await readout(panel(page, "lasso"), "non-zero")).toBe(0);
  await cursor(page, "LASSO").press("End");
  expect(await readout(panel(page, "lasso"), "non-zero")).toBe(10);
});

test("a typed λ between or beyond the stops is fitted exactly", async ({ page }) => {
  await open(page);
  for (const lambda of [3.217, 1e-9]) {
    await page.getByLabel("Type a value for λ of LASSO").fill(String(lambda));
    await page.keyboard.press("Enter");
    expect(await lambdaInLink(page, "lasso")).toBe(lambda);
    await expectNumbersOf(
      panel(page, "lasso"),
      hp.fit(X, y, { penalty: "l1", lambda, standardize: true }),
    );
  }
});

test("linked cursors keep equal norms, whichever is dragged", async ({ page }) => {
  await open(page, "axis=norm&link=1");
  const norms = () =>
    Promise.all(["ridge", "lasso"].map((slot) => readout(panel(page, slot), "norm ‖w‖₁")));
  const seen = new Set();
  for (const [name, distance] of [
    ["Ridge", 40],
    ["LASSO", -70],
  ]) {
    await drag(page, await spot(cursor(page, name)), [distance, 0]);
    const [ridge, lasso] = await norms();
    expect(ridge).toBe(lasso);
    seen.add(ridge);
  }
  expect(seen.size).toBe(2);
});

test("the minimum has a lower held-out error than the one-s.e. choice, and more weights", async ({
  page,
}) => {
  await open(page);
  const lasso = panel(page, "lasso");
  const [error, count] = [await readout(lasso, "held-out error"), await readout(lasso, "non-zero")];
  await page
    .getByRole("button", { name: /^Minimum/ })
    .last()
    .click();
  expect(await readout(lasso, "held-out error")).toBeLessThan(error);
  expect(await readout(lasso, "non-zero")).toBeGreaterThan(count);
  await page
    .getByRole("button", { name: /^1 s.e./ })
    .last()
    .click();
  expect(await readout(lasso, "held-out error")).toBe(error);
});

test("pointing at a feature lights it in all three panels", async ({ page }) => {
  await open(page);
  const all = () =>
    Promise.all(["plain", "ridge", "lasso"].map((slot) => pixels(panel(page, slot))));
  const before = await all();
  await page.mouse.move(...(await spot(panel(page, "ridge").locator("canvas").nth(1), 0.27, 0.3)));
  await drawn(page);
  for (const [i, picture] of (await all()).entries()) expect(picture).not.toBe(before[i]);
  await page.mouse.move(0, 0);
  await drawn(page);
  expect(await all()).toEqual(before);
});

test("with thousands of features, the LASSO keeps fewer than there are rows and wins", async ({
  page,
}) => {
  await open(page, "data=synthetic&rows=100&features=2000&correlation=0");
  const [plain, lasso] = [panel(page, "plain"), panel(page, "lasso")];
  await expect(plain).toContainText("More weights than rows");
  expect(await readout(plain, "non-zero")).toBe(2000);
  expect(await readout(lasso, "non-zero")).toBeLessThan(100);
  expect(await readout(lasso, "held-out error")).toBeLessThan(
    await readout(plain, "held-out error"),
  );
});

test("a class target gives logistic paths, and the elastic net can stand in", async ({ page }) => {
  await open(page, "data=wine");
  await expect(panel(page, "plain")).toContainText("separates these classes");
  await expect(panel(page, "lasso").getByRole("heading")).toHaveText("Logistic + L1");
  const first = await pixels(panel(page, "lasso"));
  await page.getByLabel("Class against the rest").selectOption({ index: 1 });
  await drawn(page);
  expect(await pixels(panel(page, "lasso"))).not.toBe(first);
  await open(page, "third=elastic&lasso=2");
  await expectNumbersOf(
    panel(page, "lasso"),
    hp.fit(X, y, { penalty: "elastic", lambda: 2, standardize: true }),
  );
});

test("a plot gives its numbers as a table, and itself as a 1920×1080 picture", async ({ page }) => {
  await open(page);
  await page
    .getByRole("button", { name: "Numbers and picture: Least squares weights at the cursor" })
    .click();
  await expect(page.getByRole("dialog").getByRole("row", { name: /bmi/ })).toContainText("24.727");
  const saved = page.waitForEvent("download");
  await page.getByRole("button", { name: "Save as PNG" }).click();
  const png = readFileSync(await (await saved).path());
  expect([png.readUInt32BE(16), png.readUInt32BE(20)]).toEqual([1920, 1080]);
});
