import { drawn, expect, LABS, open } from "./page.js";
import { appearance, openShare, shown, test } from "./sharing.js";

/** Like Canvas, but it adds a margin to each height that it is told. */
const RESIZER = `<script>
  window.heights = [];
  addEventListener("message", ({ source, data }) => {
    if (data.subject !== "lti.frameResize") return;
    heights.push(data.height);
    [...document.querySelectorAll("iframe")].find((f) => f.contentWindow === source).height = data.height + 20;
  });
</script>`;

/** Opens a course page on one origin, with sandboxed embeds from another. */
async function course(page, host, fragments, { width = 700, height = 420, script = "" } = {}) {
  const site = await host();
  const frames = fragments.map(
    (fragment) =>
      `<iframe sandbox="allow-scripts" style="width: ${width}px; max-width: 100%; border: 0; display: block"
        height="${height}" src="${site.origin}/index.html#${fragment}&embed=1"></iframe>`,
  );
  const { origin } = await host({
    "/": `<!doctype html>${script}<input autofocus>${frames.join("")}`,
  });
  await page.goto(origin);
  const handles = await page.locator("iframe").elementHandles();
  const embeds = await Promise.all(handles.map((handle) => handle.contentFrame()));
  for (const embed of embeds) await drawn(embed);
  return embeds;
}

const overflow = (frame) =>
  frame.evaluate(() => {
    const { scrollWidth, scrollHeight } = document.documentElement;
    return [scrollWidth - innerWidth, scrollHeight - innerHeight];
  });

test("ten sandboxed embeds fit, keep to themselves and then rest", async ({ page, host }) => {
  await page.addInitScript(() => {
    window.wakings = 0;
    for (const name of ["setTimeout", "setInterval", "requestAnimationFrame"]) {
      const original = window[name];
      window[name] = (callback, ...rest) =>
        original(
          () => {
            window.wakings++;
            callback();
          },
          ...rest,
        );
    }
  });
  const fragments = ["paths", "paths", ...LABS].map((id) => `lab=${id}`);
  const embeds = await course(page, host, fragments);
  await expect(page.locator("input")).toBeFocused();
  expect(await page.evaluate(() => scrollY)).toBe(0);
  for (const embed of embeds) {
    await expect(embed.getByRole("alert")).toHaveCount(0);
    await expect(embed.getByRole("banner")).toHaveCount(0);
    expect(await overflow(embed)).toEqual([0, 0]);
  }

  const [first, second] = embeds;
  const [before, entries] = [await appearance(second), await page.evaluate(() => history.length)];
  await first.getByLabel("Data", { exact: true }).selectOption("cars");
  expect(await appearance(first)).not.toEqual(before);
  expect(await appearance(second)).toEqual(before);
  expect(await page.evaluate(() => history.length)).toBe(entries);

  const wakings = () => Promise.all(embeds.map((embed) => embed.evaluate(() => window.wakings)));
  await expect(async () => {
    const counted = await wakings();
    await page.waitForTimeout(500);
    expect(await wakings()).toEqual(counted);
  }).toPass();
});

test("an embed that is scrolled away stops playing", async ({ page, host }) => {
  const endless = "lab=perceptron&data=overlapping&step=0";
  const [embed] = await course(page, host, [endless, "lab=fit", "lab=fit"]);
  await embed.getByRole("button", { name: "Play" }).click();
  await expect(embed.getByRole("button", { name: "Pause" })).toBeVisible();
  await page.evaluate(() => scrollTo(0, 1000));
  await expect(embed.getByRole("button", { name: "Pause" })).toHaveCount(0);
});

test("the wheel scrolls the course page", async ({ page, host }) => {
  await course(page, host, ["lab=paths", "lab=paths"]);
  await page.mouse.move(350, 250);
  // A turn of the wheel is lost if it comes before the frame's first paint.
  await expect(async () => {
    await page.mouse.wheel(0, 100);
    expect(await page.evaluate(() => scrollY)).toBeGreaterThan(0);
  }).toPass({ timeout: 20_000 });
});

test("every lab fits a small 5:3 frame, and a narrow one", async ({ page }) => {
  for (const id of LABS) {
    await page.setViewportSize({ width: 560, height: 336 });
    await open(page, `lab=${id}&embed=1`);
    expect(await overflow(page), id).toEqual([0, 0]);
    await page.setViewportSize({ width: 320, height: 500 });
    await expect.poll(async () => (await overflow(page))[0], { message: id }).toBe(0);
  }
});

test("the posted height follows the layout, and does not feed on itself", async ({
  page,
  host,
}) => {
  const [embed] = await course(page, host, ["lab=paths"], { script: RESIZER });
  const heights = () => page.evaluate(() => window.heights);
  await expect.poll(heights).toEqual([420]);
  await page.setViewportSize({ width: 340, height: 720 });
  await expect.poll(async () => (await heights()).at(-1)).toBeGreaterThan(900);
  await expect.poll(() => overflow(embed)).toEqual([0, 0]);
  await page.setViewportSize({ width: 1280, height: 720 });
  await expect.poll(async () => (await heights()).at(-1)).toBe(420);
  expect((await heights()).length).toBeLessThan(8);
});

test("reset returns to the teacher’s link", async ({ page, host }) => {
  const [embed] = await course(page, host, ["lab=paths&data=cars&title=Mine"]);
  const [data, teachers] = [embed.getByLabel("Data", { exact: true }), await appearance(embed)];
  await data.selectOption("wine");
  expect(await appearance(embed)).not.toEqual(teachers);
  await embed.getByRole("button", { name: "Reset" }).click();
  await expect(data).toHaveValue("cars");
  await expect.poll(() => appearance(embed)).toEqual(teachers);
  await expect(embed.getByRole("heading", { level: 1 })).toHaveText("Mine");
});

test("the dialog’s embed code works, and opens the full playground", async ({ page, host }) => {
  await page.goto(`${(await host()).origin}/index.html#lab=paths&data=cars&hide=formula`);
  const { origin } = await host({ "/": await shown(await openShare(page), "Embed code") });
  await page.goto(origin);
  const embed = page.frameLocator(
    'iframe[title="What a penalty does to the weights"][height="520"]',
  );
  await embed.getByLabel("Data", { exact: true }).selectOption("wine");
  const opening = page.waitForEvent("popup");
  await embed.getByRole("link", { name: "Open in the full playground" }).click();
  const full = await opening;
  await expect(full.getByRole("banner")).toBeVisible();
  expect(new URL(full.url()).hash).toBe("#v=1&data=wine&lab=paths");
});

test("where a sandbox blocks new tabs, the link is shown", async ({ context, host }) => {
  // The browser logs the block as an error, which `page` would not forgive.
  const [embed] = await course(await context.newPage(), host, ["lab=paths&data=cars"]);
  await embed.getByRole("link", { name: "Open in the full playground" }).click();
  expect(await shown(embed, "Link")).toMatch(/index\.html#v=1&data=cars&lab=paths$/);
  await embed.getByRole("button", { name: "Copy link" }).click();
  await expect(embed.getByText("The clipboard is blocked here")).toBeVisible();
  await expect(embed.getByLabel("Link", { exact: true })).toBeFocused();
});
