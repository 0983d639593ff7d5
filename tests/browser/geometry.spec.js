import { drag, expect, open, panel, pixels, readout, settledLink, spot, test } from "./page.js";
import { linked, summaryOf, tableOf } from "./points.js";

/** With uncorrelated features, the solution is the point of the ball nearest to the optimum. */
const ROUND = "lab=geometry&correlation=0&optimum=1.2,0.5";

const solutionIn = (page, id) =>
  Promise.all(["w₁", "w₂", "λ"].map((label) => readout(panel(page, id), label)));

test("the disc shrinks both weights and the diamond drops one", async ({ page }) => {
  await open(page, `${ROUND}&theta=0.65`);
  expect(await solutionIn(page, "ridge")).toEqual([0.6, 0.25, 1]);
  expect(await solutionIn(page, "lasso")).toEqual([0.65, 0, 1.1]);
  await page.getByLabel("Radius θ", { exact: true }).fill("1.1");
  await expect.poll(() => solutionIn(page, "lasso")).toEqual([0.9, 0.2, 0.6]);
  await page.getByLabel("Radius θ", { exact: true }).fill("1.5");
  await expect(panel(page, "ridge").locator(".plot-message")).toContainText("inside the ball");
});

test("the trail runs from the origin to the optimum", async ({ page }) => {
  await open(page, ROUND);
  const trail = await tableOf(panel(page, "lasso"));
  expect(trail[0]).toEqual([0, 2.4, 0, 0]);
  expect(trail.at(-1)).toEqual([1.7, 0, 1.2, 0.5]);
});

test("dragging the optimum moves the data and both pictures, and the link keeps it", async ({
  page,
}) => {
  await open(page, "lab=geometry");
  const pictures = () =>
    Promise.all(["ridge", "lasso", "data-plot"].map((id) => pixels(panel(page, id))));
  const before = await pictures();
  const handle = panel(page, "ridge").getByRole("button", { name: /^The least-squares optimum/ });
  await drag(page, await spot(handle), [-160, -110]);
  for (const [k, picture] of (await pictures()).entries()) expect(picture).not.toBe(before[k]);
  const solution = await solutionIn(page, "lasso");
  expect(solution.slice(0, 2)).toEqual([0, 0.65]);
  await open(page, await settledLink(page));
  expect(await solutionIn(page, "lasso")).toEqual(solution);
});

test("p runs to infinity, and below 1 the ball is drawn with a word", async ({ page }) => {
  await open(page, `${ROUND}&view=norm&theta=0.4`);
  const slider = page.getByLabel("Norm p", { exact: true });
  await slider.press("End");
  await expect.poll(() => solutionIn(page, "ball")).toEqual([0.4, 0.4, 1.8]);
  await open(page, await settledLink(page));
  await expect(panel(page, "ball")).toContainText("p = ∞");
  await slider.press("Home");
  await expect(panel(page, "ball").locator(".plot-message")).toContainText("not convex");
});

test("collinear features scatter least squares but not ridge", async ({ page }) => {
  await open(page, "lab=geometry&view=stability&correlation=0.99&lambda=0.1");
  const both = (label) =>
    Promise.all(["plain", "ridge"].map((id) => readout(panel(page, id), label)));
  expect(await both("condition number")).toEqual([199, 19]);
  const [loose, steady] = await both("spread of w₁");
  expect(loose).toBeGreaterThan(5 * steady);
  await page.getByLabel("Correlation", { exact: true }).press("Home");
  await expect.poll(() => both("condition number")).toEqual([1, 1]);
});

test("a smaller ball allows fewer lines, all of them inside it", async ({ page }) => {
  const allowed = [];
  for (const theta of [1, 0.4]) {
    await open(page, `lab=geometry&view=lines&p=1&theta=${theta}`);
    const weights = await tableOf(panel(page, "ball"));
    for (const [w1, w2] of weights) expect(Math.abs(w1) + Math.abs(w2)).toBeLessThan(theta + 1e-4);
    allowed.push(weights.length);
  }
  expect(allowed[1]).toBeGreaterThan(0);
  expect(allowed[0]).toBeGreaterThan(4 * allowed[1]);
});

test("the best allowed line follows edited points", async ({ page }) => {
  await open(page, `lab=geometry&view=lines&theta=0.5&${linked(["-1,-1", "1,7"])}`);
  expect(await summaryOf(page)).toContain("weights (0.4, 0.3)");
});

for (const [fragment, words] of [
  ["view=lines&points=", "No points yet"],
  ["view=lines&points=1,2", "share one x"],
  ["size=2", "collinear"],
  ["view=stability&size=2", "collinear"],
  ["view=norm&data=cars&columns=weight,weight,mpg", "collinear"],
]) {
  test(`${fragment} gets a sentence`, async ({ page }) => {
    await open(page, `lab=geometry&${fragment}`);
    await expect(page.locator(".plot-message").first()).toContainText(words);
    await expect(page.locator("main")).not.toContainText("NaN");
  });
}
