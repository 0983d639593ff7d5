// Seeded random use of the whole page. STEPS=3000 SEED=7 makes a long run.
import { drawn, expect, LABS, open, settledLink, spot, test } from "./page.js";

const STEPS = Number(process.env.STEPS ?? 160);
const SEED = Number(process.env.SEED ?? 1);
const SIZES = [
  [1280, 720],
  [1920, 1080],
  [900, 600],
  [700, 420],
  [360, 740],
];
const KEYS = [
  "ArrowLeft",
  "ArrowRight",
  "ArrowUp",
  "ArrowDown",
  "Enter",
  "Delete",
  "n",
  "End",
  "Control+z",
];
const TYPED = ["0", "-1", "1e-30", "1e30", "inf", "abc", "", "0.5", "3", "17"];
/** Buttons that open a dialog, a file or full screen, or start a clock. */
const LEAVES_THE_LAB = /Numbers and picture|Open|Columns|Results|Play/;

function randomSource(seed) {
  let state = seed * 2654435761;
  const next = () => {
    state = (Math.imul(state, 1664525) + 1013904223) >>> 0;
    return state / 2 ** 32;
  };
  return { next, pick: (items) => items[Math.floor(next() * items.length)] };
}

function actions(page, { next, pick }) {
  const any = async (selector) => pick(await page.locator(`.lab :is(${selector})`).all());
  /** Folded controls are worked too, so events are sent to the element itself. */
  const change = (control, type, value) =>
    control?.evaluate(
      (element, [type, value]) => {
        if (element.type === "range")
          element.value = +element.min + value * (element.max - element.min);
        else if (element.options)
          element.selectedIndex = Math.floor(value * element.options.length);
        else element.value = value;
        element.dispatchEvent(new Event(type, { bubbles: true }));
      },
      [type, value],
    );
  async function drag() {
    const target = await any(".surface:visible, .handle:visible");
    if (!target) return;
    await target.scrollIntoViewIfNeeded();
    const [x, y] = await spot(target, 0.1 + 0.8 * next(), 0.2 + 0.7 * next());
    await page.mouse.move(x, y);
    await page.mouse.down();
    await page.mouse.move(x + 500 * (next() - 0.5), y + 400 * (next() - 0.5), { steps: 3 });
    await page.mouse.up();
  }
  async function click() {
    const target = await any(
      "button:enabled:not(.handle), input[type=checkbox]:enabled, input[type=radio]:enabled",
    );
    const name = await target.evaluate((element) => element.ariaLabel ?? element.textContent);
    if (!LEAVES_THE_LAB.test(name)) await target.evaluate((element) => element.click());
  }
  const slide = async () =>
    change(await any("input[type=range]:enabled"), "input", pick([0, 1, next(), next()]));
  const choose = async () => change(await any("select:enabled"), "change", next());
  const type = async () => change(await any(".number-input:enabled"), "change", pick(TYPED));
  const key = async () => (await any("[tabindex='0']:visible, .handle:visible"))?.press(pick(KEYS));
  const switchLab = () =>
    page
      .locator(".tabs a")
      .nth(Math.floor(next() * LABS.length))
      .evaluate((tab) => tab.click());
  function resize() {
    const [width, height] = pick(SIZES);
    return page.setViewportSize({ width, height });
  }
  return [
    drag,
    drag,
    drag,
    click,
    click,
    click,
    click,
    slide,
    slide,
    choose,
    choose,
    type,
    key,
    key,
    switchLab,
    resize,
  ];
}

/** In the page: notes any NaN that is written on a canvas. */
function watchCanvasText() {
  const { fillText } = CanvasRenderingContext2D.prototype;
  CanvasRenderingContext2D.prototype.fillText = function (text, ...rest) {
    if (/NaN|undefined|Infinity/.test(text)) window.badText = text;
    fillText.call(this, text, ...rest);
  };
}

/** In the page: what is wrong with it now. */
function faults() {
  const lab = document.querySelector(".lab");
  function blank(canvas) {
    if (!canvas.offsetWidth || canvas.parentElement.querySelector(".plot-message")) return false;
    const { data } = canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height);
    return new Uint32Array(data.buffer).every((pixel, _, all) => pixel === all[0]);
  }
  return [
    window.badText,
    lab.textContent.match(/.{0,30}(NaN|undefined|Infinity|\[object).{0,30}/)?.[0],
    lab.querySelector("[role=alert]")?.textContent,
    ...[...lab.querySelectorAll("canvas")]
      .filter(blank)
      .map((canvas) => `${canvas.ariaLabel} is blank`),
  ].filter(Boolean);
}

const summaries = (page) => page.locator(".lab .plot > p[hidden]").allTextContents();

test("random gestures leave no error, NaN, blank plot or stale result", async ({
  page,
  context,
}) => {
  test.setTimeout(120_000 + 2000 * STEPS);
  const random = randomSource(SEED);
  const fresh = await context.newPage();
  await page.addInitScript(watchCanvasText);
  await page.bringToFront();
  await open(page);
  const choices = actions(page, random);
  for (let step = 1; step <= STEPS; step++) {
    const action = random.pick(choices);
    await action();
    await page.evaluate(() => new Promise((done) => requestAnimationFrame(() => setTimeout(done))));
    await drawn(page);
    const where = `step ${step}, ${action.name}, at ${page.url().split("#")[1]?.slice(0, 600)}`;
    expect(await page.evaluate(faults), where).toEqual([]);
    if (step % 20 > 0) continue;
    // What a history of gestures arrived at must be what its link gives from nothing.
    await fresh.setViewportSize(page.viewportSize());
    await open(fresh, await settledLink(page));
    await page.mouse.move(0, 0);
    await page.evaluate(() => document.activeElement.blur());
    await expect.poll(() => summaries(page), where).toEqual(await summaries(fresh));
  }
});
