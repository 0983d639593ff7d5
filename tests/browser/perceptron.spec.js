import { button, drawn, expect, open, panel, pixels, readout, settledLink, test } from "./page.js";
import { linked, tableOf } from "./points.js";

/** Through the origin, the widest margin is 1 and the longest example is 5 long. */
const FOUR = [
  [1, 2, 1],
  [-1, 2, 0],
  [3, 4, 1],
  [-2, -1, 0],
];
const END = "step=1000000";

const shown = (page, label) => drawn(page).then(() => readout(panel(page, "bound"), label));

/** The algorithm as the course states it: w after each mistake, numbered. */
function weightsOf(rows) {
  const trail = [[0, 0, 0]];
  let [w1, w2, b] = [0, 0, 0];
  for (let clean = false; !clean; ) {
    clean = true;
    for (const [x1, x2, name] of rows) {
      const y = name === "B" ? 1 : -1;
      if (y * (w1 * x1 + w2 * x2 + b) > 0) continue;
      [w1, w2, b, clean] = [w1 + y * x1, w2 + y * x2, b + y, false];
      trail.push([trail.length, expect.closeTo(w1, 3), expect.closeTo(w2, 3)]);
    }
  }
  return trail;
}

test("the updates are those of the textbook's algorithm, and within the bound", async ({
  page,
}) => {
  await open(page, `lab=perceptron&${END}`);
  const expected = weightsOf(await tableOf(panel(page, "plane")));
  expect(await tableOf(panel(page, "weights"))).toEqual(expected);
  expect(await shown(page, "Mistakes")).toBe(expected.length - 1);
  expect(await shown(page, "Bound")).toBeGreaterThan(expected.length);
});

test("stepping tells each example, and the bound is (R/γ)²", async ({ page }) => {
  await open(page, `lab=perceptron&bias=0&step=0&${linked(FOUR)}`);
  const story = panel(page, "story");
  expect([await shown(page, "R"), await shown(page, "γ"), await shown(page, "Bound")]).toEqual([
    5, 1, 25,
  ]);
  await button(page, "Step forward").click();
  await expect(story).toContainText("w = (0, 0) + x = (1, 2)");
  const picture = await drawn(page).then(() => pixels(panel(page, "plane")));
  await button(page, "Step forward").click();
  await expect(story).toContainText("scores 3. Wrong, so w = (1, 2) − x = (2, 0)");
  await expect.poll(() => pixels(panel(page, "plane"))).not.toBe(picture);
  await page.getByRole("radio", { name: "Example" }).check();
  await expect(page.locator(".player")).toContainText("Step 2 of 8");
  await button(page, "Step forward").click();
  await expect(story).toContainText("x = (3, 4) has y = +1 and scores 6. Right");
  await page.getByRole("slider", { name: "Step" }).press("End");
  await expect(story).toContainText("It stops after 2 mistakes, at w = (2, 0)");
});

test("playing runs to the end, and stops", async ({ page }) => {
  await open(page, `lab=perceptron&bias=0&step=0&pace=example&${linked(FOUR)}`);
  await button(page, "Play").click();
  await expect(panel(page, "story")).toContainText("A whole pass without a mistake");
  await expect(button(page, "Play")).toBeVisible();
});

test("a narrow margin raises the bound, and shuffling leaves it alone", async ({ page }) => {
  await open(page, `lab=perceptron&${END}`);
  const [wide, few] = [await shown(page, "Bound"), await shown(page, "Mistakes")];
  await button(page, "Narrow the margin").click();
  await expect.poll(() => shown(page, "γ")).toBeCloseTo(0.05, 1);
  const [narrow, many] = [await shown(page, "Bound"), await shown(page, "Mistakes")];
  expect(narrow / wide).toBeGreaterThan(70);
  expect(narrow / wide).toBeLessThan(150);
  expect(many).toBeGreaterThan(few);
  await button(page, "Shuffle").click();
  await expect.poll(() => shown(page, "Mistakes")).not.toBe(many);
  expect(await shown(page, "Bound")).toBe(narrow);

  await button(page, "Step back").click();
  const link = await settledLink(page);
  const [story, picture] = [
    await panel(page, "story").innerText(),
    await pixels(panel(page, "weights")),
  ];
  await open(page, link);
  expect(await panel(page, "story").innerText()).toBe(story);
  expect(await pixels(panel(page, "weights"))).toBe(picture);
});

test("examples of length 1 have R = 1", async ({ page }) => {
  await open(page, `lab=perceptron&${linked(FOUR)}`);
  await page.getByLabel("Scale to length 1").check();
  expect((await tableOf(panel(page, "plane")))[2]).toEqual([0.6, 0.8, "B"]);
  expect([await shown(page, "R"), await shown(page, "Bound")]).toEqual([1, 5]);
});

test("odd data is explained", async ({ page }) => {
  await open(page, "lab=perceptron&data=overlapping");
  await expect(panel(page, "bound")).toContainText("No line separates these classes");
  await open(page, "lab=perceptron&points=1,1,0;1,1,1");
  await expect(panel(page, "bound")).toContainText("Pass 2 starts with the w of pass 1");
  await open(page, "lab=perceptron&unit=1&points=0,0,0;1,1,1");
  await expect(panel(page, "bound")).toContainText("No line through the origin");
  await expect(page.locator("main")).not.toContainText("NaN");
  await open(page, "lab=perceptron&points=1,1,0");
  await expect(panel(page, "plane")).toContainText("Every point is of class A");
  await open(page, "lab=perceptron&data=blank");
  await expect(panel(page, "plane")).toContainText("No points yet");
});
