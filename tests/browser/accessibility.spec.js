// Every lab and dialog, for every student: WCAG 2.2 AA, the keyboard, and small screens.
import axe from "axe-core";
import { drawn, expect, LABS, open, test } from "./page.js";

async function violations(page) {
  await page.evaluate(axe.source);
  const found = await page.evaluate(() =>
    window.axe.run({ iframes: false, rules: { "target-size": { enabled: true } } }),
  );
  return found.violations.map(
    ({ id, nodes }) => `${id}: ${nodes.map((node) => node.html).join(" ")}`,
  );
}

const overflow = (page) =>
  page.evaluate(() => {
    const { scrollWidth, clientWidth } = document.documentElement;
    const bottom = document.querySelector(".lab").getBoundingClientRect().bottom;
    return { sideways: scrollWidth > clientWidth, downwards: bottom > innerHeight + 1 };
  });

/** The opening state, and then the state of each of the lab's prompts. */
async function* states(page) {
  yield "at the start";
  for (const prompt of await page.locator(".prompt").all()) {
    await prompt.click();
    await drawn(page);
    yield await prompt.innerText();
  }
}

for (const lab of LABS) {
  test(`${lab}: axe finds nothing, in either theme`, async ({ page }) => {
    await open(page, `lab=${lab}&theme=light`);
    for await (const state of states(page)) expect(await violations(page), state).toEqual([]);
    await open(page, `lab=${lab}&theme=dark`);
    const more = page.locator("summary", { hasText: "More" }).first();
    if (await more.isVisible()) await more.click();
    expect(await violations(page)).toEqual([]);
  });

  test(`${lab}: each plot has a summary and a table`, async ({ page }) => {
    await open(page, `lab=${lab}`);
    const plots = await page.locator(".lab .plot:visible").all();
    expect(plots.length).toBeGreaterThan(0);
    for (const plot of plots) {
      await expect(plot.locator("canvas")).toHaveAccessibleDescription(/\w+ \w+/);
      await plot.locator(".plot-more").press("Enter");
      await expect(page.getByRole("dialog").getByRole("cell").first()).toBeVisible();
      await page.keyboard.press("Escape");
      await expect(plot.locator(".plot-more")).toBeFocused();
    }
  });

  test(`${lab}: fits 1280×720 and a 700×420 frame, and never scrolls sideways`, async ({
    page,
  }) => {
    await open(page, `lab=${lab}`);
    for await (const state of states(page)) {
      await page.setViewportSize({ width: 320, height: 640 });
      await expect.poll(async () => (await overflow(page)).sideways, state).toBe(false);
      await page.setViewportSize({ width: 1280, height: 720 });
      await expect.poll(() => overflow(page), state).toEqual({ sideways: false, downwards: false });
    }
    await page.setViewportSize({ width: 700, height: 420 });
    await open(page, `lab=${lab}&embed=1`);
    expect(await overflow(page)).toEqual({ sideways: false, downwards: false });
  });
}

for (const theme of ["light", "dark"]) {
  test(`axe finds nothing in the ${theme} dialogs`, async ({ page }) => {
    await open(page, `theme=${theme}`);
    for (const name of [/^Share/, /^About/, /^Columns/, /^Numbers and picture/]) {
      await page.getByRole("button", { name }).first().press("Enter");
      await expect(page.getByRole("dialog")).toBeVisible();
      await drawn(page);
      expect(await violations(page), String(name)).toEqual([]);
      await page.keyboard.press("Escape");
    }
  });
}

test("presenting makes the type larger, and the lab still fits", async ({ page }) => {
  await open(page);
  const typeSize = () =>
    page
      .locator(".plot")
      .first()
      .evaluate((plot) => Number.parseFloat(getComputedStyle(plot).fontSize));
  const usual = await typeSize();
  await page.getByRole("button", { name: "Present" }).click();
  expect(await typeSize()).toBeGreaterThan(1.15 * usual);
  expect(await overflow(page)).toEqual({ sideways: false, downwards: false });
});

for (const [width, height] of [
  [1024, 768],
  [1280, 720],
  [1920, 1080],
]) {
  test(`presenting at ${width}×${height} leaves every tab clear`, async ({ page }) => {
    await page.setViewportSize({ width, height });
    await open(page, "lab=lift");
    await page.getByRole("button", { name: "Present" }).click();
    const boxes = await page
      .locator(".brand, .tabs, .header-actions")
      .evaluateAll((parts) => parts.map((part) => part.getBoundingClientRect().toJSON()));
    for (const [i, box] of boxes.slice(1).entries())
      expect(box.left).toBeGreaterThanOrEqual(boxes[i].right);
  });
}
