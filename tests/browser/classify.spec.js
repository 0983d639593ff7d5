import { drag, expect, numbersOf, open, panel, pixels, settledLink, spot, test } from "./page.js";
import { linked, placeOf, summaryOf, tableOf } from "./points.js";

const KINDS = ["prototype", "perceptron", "logistic", "svm", "maxMargin", "zeroOne"];

/** The means are (∓2, 0), and the nearest two points (∓1, 0). */
const SIX = [
  [-1, 0, 0],
  [-3, 2, 0],
  [-2, -2, 0],
  [1, 0, 1],
  [3, -2, 1],
  [2, 2, 1],
];

test("each classifier finds the line that can be worked out by hand", async ({ page }) => {
  await open(page, `lab=classify&lambda=0.25&${linked(SIX)}`);
  expect(await summaryOf(panel(page, "prototype"))).toContain("w = (4, 0), b = 0");
  expect(await summaryOf(panel(page, "perceptron"))).toContain(
    "w = (2, 0), b = 0; clean after 2 updates",
  );
  expect(await summaryOf(panel(page, "maxMargin"))).toContain(
    "w = (1, 0), b = 0; margin 1; 2 support vectors",
  );
  expect(await summaryOf(panel(page, "svm"))).toContain("λ = 0.25, C = 2; 2 support vectors");
  await expect(page.locator(".formula")).toContainText("=0.25");
  expect((await tableOf(panel(page, "losses"))).map(([, margin]) => margin)).toEqual([
    1, 3, 2, 1, 3, 2,
  ]);
  for (const kind of KINDS) expect((await numbersOf(page, kind))[0]).toBe(0);
});

test("logistic regression's margins are those of a minimum, and its losses in base 2", async ({
  page,
}) => {
  await open(page, `lab=classify&lambda=0.25&${linked(SIX)}`);
  await page.getByRole("radio", { name: "Logistic" }).check();
  const rows = await tableOf(panel(page, "losses"));
  for (const [, margin, loss] of rows)
    expect(loss).toBeCloseTo(Math.log2(1 + Math.exp(-margin)), 3);
  // By symmetry b = 0, so the first margin is w₁, and the gradient in w₁ must vanish.
  const pull = rows.reduce(
    (sum, [, margin], i) => sum + Math.abs(SIX[i][0]) / (1 + Math.exp(margin)),
    0,
  );
  expect(pull).toBeCloseTo(2 * 0.25 * rows[0][1], 3);
});

test("all six are refitted while a point is still being dragged", async ({ page }) => {
  await open(page, `lab=classify&${linked(SIX)}`);
  const lines = () => Promise.all(KINDS.map((kind) => summaryOf(panel(page, kind))));
  const [before, picture] = [await lines(), await pixels(panel(page, "zeroOne"))];
  const [x, y] = await placeOf(panel(page, "prototype"), 0);
  await page.mouse.move(x, y);
  await page.mouse.down();
  await page.mouse.move(x + 20, y + 45, { steps: 3 });
  await expect
    .poll(async () => (await lines()).filter((line, k) => line === before[k]))
    .toEqual([]);
  await expect.poll(() => pixels(panel(page, "zeroOne"))).not.toBe(picture);
  await page.mouse.up();
});

test("pointing at a point lights it in the other plots", async ({ page }) => {
  await open(page, `lab=classify&${linked(SIX)}`);
  const losses = panel(page, "losses");
  const plain = await pixels(losses);
  await page.mouse.move(...(await placeOf(panel(page, "svm"), 1)));
  await expect(page.locator(".point-ring")).toHaveCount(6);
  await expect.poll(() => pixels(losses)).not.toBe(plain);
  await page.mouse.move(0, 0);
  await expect(page.locator(".point-ring")).toHaveCount(0);
  await page.mouse.move(...(await spot(losses.locator("canvas"), 0.55, 0.4)));
  await expect(page.locator(".point-ring")).toHaveCount(6);
});

test("a line of one's own is scored, and the whole state survives the link", async ({ page }) => {
  await open(page, `lab=classify&${linked(SIX)}`);
  await page.getByLabel("Overlaid").check();
  await page.getByRole("checkbox", { name: "Your line" }).check();
  await expect(page.locator('[data-row="own"] td').first()).toHaveText("0");
  const plane = panel(page, "plane");
  const [right] = await placeOf(plane, 4);
  for (const name of [/^First handle/, /^Second handle/]) {
    const from = await spot(page.getByRole("button", { name }));
    await drag(page, from, [right - from[0] - 20, 0]);
  }
  expect((await numbersOf(page, "own"))[0]).toBe(2);
  const [table, picture] = [await panel(page, "scores").innerText(), await pixels(plane)];
  await open(page, await settledLink(page));
  expect(await panel(page, "scores").innerText()).toBe(table);
  expect(await pixels(plane)).toBe(picture);
});

test("presets are tested on new points, and tables by cross-validation", async ({ page }) => {
  await open(page, "lab=classify&data=stretched");
  await expect(panel(page, "scores")).toContainText("Held-out (1,000)");
  expect((await numbersOf(page, "prototype"))[1]).toBeGreaterThan(10);
  expect((await numbersOf(page, "svm"))[1]).toBeLessThan(3);
  await open(page, "lab=classify&data=iris");
  await expect(panel(page, "scores")).toContainText("5 folds");
  const [, error] = await numbersOf(page, "svm");
  expect(error).toBeGreaterThan(2);
  expect(error).toBeLessThan(10);
});

test("the prompts' claims hold", async ({ page }) => {
  await open(page, "lab=classify");
  await page.getByRole("button", { name: "Let the classes overlap" }).click();
  await expect(panel(page, "maxMargin")).toContainText("no hard margin exists");
  expect(await summaryOf(panel(page, "perceptron"))).toContain("still wrong");
  const ideal = await numbersOf(page, "zeroOne");
  for (const kind of ["prototype", "logistic", "svm"]) {
    const [training, error] = await numbersOf(page, kind);
    expect(training).toBeGreaterThan(ideal[0]);
    expect(error).toBeLessThan(ideal[1]);
  }

  await page.getByRole("button", { name: "Widen the margin" }).click();
  const lines = async () => (await summaryOf(panel(page, "plane"))).match(/(?<=SVM: )[^;]+/g);
  await expect.poll(async () => new Set(await lines()).size).toBe(2);
  await page.getByLabel("Type a value for Penalty λ").fill("0.01");
  await page.keyboard.press("Enter");
  await expect.poll(async () => new Set(await lines()).size).toBe(1);
});

test("odd data is explained", async ({ page }) => {
  await open(page, "lab=classify&data=blank");
  await expect(panel(page, "plane")).toContainText("No points yet");
  await open(page, `lab=classify&${linked(SIX.slice(3))}`);
  await expect(panel(page, "plane")).toContainText("Every point is of class B");
  await open(page, `lab=classify&penalty=none&${linked(SIX)}`);
  expect(await summaryOf(panel(page, "logistic"))).toContain("separable");

  await open(page, "lab=classify&points=1,1,0;1,1,1");
  await expect(panel(page, "prototype")).toContainText("means coincide");
  await expect(panel(page, "svm")).toContainText("there is no line");
  await expect(panel(page, "maxMargin")).toContainText("no hard margin exists");
  expect((await numbersOf(page, "zeroOne"))[0]).toBe(1);
  await expect(page.locator("main")).not.toContainText("NaN");
});
