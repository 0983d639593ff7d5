import {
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
import { editor, linked, placeOf, summaryOf, tableOf } from "./points.js";

// var(x) = 2 and cov(x, y) = 1.2. All but the last point lie on y = x.
const FIVE = "points=-2,-2;-1,-1;0,0;1,1;2,0";
const message = (page) => panel(page, "data-plot").locator(".plot-message");

test("each model has the equation and errors that hand calculation gives", async ({ page }) => {
  await open(page, `lab=fit&${FIVE}&models=ls,ridge,lasso,lad,own&lambda=2&own=0,1`);
  expect(await cellsOf(page, "ls")).toEqual(["0.6x − 0.4", "0.32", "0.48"]);
  expect((await cellsOf(page, "ridge"))[0]).toBe("0.3x − 0.4");
  expect((await cellsOf(page, "lasso"))[0]).toBe("0.1x − 0.4");
  expect(await cellsOf(page, "lad")).toEqual(["1x + 0", "0.8", "0.4"]);
  expect(await cellsOf(page, "own")).toEqual(["0x + 1", "3", "1.4"]);
  await expect(panel(page, "weights")).toContainText("9.4 times the optimum");
});

test("dragging the outlier moves least squares and leaves LAD alone", async ({ page }) => {
  await open(page, `lab=fit&${FIVE}&models=ls,lad`);
  const picture = await pixels(page);
  await drag(page, await placeOf(page, 4), [0, 120]);
  expect((await numbersOf(page, "ls"))[0]).toBeLessThan(0.2);
  expect((await cellsOf(page, "lad"))[0]).toBe("1x + 0");
  expect(await pixels(page)).not.toBe(picture);
});

test("the student's line moves in both spaces, and survives the link", async ({ page }) => {
  await open(page, "lab=fit");
  const [slope, error] = await numbersOf(page, "own");
  await drag(page, await spot(page.getByRole("button", { name: /^Right end/ })), [0, -150]);
  const [steeper, better] = await numbersOf(page, "own");
  expect(steeper).toBeGreaterThan(slope);
  expect(better).toBeLessThan(error);
  await page.getByRole("button", { name: /^Slope and height/ }).press("Shift+ArrowRight");
  expect((await numbersOf(page, "own"))[0]).toBeGreaterThan(steeper);

  await editor(page).press("Enter");
  const link = await settledLink(page);
  const shown = [await cellsOf(page, "own"), await cellsOf(page, "ls")];
  await open(page, link);
  expect([await cellsOf(page, "own"), await cellsOf(page, "ls")]).toEqual(shown);
});

test("Anscombe's four sets share one line and one error", async ({ page }) => {
  await open(page, "lab=fit");
  for (const numeral of ["I", "II", "III", "IV"]) {
    await page.getByLabel("Data", { exact: true }).selectOption(`Anscombe ${numeral}`);
    const [slope, error] = await numbersOf(page, "ls");
    expect(slope).toBeCloseTo(1, 2);
    expect(error).toBe(1.25);
  }
});

test("a high degree overfits, and a penalty cures it", async ({ page }) => {
  await open(page, "lab=fit");
  await page.getByRole("radio", { name: "Polynomial" }).check();
  await panel(page, "by-degree").waitFor();
  const [[train, held], [, cured]] = [await numbersOf(page, "ls"), await numbersOf(page, "ridge")];
  expect(train).toBe(0);
  expect(held).toBeGreaterThan(5 * cured);
  const curve = (await tableOf(panel(page, "by-degree"))).filter(([name]) => name !== "Ridge");
  const training = curve.map((row) => row[2]).slice(0, 8);
  expect(curve).toHaveLength(15);
  expect(training).toEqual(training.toSorted((a, b) => b - a));

  await page.mouse.click(...(await spot(panel(page, "by-degree").locator("canvas"), 0.3)));
  await expect(panel(page, "scores")).toContainText("3 of 3");
  expect((await numbersOf(page, "ls"))[1]).toBeLessThan(held / 5);
});

test("held-out points are scored but not fitted, and keep their role", async ({ page }) => {
  await open(page, "lab=fit&view=polynomial&degree=2&points=-1,1;0,0;2,4;1,3,1");
  expect((await numbersOf(page, "ls")).slice(0, 2)).toEqual([0, 4]);
  await editor(page).press("n");
  await editor(page).press("Delete");
  await open(page, await settledLink(page));
  const roles = (await tableOf(panel(page, "data-plot"))).map((row) => row[2]);
  expect(roles).toEqual(["training", "training", "held out"]);
});

test("the plane finds the true weights, and turns by mouse and keyboard", async ({ page }) => {
  await open(page, "lab=fit&view=plane&noise=0&size=200");
  expect(await summaryOf(page)).toContain("y = 0.5x₁ − 0.3x₂ + 0.5");
  const view = page.getByRole("button", { name: /^Turn the view/ });
  const picture = await pixels(page);
  await drag(page, await spot(view), [60, 20]);
  await view.press("ArrowRight");
  expect(await settledLink(page)).toContain("turn=65,30");
  expect(await pixels(page)).not.toBe(picture);
});

for (const [view, points, words] of [
  ["line", [], "No points yet"],
  ["line", ["1,2"], "Any line through one point"],
  ["line", ["1,2", "1,3", "1,-4"], "Every x is the same"],
  ["polynomial", [], "No points yet"],
  ["polynomial", ["1,2"], "10 unknowns for 1 value of x"],
  ["polynomial", ["1,2", "1,3", "2,0"], "10 unknowns for 2 values of x"],
  ["polynomial", ["1,2,1"], "Every point is held out"],
]) {
  test(`the ${view} view explains the points [${points.join("; ")}]`, async ({ page }) => {
    await open(page, `lab=fit&view=${view}&models=ls,ridge,lasso,lad,own&${linked(points)}`);
    await expect(message(page)).toContainText(words);
    await expect(page.locator("main")).not.toContainText("NaN");
  });
}
