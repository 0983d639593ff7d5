// The point editor, by mouse, keyboard and touch.
import { button, drag, drawn, expect, open, panel, settledLink, spot, test } from "./page.js";
import { editor, linked, placeOf, tableOf } from "./points.js";

const LAB = "lab=classify&view=overlay&show=prototype";
const THREE = [
  [-3, -1, 0],
  [2, 2, 1],
  [3, -2, 1],
];
const ROWS = THREE.map(([x, y, label]) => [x, y, "AB"[label]]);

async function start(page, more = "") {
  await open(page, `${LAB}&${linked(THREE)}${more}`);
  return panel(page, "plane");
}

test("a click adds a point of the picked class where the pointer is", async ({ page }) => {
  const plane = await start(page);
  const [[left], [, top]] = [await placeOf(plane, 0), await placeOf(plane, 1)];
  await page.getByRole("radio", { name: "Class B" }).check();
  await page.mouse.click(left, top);
  const [x, y, label] = (await tableOf(plane))[3];
  expect([x, y, label]).toEqual([expect.closeTo(-3, 1), expect.closeTo(2, 1), "B"]);
});

test("a drag moves one point, and is undone and redone as one step", async ({ page }) => {
  const plane = await start(page);
  const [from, beside] = [await placeOf(plane, 0), await placeOf(plane, 1)];
  await drag(page, from, [0, beside[1] - from[1]]);
  const moved = await tableOf(plane);
  expect(moved).toEqual([[expect.closeTo(-3, 1), expect.closeTo(2, 1), "A"], ROWS[1], ROWS[2]]);
  await button(page, "Undo").click();
  expect(await tableOf(plane)).toEqual(ROWS);
  await page.keyboard.press("Control+Shift+z");
  expect(await tableOf(plane)).toEqual(moved);
});

test("a point that is dragged out of the plot stays in view", async ({ page }) => {
  const plane = await start(page);
  const still = await placeOf(plane, 0);
  await drag(page, await placeOf(plane, 1), [500, -300]);
  const [x, y] = (await tableOf(plane))[1];
  expect(x).toBeGreaterThan(5);
  expect(y).toBeCloseTo(3.6, 1);
  expect(await placeOf(plane, 0)).toEqual(still);

  // A narrower plot widens its view to hold it.
  await page.setViewportSize({ width: 400, height: 800 });
  await open(page, await settledLink(page));
  expect((await placeOf(plane, 1))[0]).toBeLessThan(385);
});

test("a right click, the eraser and Clear remove points", async ({ page }) => {
  const plane = await start(page);
  const [first, second] = [await placeOf(plane, 0), await placeOf(plane, 1)];
  await page.mouse.click(...first, { button: "right" });
  expect(await tableOf(plane)).toEqual(ROWS.slice(1));
  await page.getByRole("button", { name: /^Erase/ }).click();
  await page.mouse.click(...second);
  expect(await tableOf(plane)).toEqual(ROWS.slice(2));
  await button(page, "Clear all points").click();
  await expect(plane.locator(".plot-message")).toContainText("No points yet");
});

test("the brush sprays points, which survive the link", async ({ page }) => {
  const plane = await start(page);
  await button(page, "Spray points").click();
  await drag(page, await spot(editor(plane), 0.3, 0.3), [120, 0]);
  const sprayed = await tableOf(plane);
  expect(sprayed.length).toBeGreaterThanOrEqual(10);
  expect(sprayed.slice(3).every(([, y, label]) => y > 0 && label === "A")).toBe(true);
  await open(page, await settledLink(page));
  expect(await tableOf(plane)).toEqual(sprayed);
});

test("a stroke that outruns its fits loses no points", async ({ page }) => {
  await open(page, `lab=fit&${linked([[0, 0]])}`);
  await button(page, "Spray points").click();
  const [x, y] = await spot(editor(page), 0.2, 0.3);
  await page.mouse.move(x, y);
  await page.mouse.down();
  await drawn(page);
  // Renders come between the moves, but no answer from the worker can.
  await editor(page).evaluate(
    async (surface, [clientX, clientY]) => {
      for (let k = 1; k <= 10; k++) {
        surface.dispatchEvent(
          new PointerEvent("pointermove", { pointerId: 1, clientX: clientX + 20 * k, clientY }),
        );
        for (let turn = 0; turn < 5; turn++) await null;
      }
    },
    [x, y],
  );
  await page.mouse.up();
  expect(await tableOf(page.locator("main"))).toHaveLength(1 + 3 + 10);
});

test("the keyboard chooses, moves, adds and deletes", async ({ page }) => {
  const plane = await start(page);
  await editor(plane).press("p");
  await expect(editor(plane)).toContainText("Point 3 of 3, at 3, −2, class B");
  for (const key of ["Delete", "n", "Shift+ArrowUp", "Enter"]) await page.keyboard.press(key);
  const [moved, kept, added, ...others] = await tableOf(plane);
  expect(moved[0]).toBe(-3);
  expect(moved[1]).toBeGreaterThan(-0.7);
  expect([kept, others]).toEqual([ROWS[1], []]);
  expect(added.slice(1)).toEqual([moved[1], "A"]);
});

test("a new preset drops the edits, and Undo brings them back", async ({ page }) => {
  const plane = await start(page);
  await page.getByLabel("Data", { exact: true }).selectOption("circles");
  expect(await tableOf(plane)).toHaveLength(30);
  await button(page, "Undo").click();
  expect(await tableOf(plane)).toEqual(ROWS);
});

test("hide=points leaves the points as they are", async ({ page }) => {
  const plane = await start(page, "&hide=points");
  await drag(page, await placeOf(plane, 0), [40, 40]);
  await page.mouse.click(...(await spot(editor(plane))));
  expect(await tableOf(plane)).toEqual(ROWS);
});

test("a table gives any two columns and any two classes", async ({ page }) => {
  await open(page, `${LAB}&data=iris`);
  const plane = panel(page, "plane");
  const before = await tableOf(plane);
  await button(page, "Columns").click();
  await expect(page.getByLabel("Across", { exact: true })).toBeFocused();
  await page.getByLabel("Up", { exact: true }).selectOption("sepal width");
  await page.getByLabel("Class −1").selectOption("setosa");
  await page.keyboard.press("Escape");
  const after = await tableOf(plane);
  expect([before[0][2], after[0][2], after.length]).toEqual(["versicolor", "setosa", 100]);
  await open(page, await settledLink(page));
  expect(await tableOf(plane)).toEqual(after);
});

test.describe("on a phone", () => {
  test.use({ viewport: { width: 360, height: 740 }, hasTouch: true, isMobile: true });

  async function swipe(page, [x, y], [dx, dy]) {
    const session = await page.context().newCDPSession(page);
    const send = (type, ...touchPoints) =>
      session.send("Input.dispatchTouchEvent", { type, touchPoints });
    await send("touchStart", { x, y });
    for (let k = 1; k <= 6; k++)
      await send("touchMove", { x: x + (k * dx) / 6, y: y + (k * dy) / 6 });
    await send("touchEnd");
    await drawn(page);
  }
  const scrolled = (page) => page.evaluate(() => scrollY);

  test("a tap adds a point, and a drag moves one without scrolling", async ({ page }) => {
    const plane = await start(page);
    const [from, beside] = [await placeOf(plane, 0), await placeOf(plane, 1)];
    const before = await scrolled(page);
    await swipe(page, from, [0, beside[1] - from[1]]);
    expect(await scrolled(page)).toBe(before);
    await page.touchscreen.tap(...from);
    const rows = await tableOf(plane);
    expect(rows).toHaveLength(4);
    expect([rows[0][1], rows[3][1]]).toEqual([expect.closeTo(2, 0), expect.closeTo(-1, 0)]);
  });

  test("the tools stay in reach down the page, and a scroll does not turn a 3-D view", async ({
    page,
  }) => {
    await open(page, "lab=lift");
    const view = page.getByRole("button", { name: /^Turn the view/ });
    await view.evaluate((element) => element.scrollIntoView({ block: "center" }));
    const [name, before] = [await view.getAttribute("aria-label"), await scrolled(page)];
    await swipe(page, await spot(view), [0, -120]);
    await expect.poll(() => scrolled(page)).toBeGreaterThan(before);
    await expect(view).toHaveAttribute("aria-label", name);
    await expect(button(page, "Spray points")).toBeInViewport({ ratio: 1 });
  });

  test("a swipe over empty space scrolls, and adds nothing", async ({ page }) => {
    const plane = await start(page);
    const [x, y] = await placeOf(plane, 0);
    const before = await scrolled(page);
    await swipe(page, [x, y + 50], [0, -120]);
    await expect.poll(() => scrolled(page)).toBeGreaterThan(before);
    await swipe(page, await spot(editor(plane), 0.2, 0.15), [120, 0]);
    expect(await tableOf(plane)).toEqual(ROWS);
  });
});
