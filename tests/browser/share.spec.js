import { createHash } from "node:crypto";
import { readFileSync } from "node:fs";
import { gzipSync } from "node:zlib";
import { encode } from "uqr";
import { drawn, expect, open, settledLink, visit } from "./page.js";
import { appearance, openShare, save, shown, test } from "./sharing.js";

const MARKUP = `</script></title><img src=x onerror="throw 1"> & $& 'é' 50%+`;

/** Digits that do not compress, and a column whose name is markup. */
function table(rows) {
  const cell = (i, j) => createHash("md5").update(`${i} ${j}`).digest().readUInt16BE() / 100;
  const lines = Array.from({ length: rows }, (_, i) => [0, 1, 2].map((j) => cell(i, j)).join(","));
  return Buffer.from(["<b>secret</b>,dose,outcome", ...lines].join("\n"));
}

async function openFile(page, rows) {
  await open(page, "lab=paths");
  const file = { name: "private.csv", mimeType: "text/csv", buffer: table(rows) };
  await page.locator("header input[type=file]").setInputFiles(file);
  await expect(page.getByLabel("Data", { exact: true })).toHaveValue("file");
  await drawn(page);
  await page.keyboard.press("Escape");
  await page.getByText("More", { exact: true }).click();
  await page.getByLabel("Highlight").selectOption("<b>secret</b>");
  await page.locator("h1").click();
  return appearance(page);
}

test("the teacher’s choices reach the preview, the link and a file saved twice", async ({
  page,
}, info) => {
  await open(page, "lab=paths&data=cars");
  const dialog = await openShare(page);
  await dialog.getByLabel("Title", { exact: true }).fill(MARKUP);
  await dialog.getByLabel("Caption").fill(`See ${MARKUP}`);
  await dialog.getByLabel("Dark").check();
  await dialog.getByLabel("Ridge", { exact: true }).check();
  async function expectChoices(scope) {
    await expect(scope.locator("h1")).toHaveText(MARKUP);
    await expect(scope.locator(".lab-head .lab-words p")).toHaveText(`See ${MARKUP}`);
    await expect(scope.locator("html")).toHaveCSS("color-scheme", "dark");
    await expect(scope.locator('[data-panel="lasso"]')).toBeVisible();
    await expect(scope.locator('[data-panel="ridge"], img')).toHaveCount(0);
  }
  await expectChoices(dialog.frameLocator("iframe"));
  await expect(page.locator('[data-panel="ridge"]')).toHaveCount(1);

  const [link, code] = [await shown(dialog, "Link"), await shown(dialog, "Embed code")];
  const first = await save(page, info.outputPath("first.html"));
  await visit(page, first);
  await expectChoices(page);
  await openShare(page);
  await save(page, info.outputPath("second.html"));
  const [one, two] = ["first", "second"].map((name) =>
    readFileSync(info.outputPath(`${name}.html`)),
  );
  expect(two.equals(one)).toBe(true);

  await visit(page, `${first}#embed=1`);
  await expectChoices(page);
  await expect(page.getByRole("banner")).toHaveCount(0);
  await visit(page, link);
  await expectChoices(page);
  const parsed = await page.evaluate((html) => {
    const { children } = new DOMParser().parseFromString(html, "text/html").body;
    return [...children].map((element) => element.title);
  }, code);
  expect(parsed).toEqual([MARKUP]);
});

test("a local page takes a hosted address, for the link and its QR code", async ({
  page,
  context,
}) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await open(page, "lab=paths&data=cars");
  const dialog = await openShare(page);
  await dialog.getByLabel("others need a hosted copy").fill("example.edu/ml/");
  const link = "https://example.edu/ml/#v=1&data=cars&lab=paths";
  await dialog.getByRole("button", { name: "Copy link" }).click();
  await expect.poll(() => page.evaluate(() => navigator.clipboard.readText())).toBe(link);
  const { data } = encode(link, { border: 4, boostEcc: true });
  const drawnCode = await dialog
    .locator(".qr path")
    .evaluate(
      (path, grid) =>
        grid.map((row, y) => row.map((_, x) => path.isPointInFill({ x: x + 0.5, y: y + 0.5 }))),
      data,
    );
  expect(drawnCode).toEqual(data);
});

test("a file enters a link only by choice", async ({ page }) => {
  const demo = await openFile(page, 40);
  expect(await settledLink(page)).toBe("v=1&data=file&lab=paths");
  await page.getByRole("button", { name: "Reset" }).click();
  await page.goBack();
  await expect(page.getByLabel("Highlight")).toHaveValue("<b>secret</b>");

  const dialog = await openShare(page);
  expect(await shown(dialog, "Link")).toMatch(/#v=1&data=file&lab=paths$/);
  await dialog.getByLabel("Put the data of “private.csv” in the link").check();
  await expect(dialog).toContainText("anyone who has them can read all of it");
  const link = await shown(dialog, "Link");
  expect(await settledLink(page)).toBe("v=1&data=file&lab=paths");

  await visit(page, link);
  await expect.poll(() => appearance(page)).toEqual(demo);
  await page.getByLabel("norm of w").check();
  await settledLink(page);
  await page.reload();
  await expect(page.getByLabel("Highlight")).toHaveValue("<b>secret</b>");
  await expect(page.locator("canvas").first()).toBeVisible();
});

test("a file too large for a link travels in a saved page", async ({ page, host }, info) => {
  const demo = await openFile(page, 5000);
  await expect(await openShare(page)).toContainText("too large for a link");
  await visit(page, await save(page, info.outputPath("first.html")));
  await openShare(page);
  await visit(page, await save(page, info.outputPath("second.html")));
  await expect.poll(() => appearance(page)).toEqual(demo);

  const site = await host({ "/demo.html": readFileSync(info.outputPath("second.html")) });
  const frame = `<iframe sandbox="allow-scripts" width="1280" height="720" src="${site.origin}/demo.html"></iframe>`;
  await page.goto((await host({ "/": frame })).origin);
  const [, sandboxed] = page.frames();
  await expect.poll(async () => (await appearance(sandboxed)).text).toBe(demo.text);
  const dialog = await openShare(sandboxed);
  await expect(dialog.frameLocator("iframe").locator("canvas").first()).toBeVisible();
  expect(await shown(dialog, "Link")).toContain("file=saved");
});

test("where downloads are blocked, the saved page is offered as text", async ({ page }, info) => {
  await open(page, "lab=paths&data=cars");
  const dialog = await openShare(page);
  await save(page, info.outputPath("demo.html"));
  await dialog.getByRole("button", { name: "Show the file as text" }).click();
  const same =
    (await shown(dialog, "Page source")) === readFileSync(info.outputPath("demo.html"), "utf8");
  expect(same).toBe(true);
});

test("a link’s file that unpacks past the limit is refused", async ({ page }) => {
  const packed = gzipSync(Buffer.alloc(50e6, "1,2\n")).toString("base64url");
  await open(page, `lab=paths&data=file&file=${packed}`);
  await expect(page.getByRole("alert")).toContainText("larger than 2 MB");
});

test("About has the notices of the data and libraries", async ({ page }) => {
  await open(page);
  await page.getByRole("button", { name: "About" }).click();
  for (const words of [
    "Efron",
    "Mozilla Public License",
    "Emscripten authors",
    "preact",
    "papaparse",
  ]) {
    await expect(page.getByRole("dialog")).toContainText(words);
  }
});
