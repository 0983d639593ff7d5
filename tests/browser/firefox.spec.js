// Every lab in Firefox, from a file: it must show Chromium's numbers, and follow a drag.
import puppeteer from "puppeteer-core";
import { firefoxPath } from "./browsers.mjs";
import { expect, LABS, open, SITE, test } from "./page.js";

let firefox;
test.beforeAll(async () => {
  firefox = await puppeteer.launch({ browser: "firefox", executablePath: firefoxPath() });
});
test.afterAll(() => firefox?.close());

const summaries = () =>
  [...document.querySelectorAll(".lab canvas")].map(
    (canvas) => document.getElementById(canvas.getAttribute("aria-describedby")).textContent,
  );

for (const lab of LABS) {
  test(`${lab} works in Firefox`, async ({ page: chromium }) => {
    const page = await firefox.newPage();
    const errors = [];
    page.on("pageerror", (error) => errors.push(error.message));
    await page.setViewport({ width: 1280, height: 720 });
    await page.goto(`${SITE}#lab=${lab}`);
    await page.waitForSelector('main[aria-busy="false"] canvas');
    await open(chromium, `lab=${lab}`);
    const before = await page.evaluate(summaries);
    expect(before).toEqual(await chromium.evaluate(summaries));

    const grip = (await page.$(".point-editor")) ?? (await page.$(".handle"));
    const picture = () =>
      grip.evaluate((element) => element.parentElement.querySelector("canvas").toDataURL());
    const unmoved = await picture();
    const { x, y, width, height } = await grip.boundingBox();
    await page.mouse.move(x + width / 2, y + height / 2);
    await page.mouse.down();
    await page.mouse.move(x + width / 2 + 40, y + height / 2 - 30, { steps: 3 });
    await page.mouse.up();
    await expect.poll(picture).not.toBe(unmoved);
    expect(errors).toEqual([]);
    await page.close();
  });
}

test("links, Back and the Share dialog’s preview work in Firefox", async () => {
  const page = await firefox.newPage();
  await page.goto(`${SITE}#lab=fit`);
  await page.waitForSelector('[data-lab="fit"] canvas');
  await page.evaluate(() => location.assign("#lab=lift"));
  await page.waitForSelector('[data-lab="lift"] canvas');
  await page.evaluate(() => history.back());
  await page.waitForSelector('[data-lab="fit"] canvas');
  await page.click("header .primary");
  await page.type(".appearance input", "Mine");
  const preview = await (await page.$(".preview iframe")).contentFrame();
  await preview.waitForSelector('main[aria-busy="false"] canvas');
  await expect.poll(() => preview.$eval("h1", (heading) => heading.textContent)).toBe("Mine");
  await page.close();
});
