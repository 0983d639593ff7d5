import { readFile, rm, writeFile } from "node:fs/promises";
import Papa from "papaparse";
import { workbook } from "../unit/workbook.js";
import { drawn, expect, open, panel, parseShown, readout, settledLink, test } from "./page.js";

// Exactly rent = 100 + 12.5 · size + 300 in Oslo, so that least squares has a known answer.
const FLATS = Array.from({ length: 30 }, (_, i) => {
  const [town, size] = [i % 3 ? "Bern" : "Oslo", 30.5 + ((i * 7) % 90)];
  return [i + 1, town, size, 100 + 12.5 * size + (town === "Oslo" ? 300 : 0)];
});
const german = new Intl.NumberFormat("de");
const UNTIDY = [
  "Flats in spring;;;",
  "",
  "id;town;size;rent",
  ...FLATS.map((row) =>
    row.map((cell) => (typeof cell === "number" ? german.format(cell) : cell)).join(";"),
  ),
  "31;Bern;4o,5;900",
].join("\r\n");
const PLAIN = Papa.unparse([["id", "town", "size", "rent"], ...FLATS]);

const asFile = (name, content) => ({ name, mimeType: "text/plain", buffer: Buffer.from(content) });
const button = (page, name) => page.getByRole("button", { name });
const data = (page) => page.getByLabel("Data", { exact: true }).locator("option:checked");
const featureNames = (page) => panel(page, "coefficients").locator("tbody th");

async function choose(page, name, content) {
  await page.getByLabel("Open data").setInputFiles(asFile(name, content));
  await expect(data(page)).toHaveText(name);
  await drawn(page);
}

async function downloaded(page, action) {
  const [download] = await Promise.all([page.waitForEvent("download"), action()]);
  return readFile(await download.path(), "utf8");
}

async function downloadedRows(page, action) {
  return Papa.parse(await downloaded(page, action), { header: true, skipEmptyLines: true }).data;
}

const save = (page, name) => () => page.getByRole("button", { name, exact: true }).click();

test("from a semicolon file with a title row to a downloaded coefficient table", async ({
  page,
}) => {
  await open(page, "lab=paths&model=plain");
  await choose(page, "flats.csv", UNTIDY);
  await expect(page.getByText("“4o,5” in row 34 is not a number")).toBeVisible();
  await expect(page.locator(".table-use p")).toHaveText(/30 rows, 1 left out\s*for missing size/);
  await expect(panel(page, "coefficients").getByRole("row", { name: /^size/ })).toContainText(
    "12.5",
  );

  const rows = await downloadedRows(page, save(page, "Coefficients"));
  expect(rows.map(({ feature }) => feature)).toEqual(["(bias)", "town: Oslo", "size"]);
  expect(rows.map(({ weight }) => Number(weight))).toEqual(
    [100, 300, 12.5].map((value) => expect.closeTo(value, 8)),
  );
  const predictions = await downloadedRows(page, save(page, "Predictions"));
  expect(Number(predictions[4]["held-out prediction"])).toBeCloseTo(FLATS[4][3], 8);
  expect(predictions[30]).toMatchObject({ row: "31", "predicted rent": "" });
  const paths = await downloadedRows(page, save(page, "Paths"));
  expect(new Set(paths.map(({ model }) => model))).toEqual(
    new Set(["Least squares", "Ridge", "LASSO"]),
  );
  expect(Number(paths[0].size)).toBeCloseTo(12.5, 8);
});

test("the preview picks the features and the kinds, and nothing changes until it is accepted", async ({
  page,
}) => {
  await open(page, "lab=paths&data=cars");
  await button(page, "Columns").click();
  await expect(page.getByRole("dialog")).toContainText(
    "392 rows, 14 left out for missing mpg (8) and horsepower (6)",
  );
  await page.getByLabel("Feature: weight").uncheck();
  await button(page, "Cancel").click();
  await expect(featureNames(page)).toHaveCount(8);

  await button(page, "Columns").click();
  await page.getByLabel("Feature: horsepower").uncheck();
  await page.getByLabel("Kind of cylinders").selectOption("category");
  await expect(page.getByRole("dialog")).toContainText("10 weights, from 398 rows");
  await button(page, "Use these columns").click();
  await expect(button(page, "Columns")).toBeFocused();
  await open(page, await settledLink(page));
  expect(await featureNames(page).allInnerTexts()).toContain("cylinders: 6");
  await expect(featureNames(page)).toHaveCount(10);
});

test("a long list of columns scrolls inside its dialog, on a phone too", async ({ page }) => {
  await open(page, "lab=paths&data=wine");
  await button(page, "Columns").click();
  const list = page.getByRole("dialog").locator(".table-scroll");
  await page.setViewportSize({ width: 360, height: 500 });
  await list.hover();
  await page.mouse.wheel(0, 1000);
  await expect(page.getByLabel("Target: cultivar")).toBeInViewport();
});

test("a failed load names the cause and changes nothing", async ({ page }) => {
  await open(page, "lab=paths");
  await choose(page, "flats.csv", PLAIN);
  await page.getByLabel("Target", { exact: true }).selectOption("size");
  await expect(featureNames(page)).toContainText(["rent"]);
  await drawn(page);
  const before = await panel(page, "coefficients").innerText();
  await page
    .getByLabel("Open data")
    .setInputFiles(asFile("old.csv", Buffer.from("a,b\nZürich,1\n", "latin1")));
  await expect(page.getByRole("alert")).toHaveText(/“old.csv” was not opened.*CSV UTF-8/);
  await expect(data(page)).toHaveText("flats.csv");
  expect(await panel(page, "coefficients").innerText()).toBe(before);
});

test("a table outlives its file on the disk", async ({ page }, info) => {
  const path = info.outputPath("flats.csv");
  await writeFile(path, PLAIN);
  await open(page, "lab=paths");
  await page.getByLabel("Open data").setInputFiles(path);
  await expect(data(page)).toHaveText("flats.csv");
  await rm(path);
  await button(page, "Columns").click();
  await page.getByLabel("Kind of id").selectOption("category");
  await expect(page.getByRole("row", { name: /^id/ })).toContainText("and 25 more");
});

test("a file opens in the lab that is showing", async ({ page }) => {
  await open(page, "lab=fit");
  await choose(page, "flats.csv", PLAIN);
  await page.locator(".more summary").click();
  await expect(page.getByLabel("Across")).toHaveValue("size");
  await expect(page.getByLabel("Up", { exact: true })).toHaveValue("rent");
});

test("a table can be pasted or dropped", async ({ page }) => {
  await open(page, "lab=paths");
  await page.evaluate((text) => {
    const clipboardData = new DataTransfer();
    clipboardData.setData("text/plain", text.replaceAll(",", "\t"));
    document.body.dispatchEvent(new ClipboardEvent("paste", { clipboardData, bubbles: true }));
  }, PLAIN);
  await expect(data(page)).toHaveText("Pasted table");

  const dataTransfer = await page.evaluateHandle((text) => {
    const transfer = new DataTransfer();
    transfer.items.add(new File([text], "dropped.csv"));
    return transfer;
  }, PLAIN);
  await page.dispatchEvent("main", "dragenter", { dataTransfer });
  await expect(page.getByText("Drop a table")).toBeVisible();
  await page.dispatchEvent("main", "drop", { dataTransfer });
  await expect(data(page)).toHaveText("dropped.csv");
  await expect(page.getByText("Drop a table")).toBeHidden();
});

test("a workbook's other sheet can be picked", async ({ page }) => {
  await open(page, "lab=paths");
  const Costs = [["area", "cost"], ...FLATS.map((row) => row.slice(2))];
  await choose(
    page,
    "flats.xlsx",
    workbook({ Flats: [["id", "town", "size", "rent"], ...FLATS], Costs }),
  );
  await button(page, "Columns").click();
  await page.getByLabel("Sheet").selectOption("Costs");
  await expect(page.getByLabel("Target: cost")).toBeChecked();
  await button(page, "Use these columns").click();
  await expect(featureNames(page)).toHaveText(["area"]);
});

test("a second file gets predictions, or the reason for none", async ({ page }) => {
  await open(page, "lab=paths&model=plain");
  await choose(page, "flats.csv", PLAIN);
  await expect(featureNames(page)).toHaveCount(2);
  const predict = (text) =>
    page.getByLabel("Predict another file").setInputFiles(asFile("new.csv", text));
  const rows = await downloadedRows(page, () =>
    predict("key;Size;town\n007;10,5;Oslo\n008;20;Lima\n009;;Bern\n"),
  );
  expect(rows[0].key).toBe("007");
  expect(Number(rows[0]["predicted rent"])).toBeCloseTo(531.25, 8);
  expect(rows.map((row) => row["why not predicted"])).toEqual([
    "",
    "the model has never seen “Lima” in “town”",
    "no value for “size”",
  ]);
  await predict("town,floor\nOslo,1\n");
  await expect(page.getByRole("alert")).toContainText("no column named “size”");
});

test("names stay text in the page, the CSV and the script", async ({ page }) => {
  await open(page, "lab=paths");
  await choose(page, "odd.csv", PLAIN.replace("town,size", "<b>town</b>,=1+1"));
  await expect(featureNames(page)).toHaveText(["=1+1", "<b>town</b>: Oslo"]);
  expect((await downloadedRows(page, save(page, "Coefficients")))[2].feature).toBe("'=1+1");
  await button(page, "Python").click();
  const script = await downloaded(page, save(page, "Download the script"));
  expect(script).toContain('pd.read_csv("odd.csv"');
  expect(script).toContain('features = ["<b>town</b>", "=1+1"]');
});

test("the coefficients sort, and the held-out plots agree with cross-validation", async ({
  page,
}) => {
  await open(page, "lab=paths&data=diabetes&model=plain");
  await expect(featureNames(page).first()).toHaveText("tc");
  const bmi = await panel(page, "coefficients")
    .getByRole("row", { name: /^bmi/ })
    .locator("td")
    .allInnerTexts();
  expect(bmi.map(parseShown)).toEqual([5.603, 24.727]);
  await button(page, "In data units").click();
  await expect(featureNames(page).first()).toHaveText("ltg");
  await button(page, /^Feature$/).click();
  await expect(featureNames(page).first()).toHaveText("age");

  await button(page, "Results and export").click();
  const error = await readout(panel(page, "predicted"), "mean squared error");
  expect(error / (await readout(panel(page, "plain"), "held-out error"))).toBeCloseTo(1, 2);
  await expect(panel(page, "residuals").locator("canvas")).toBeVisible();
});

test("a class target gets a confusion matrix and ROC curves", async ({ page }) => {
  await open(page, "lab=paths&data=penguins&model=ridge");
  await button(page, "Results and export").click();
  expect(await readout(panel(page, "confusion"), "accuracy")).toBeGreaterThan(98);
  await expect(panel(page, "roc").locator("canvas")).toHaveAccessibleDescription(/1 for Gentoo/);
  const rows = await downloadedRows(page, save(page, "Coefficients"));
  expect(new Set(rows.map((row) => row.class))).toEqual(new Set(["Adelie", "Chinstrap", "Gentoo"]));
});
