import {
  button,
  drag,
  drawn,
  expect,
  open,
  panel,
  parseShown,
  pixels,
  settledLink,
  spot,
  test,
} from "./page.js";
import { tableOf } from "./points.js";

test.use({ contextOptions: { reducedMotion: "reduce" } });

const verdict = (page, id) => panel(page, id).locator(".panel-aside");

async function scores(page) {
  await drawn(page);
  return (await page.locator("td.score").allInnerTexts()).map(parseShown);
}

const weights = (page) =>
  panel(page, "weights")
    .getByRole("textbox")
    .evaluateAll((inputs) => inputs.map((input) => Number(input.value)));

async function type(page, name, value) {
  await page.getByLabel(`Type a value for ${name}`, { exact: true }).fill(value);
  await page.keyboard.press("Enter");
}

test("XOR defeats a line, and the textbook's weights solve it", async ({ page }) => {
  await open(page, "lab=lift");
  await expect(verdict(page, "line")).toHaveText("1 mistake");
  await expect(verdict(page, "curve")).toHaveText("no mistakes");
  expect(await weights(page)).toEqual([-1, -1, 2, 0.5]);
  expect(await scores(page)).toEqual([0.5, -0.5, -0.5, 0.5]);
  expect((await tableOf(panel(page, "space"))).map(([, , height]) => height)).toEqual([0, 0, 0, 1]);
  await page.getByRole("checkbox", { name: "x₁x₂" }).uncheck();
  await expect(verdict(page, "curve")).toHaveText("1 mistake");
});

test("weights can be typed, and a click fits the widest margin", async ({ page }) => {
  await open(page, "lab=lift");
  await type(page, "b", "-0.5");
  expect(await scores(page)).toEqual([-0.5, -1.5, -1.5, -0.5]);
  await expect(verdict(page, "curve")).toHaveText("2 mistakes");
  await button(page, "Fit the weights").click();
  expect(await scores(page)).toEqual([1, -1, -1, 1]);
  expect(await weights(page)).toEqual([-2, -2, 4, 1]);
  await button(page, "Lower the bias").click();
  expect(await scores(page)).toEqual([0.3, -0.7, -0.7, 0.3]);
});

test("circles need the squares, and noisy XOR the product", async ({ page }) => {
  const mistakes = async () =>
    drawn(page).then(async () => parseShown(await verdict(page, "curve").innerText()) || 0);
  await open(page, "lab=lift");
  await type(page, "b", "7");
  await page.getByLabel("Data", { exact: true }).selectOption("xor");
  expect(await mistakes()).toBeLessThanOrEqual(1);
  await page.getByLabel("Data", { exact: true }).selectOption("circles");
  expect(await mistakes()).toBeGreaterThan(15);
  for (const name of ["x₁²", "x₂²"]) await page.getByRole("checkbox", { name }).check();
  expect(await mistakes()).toBe(0);
  await open(page, "lab=lift&data=xor&terms=x1x1,x2x2");
  expect(await mistakes()).toBeGreaterThan(15);
});

test("the view turns, and the whole state survives the link", async ({ page }) => {
  await open(page, "lab=lift&data=circles&terms=x1x1,x2x2");
  const pictures = () => Promise.all(["space", "curve"].map((id) => pixels(panel(page, id))));
  const before = await pictures();
  await drag(page, await spot(panel(page, "space")), [60, 20]);
  await type(page, "w₁", "0.5");
  const link = await settledLink(page);
  const after = await pictures();
  expect(after.filter((picture) => before.includes(picture))).toEqual([]);
  await open(page, link);
  expect(await pictures()).toEqual(after);
});

test.describe("with motion", () => {
  test.use({ contextOptions: { reducedMotion: "no-preference" } });

  test("the points rise until the picture is the usual one", async ({ page }) => {
    await open(page, "lab=lift");
    const risen = await pixels(panel(page, "space"));
    await open(page, "lab=lift&terms=");
    await page.getByRole("checkbox", { name: "x₁x₂" }).check();
    await drawn(page);
    expect(await pixels(panel(page, "space"))).toBe(risen);
  });
});

test("odd data is explained", async ({ page }) => {
  await open(page, "lab=lift&points=1,1,0;1,1,1;0,0,0");
  await expect(panel(page, "weights")).toContainText("They overlap");
  await expect(verdict(page, "line")).toHaveText("1 mistake");
  await expect(page.locator("main")).not.toContainText("NaN");
  await open(page, "lab=lift&points=1,1,1");
  await expect(panel(page, "line")).toContainText("Every point is of class B");
  await open(page, "lab=lift&data=blank&weights=1,1,1,1");
  await expect(panel(page, "line")).toContainText("No points yet");
});
