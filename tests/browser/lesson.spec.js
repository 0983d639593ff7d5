import { CORPUS } from "../corpus/numbers.js";
import { expect, LABS } from "./page.js";
import { test } from "./sharing.js";

test("the lesson embeds every lab, loads each when it is near, and fits a phone", async ({
  page,
  host,
}) => {
  const { origin } = await host();
  await page.setViewportSize({ width: 360, height: 740 });
  await page.goto(`${origin}/index.html`);
  await page.getByRole("link", { name: "Lesson" }).click();
  await expect(page.locator("h1")).toHaveText("From least squares to XOR");
  await page.waitForLoadState();
  const figures = await page.locator("iframe").all();
  await figures[0].contentFrame().locator("main").waitFor();
  expect(page.frames().filter((frame) => frame.url().includes("lab=lift"))).toEqual([]);

  const labs = new Set();
  for (const figure of figures) {
    // The captions speak of the figures' numbers, which the corpus holds still.
    expect(Object.keys(CORPUS)).toContain(
      (await figure.getAttribute("src")).replace("index.html", ""),
    );
    await figure.scrollIntoViewIfNeeded();
    const embed = figure.contentFrame();
    labs.add(await embed.locator('main[aria-busy="false"] .lab').getAttribute("data-lab"));
    await expect(embed.getByRole("alert")).toHaveCount(0);
    const overflow = () =>
      embed.locator("html").evaluate((root) => root.scrollHeight - innerHeight);
    await expect.poll(overflow).toBe(0);
  }
  expect([...labs].sort()).toEqual([...LABS].sort());
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(360);
});
