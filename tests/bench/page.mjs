// The page: its size, its start, the time from a pointer move to the picture, and a large file.
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { open, SITE, spot } from "../browser/page.js";
import { asCsv, makeProblem } from "./data.mjs";
import { quantile, rounded, table } from "./report.mjs";
import { SETTLING_MS } from "./tab.mjs";

const VIEWPORT = { width: 1280, height: 720 };
const MOVES = 120;
const STARTS = { "in a browser at rest": SETTLING_MS, "as the profile starts": 0 };

/** For each lab: its link, and what is dragged. A press on the point editor adds a point to drag. */
const DRAGS = [
  ["lab=paths", '[data-panel="lasso"] .handle'],
  ["lab=paths&data=synthetic&rows=200&features=2000", '[data-panel="lasso"] .handle'],
  ["lab=fit&size=500", ".point-editor"],
  ["lab=fit&size=500&view=polynomial", ".point-editor"],
  ["lab=geometry&size=500", ".handle"],
  ["lab=descent&size=500", ".handle"],
  ["lab=descent&size=500", ".point-editor"],
  ["lab=classify&size=500", ".point-editor"],
  ["lab=perceptron&size=500", ".point-editor"],
  ["lab=multiclass&size=500", ".point-editor"],
  ["lab=lift&data=circles&size=500", ".point-editor"],
];

/** In the page. Reading a pixel makes each canvas finish its drawing. */
function timeMoves() {
  const nextTask = () => scheduler.postTask(() => {}, { priority: "background" });
  const main = document.querySelector("main");
  async function untilPainted() {
    const start = performance.now();
    await nextTask();
    while (main.ariaBusy === "true") {
      await new Promise((changed) =>
        new MutationObserver(changed).observe(main, { attributes: true }),
      );
    }
    for (const canvas of document.querySelectorAll("canvas"))
      canvas.getContext("2d").getImageData(0, 0, 1, 1);
    return performance.now() - start;
  }
  addEventListener("pointermove", () => (window.lastMove = untilPainted()), { capture: true });
}

async function dragTimes(browser, [link, target], slowdown) {
  const page = await browser.newPage({ viewport: VIEWPORT });
  await open(page, link);
  await page.waitForTimeout(SETTLING_MS);
  const session = await page.context().newCDPSession(page);
  await session.send("Emulation.setCPUThrottlingRate", { rate: slowdown });
  await page.evaluate(timeMoves);
  const [x, y] = await spot(page.locator(target).first(), 0.55, 0.45);
  await page.mouse.move(x, y);
  await page.mouse.down();
  const times = [];
  for (let k = 1; k <= MOVES; k++) {
    await page.mouse.move(x + 60 * Math.sin(k / 9), y + 40 * Math.sin(k / 7));
    times.push(await page.evaluate(() => window.lastMove));
  }
  await page.close();
  return times;
}

/**
 * Milliseconds from the start of navigation until `<main>` is no longer busy. Without a `pause`,
 * the browser is still starting the processes of the new profile.
 */
async function startTime(browser, url, pause) {
  const times = [];
  for (let run = 0; run < 9; run++) {
    const page = await browser.newPage({ viewport: VIEWPORT });
    await page.addInitScript(() => {
      window.started = new Promise((done) => {
        const check = () =>
          document.querySelector('main[aria-busy="false"] canvas') && done(performance.now());
        new MutationObserver(check).observe(document, {
          subtree: true,
          childList: true,
          attributes: true,
        });
      });
    });
    await page.waitForTimeout(pause);
    await page.goto(url);
    times.push(await page.evaluate(() => window.started));
    await page.close();
  }
  return quantile(times, 0.5);
}

async function fileTimes(browser, file) {
  const page = await browser.newPage({ viewport: VIEWPORT });
  await open(page);
  await page.waitForTimeout(SETTLING_MS);
  await page.evaluate(() => {
    window.longest = 0;
    new PerformanceObserver((list) => {
      window.longest = Math.max(window.longest, ...list.getEntries().map((task) => task.duration));
    }).observe({ type: "longtask" });
  });
  const start = performance.now();
  await page.locator('input[type="file"]').first().setInputFiles(file);
  // A locator would look again only after half a second.
  await page.waitForFunction(() =>
    document
      .querySelector('main[aria-busy="false"] [data-readout="non-zero"]')
      ?.textContent.includes("of 50"),
  );
  const ms = performance.now() - start;
  const longest = await page.evaluate(() => window.longest);
  await page.close();
  return `${rounded(ms)} ms; ${longest ? `longest task ${longest} ms` : "no task over 50 ms"}`;
}

export async function benchPage({ browser, seed, rho }) {
  const folder = mkdtempSync(join(tmpdir(), "hyperplane-bench-"));
  const row = table("The page", ["Measure", "Value"]);
  row(
    "`index.html`, gzipped",
    `${rounded(gzipSync(readFileSync(new URL(SITE))).length / 1000)} KB`,
  );
  writeFileSync(join(folder, "empty.html"), '<!doctype html><main aria-busy="false"><canvas>');
  for (const [when, pause] of Object.entries(STARTS)) {
    const empty = await startTime(browser, `file://${folder}/empty.html`, pause);
    const later = (await startTime(browser, SITE, pause)) - empty;
    row(`First paths, later than an empty page, ${when}`, `${rounded(later)} ms`);
  }
  for (const rows of [10_000, 100_000]) {
    const file = join(folder, `${rows}.csv`);
    writeFileSync(file, asCsv(makeProblem({ rows, cols: 50, seed, rho })));
    row(`From a ${rows}×50 file to cross-validated paths`, await fileTimes(browser, file));
  }
  rmSync(folder, { recursive: true });

  const columns = ["Link", "Dragging", "Median, ms", "95th percentile", "The same, slowed 4×"];
  const dragRow = table("From a pointer move to the finished picture", columns);
  for (const drag of DRAGS) {
    const [usual, slowed] = [await dragTimes(browser, drag, 1), await dragTimes(browser, drag, 4)];
    const figures = [quantile(usual, 0.5), quantile(usual, 0.95), quantile(slowed, 0.95)];
    dragRow(
      `\`${drag[0]}\``,
      drag[1].includes("handle") ? "a handle" : "a point",
      ...figures.map(rounded),
    );
  }
}
