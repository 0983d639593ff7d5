import { drawn, expect, LABS, open, SITE, settledLink, visit } from "./page.js";
import { appearance, openShare, save, shown, test } from "./sharing.js";

/** Changes a lab as a teacher might: a prompt, then a click in the first plot. */
async function setUpDemo(page, id) {
  // Without the prompt's sentence, the plots have the same room for sender and receiver.
  await open(page, `lab=${id}&hide=heading`);
  const untouched = await appearance(page);
  await page.locator(".prompt").first().click();
  await drawn(page);
  await page
    .locator(".plot")
    .first()
    .click({ position: { x: 120, y: 70 } });
  await page.mouse.move(0, 0);
  await page.evaluate(() => document.activeElement.blur());
  const demo = await appearance(page);
  expect(demo).not.toEqual(untouched);
  return demo;
}

for (const id of LABS) {
  test(`${id} comes back the same from a link and from a saved file`, async ({ page }, info) => {
    const demo = await setUpDemo(page, id);
    const link = await shown(await openShare(page), "Link");
    const file = await save(page, info.outputPath("demo.html"));
    for (const address of [link, file]) {
      await visit(page, address);
      await expect(page.getByRole("alert")).toHaveCount(0);
      await expect.poll(() => appearance(page)).toEqual(demo);
    }
  });
}

test("a link to a prompt brings its sentence, unless it has a caption", async ({ page }) => {
  const sentence = page.locator(".lab-head .lab-words p");
  await open(page, "lab=paths");
  await page.locator(".prompt").first().click();
  const [link, says] = [await settledLink(page), await page.locator("p.prompted").innerText()];
  await open(page, link);
  await expect(sentence).toHaveText(says);
  await open(page, `${link}&caption=Mine`);
  await expect(sentence).toHaveText("Mine");
});

test("an edited fragment, Back and Forward all take effect", async ({ page }) => {
  const data = page.getByLabel("Data", { exact: true });
  await open(page, "lab=paths&data=cars");
  await page.goto(`${SITE}#lab=paths&data=wine`);
  await expect(data).toHaveValue("wine");
  await page.getByRole("button", { name: "Reset" }).click();
  await expect(data).toHaveValue("diabetes");
  for (const [move, value] of [
    ["goBack", "wine"],
    ["goBack", "cars"],
    ["goForward", "wine"],
  ]) {
    await page[move]();
    await expect(data).toHaveValue(value);
  }
});

test("a slider floods neither the history nor replaceState", async ({ page }) => {
  await open(page, "lab=paths&data=synthetic");
  await page.clock.install();
  await page.clock.pauseAt(Date.now() + 1e6);
  const before = await page.evaluate(() => {
    const replace = history.replaceState.bind(history);
    window.writes = 0;
    history.replaceState = (...given) => {
      window.writes++;
      replace(...given);
    };
    return history.length;
  });
  const slider = page.getByRole("slider", { name: "Correlation" });
  for (let step = 0; step < 40; step++) {
    await slider.press("ArrowRight");
    await page.clock.runFor(25);
  }
  await page.clock.runFor(200);
  const [writes, length] = await page.evaluate(() => [window.writes, history.length]);
  expect(writes).toBeLessThan(10);
  expect(length).toBe(before);
  expect(page.url()).toContain("correlation=0.7&");
});

for (const [fault, fragment, message] of [
  ["cut off", "v=1&data=cars&fol", "cut off"],
  ["out of range", "lab=paths&data=synthetic&rows=1e12", "“rows” should be"],
  ["from a newer version", "v=2&lab=paths", "newer version"],
  ["oversized", `lab=paths&title=${"x".repeat(600_000)}`, "too long"],
  ["holding a damaged file", "lab=paths&data=file&file=H4sIAAAA", "damaged"],
]) {
  test(`a link ${fault} is explained, and kept until something changes`, async ({ page }) => {
    await open(page, fragment);
    await expect(page.getByRole("alert")).toContainText(message);
    await expect(page.locator("canvas").first()).toBeVisible();
    expect(await settledLink(page)).toBe(fragment);
    await page.getByLabel("Data", { exact: true }).selectOption("wine");
    expect(await settledLink(page)).toBe("v=1&data=wine&lab=paths");
  });
}

test("no lab makes a request, and the browser would refuse one", async ({ page, host }) => {
  const { origin, requests } = await host();
  const seen = [];
  page.context().on("request", (request) => seen.push(request.url()));
  await page.goto(`${origin}/index.html`);
  for (const id of LABS) {
    await page.evaluate((lab) => location.assign(`#lab=${lab}`), id);
    await page.locator(`[data-lab="${id}"]`).waitFor();
    await drawn(page);
  }
  const dialog = await openShare(page);
  await dialog.frameLocator("iframe").locator('main[aria-busy="false"]').waitFor();
  expect(seen.filter((url) => !url.startsWith("blob:"))).toEqual([`${origin}/index.html`]);

  // The refusal is logged as an error, so it gets a page of its own.
  const other = await page.context().newPage();
  await other.goto(`${origin}/index.html`);
  await expect(other.evaluate(() => fetch("/probe"))).rejects.toThrow("Failed to fetch");
  expect(requests).toEqual(["/index.html", "/index.html"]);
});
