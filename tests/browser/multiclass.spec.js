import { button, drag, drawn, expect, open, panel, pixels, settledLink, test } from "./page.js";
import { linked, placeOf, summaryOf } from "./points.js";

async function confusion(page, scheme) {
  await drawn(page);
  return panel(page, scheme)
    .locator("tbody tr")
    .evaluateAll((rows) =>
      rows.map((row) => [...row.querySelectorAll("td")].map((cell) => Number(cell.textContent))),
    );
}

test("one-vs-rest has C members, and one-vs-one C(C − 1)/2", async ({ page }) => {
  await open(page, "lab=multiclass");
  for (const [classes, pairs] of [
    [3, 3],
    [6, 15],
    [8, 28],
  ]) {
    await page.getByRole("slider", { name: "Classes" }).fill(String(classes));
    await expect(panel(page, "ovr")).toContainText(`C = ${classes} classifiers`);
    await expect(panel(page, "ovo").getByRole("button", { name: /against/ })).toHaveCount(pairs);
    const totals = (await confusion(page, "ovo")).map((row) => row.reduce((a, b) => a + b));
    expect(totals).toEqual(Array(classes).fill(120 / classes));
  }
});

test("pairs of prototypes give each point to the nearest mean", async ({ page }) => {
  // The means are at −3, 0 and 4, so the point at 1.5 of the last class goes to the middle one.
  const points = [
    [-4, 0, 0],
    [-2, 0, 0],
    [0, 1, 1],
    [0, -1, 1],
    [1.5, 0, 2],
    [6.5, 0, 2],
  ];
  await open(page, `lab=multiclass&base=prototype&${linked(points)}`);
  expect(await confusion(page, "ovo")).toEqual([
    [2, 0, 0],
    [0, 2, 0],
    [0, 1, 1],
  ]);
  await expect(panel(page, "ovo")).toContainText("1 of 6 wrong");
  await button(page, "A against B").click();
  expect(await summaryOf(panel(page, "ovo"))).toContain(
    "trained on 4 points, 0 wrong. w = (3, 0), b = 4.5",
  );
  await button(page, "A against the rest").click();
  expect(await summaryOf(panel(page, "ovr"))).toContain(
    "trained on 6 points, 0 wrong. w = (−5, 0), b = −2.5",
  );
});

test("one-vs-rest loses the middle of three classes in a row", async ({ page }) => {
  await open(page, "lab=multiclass");
  await button(page, "Three classes in a row").click();
  await expect(panel(page, "ovr")).toContainText("nobody claims it (40 points)");
  expect((await confusion(page, "ovr"))[1][1]).toBeLessThanOrEqual(20);
  expect(await confusion(page, "ovo")).toEqual([
    [40, 0, 0],
    [0, 40, 0],
    [0, 0, 40],
  ]);
  await button(page, "B against the rest").click();
  await expect(panel(page, "ovr").locator(".plot-message")).toContainText("says “no” everywhere");
});

test("every base classifier tells three clear clouds apart", async ({ page }) => {
  await open(page, "lab=multiclass&classes=3&noise=0.2&size=30");
  for (const base of ["prototype", "perceptron", "logistic", "svm", "maxMargin", "zeroOne"]) {
    await page.getByLabel("Base classifier").selectOption(base);
    expect(await confusion(page, "ovo"), base).toEqual([
      [10, 0, 0],
      [0, 10, 0],
      [0, 0, 10],
    ]);
  }
});

test("a drag moves both pictures, and the whole state survives the link", async ({ page }) => {
  await open(page, "lab=multiclass&base=logistic&size=24");
  const pictures = () => Promise.all(["ovr", "ovo"].map((id) => pixels(panel(page, id))));
  const before = await pictures();
  await drag(page, await placeOf(panel(page, "ovr"), 0), [0, 160]);
  expect((await pictures()).filter((picture) => before.includes(picture))).toEqual([]);
  await button(page, "B against C").click();
  const link = await settledLink(page);
  const after = await pictures();
  await open(page, link);
  expect(await pictures()).toEqual(after);
});

test("odd data is explained", async ({ page }) => {
  await open(page, "lab=multiclass&data=iris&base=maxMargin");
  await expect(panel(page, "ovo")).toContainText(
    "No hard margin exists for versicolor against virginica",
  );
  await open(page, "lab=multiclass&points=-2,0,1;2,0,4");
  await expect(panel(page, "ovr")).toContainText("two classes need only 1 classifier");
  expect(await confusion(page, "ovr")).toEqual([
    [1, 0],
    [0, 1],
  ]);
  await open(page, "lab=multiclass&points=1,1,0;1,1,1;1,1,2");
  await expect(panel(page, "ovo")).toContainText("2 of 3 wrong");
  await open(page, "lab=multiclass&points=1,1,2");
  await expect(panel(page, "ovr")).toContainText("Every point is of class C");
  await open(page, "lab=multiclass&data=blank");
  await expect(panel(page, "ovr")).toContainText("No points yet");
});
