import {
  button,
  cellsOf,
  drag,
  expect,
  numbersOf,
  open,
  panel,
  pixels,
  settledLink,
  spot,
  test,
} from "./page.js";
import { placeOf, summaryOf } from "./points.js";

/** The loss is (w − 1)² + (b − 0.5)². */
const BOWL = "lab=descent&penalty=none&points=-1,-0.5;1,1.5&rules=plain&start=-1,-1.5";

const message = (page) => panel(page, "surface").locator(".plot-message");

test("each step of size ¼ halves the way to the minimum", async ({ page }) => {
  await open(page, `${BOWL}&stepSize=0.25`);
  expect((await numbersOf(page, "minimum")).slice(0, 2)).toEqual([1, 0.5]);
  await button(page, "Rewind").click();
  expect(await numbersOf(page, "plain")).toEqual([-1, -1.5, 8]);
  await button(page, "Step forward").click();
  await button(page, "Step forward").click();
  expect(await numbersOf(page, "plain")).toEqual([0.5, 0, 0.5]);
  await button(page, "Step back").click();
  expect(await numbersOf(page, "plain")).toEqual([0, -0.5, 2]);
});

test("play starts over, pause holds, and playing stops at the end", async ({ page }) => {
  await page.clock.install();
  await open(page, "lab=descent");
  const scrubber = page.getByRole("slider", { name: "Step", exact: true });
  const picture = await pixels(page);
  await button(page, "Play").click();
  await expect.poll(async () => Number(await scrubber.inputValue()) % 100).toBeGreaterThan(0);
  await button(page, "Pause").click();
  const paused = await scrubber.inputValue();
  await page.clock.runFor(1000);
  await expect(scrubber).toHaveValue(paused);
  expect(await pixels(page)).not.toBe(picture);

  await scrubber.fill("98");
  await button(page, "Play").click();
  await expect(scrubber).toHaveValue("100");
  await expect(button(page, "Play")).toBeVisible();
});

test("only the proximal step lands on the LASSO's zero", async ({ page }) => {
  await open(page, "lab=descent");
  await button(page, "Land on an exact zero").click();
  await expect(page.locator("[data-name]")).toHaveText("LASSO");
  const slopes = {};
  for (const key of ["plain", "stochastic", "proximal", "minimum"]) {
    slopes[key] = (await cellsOf(page, key))[0] === "0 exactly";
  }
  expect(slopes).toEqual({ plain: false, stochastic: false, proximal: true, minimum: true });
});

test("a step past the critical size says that it diverged", async ({ page }) => {
  await open(page, `${BOWL}&stepSize=0.99`);
  await expect(message(page)).toHaveCount(0);
  await open(page, `${BOWL}&stepSize=1.01`);
  await expect(message(page)).toContainText(/plain descent .* diverged/);
  expect((await cellsOf(page, "plain"))[2]).toBe("diverged");
  await button(page, "Zigzag").click();
  await expect(message(page)).toHaveCount(0);
  await button(page, "Too large a step").click();
  await expect(message(page)).toContainText("diverged");
});

test("every loss and penalty has a minimum that no method gets below", async ({ page }) => {
  await open(page, "lab=descent&rules=plain,proximal");
  const names = [];
  for (const loss of ["squared", "absolute", "logistic", "hinge", "perceptron"]) {
    await page.getByLabel("Loss", { exact: true }).selectOption(loss);
    for (const penalty of ["none", "l2", "l1", "elastic", "norm"]) {
      await page.getByLabel("Penalty", { exact: true }).selectOption(penalty);
      const lowest = (await numbersOf(page, "minimum"))[2];
      const reached = (await numbersOf(page, "proximal"))[2];
      expect(reached, `${loss} + ${penalty}`).toBeGreaterThanOrEqual(lowest);
      expect(reached, `${loss} + ${penalty}`).toBeLessThan(1.3 * lowest + 1);
      if (penalty === "l2") names.push(await page.locator("[data-name]").innerText());
    }
  }
  expect(names).toEqual(expect.arrayContaining(["Ridge", "Soft-margin SVM", "No common name"]));
});

test("a dragged start and a dragged point survive the link", async ({ page }) => {
  await open(page, "lab=descent&step=7");
  const before = [await numbersOf(page, "plain"), await numbersOf(page, "minimum")];
  await drag(page, await spot(page.getByRole("button", { name: /^The start/ })), [250, -40]);
  expect(await numbersOf(page, "plain")).not.toEqual(before[0]);
  await drag(page, await placeOf(page, 0), [60, -120]);
  expect(await numbersOf(page, "minimum")).not.toEqual(before[1]);
  const link = await settledLink(page);
  const shown = await panel(page, "numbers").innerText();
  await open(page, link);
  expect(await panel(page, "numbers").innerText()).toBe(shown);
});

test("the slice stays under its chord, except for the 0-1 loss", async ({ page }) => {
  await open(page, "lab=descent&view=chord&loss=hinge");
  const picture = await pixels(panel(page, "slice"));
  await page.getByRole("button", { name: /^End A/ }).press("Shift+ArrowUp");
  await expect.poll(() => pixels(panel(page, "slice"))).not.toBe(picture);
  expect(await summaryOf(panel(page, "slice"))).toContain("never rises");
  await page.getByLabel("Loss", { exact: true }).selectOption("zero-one");
  await expect(panel(page, "slice").locator(".plot-message")).toContainText("not convex");
});

for (const [fragment, words] of [
  ["points=", "No points yet"],
  ["view=chord&loss=zero-one&points=", "No points yet"],
  ["penalty=none&points=1,2", "The bottom is flat"],
  ["loss=absolute&penalty=none&points=1,2;1,0", "The bottom is flat"],
  ["loss=hinge&points=1,2,0;2,1,0", "one class"],
  ["loss=logistic&penalty=none&points=1,1,1;-1,-1,0", "no minimum"],
  ["loss=zero-one", "no gradient"],
]) {
  test(`${fragment} gets a sentence`, async ({ page }) => {
    await open(page, `lab=descent&${fragment}`);
    await expect(page.locator(".plot-message", { hasText: words })).toBeVisible();
    await expect(page.locator("main")).not.toContainText("NaN");
  });
}
