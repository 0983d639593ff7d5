// The library in a browser, which has instructions that Node 20 lacks.
import { readFileSync } from "node:fs";
import { load } from "../../dist/hyperplane.js";
import { expect, test } from "./page.js";

const SOURCE = readFileSync(new URL("../../dist/hyperplane.js", import.meta.url), "utf8");

/** Runs in the page. `fused: false` stands for a browser without relaxed SIMD. */
async function fitInPage({ source, fused, shape }) {
  if (!fused) WebAssembly.validate = () => false;
  const library = await import(
    URL.createObjectURL(new Blob([source], { type: "text/javascript" }))
  );
  const hp = await library.load();
  const { X, y } = hp.generate({ ...shape, seed: 1 });
  const classes = y.map(Math.sign);
  return [
    ...hp.fit(X, y).weights,
    ...hp.fit(X, classes, { loss: "hinge", penalty: "l2", lambda: 1 }).weights,
  ];
}

async function bothWays(page, shape) {
  const fit = (fused) => page.evaluate(fitInPage, { source: SOURCE, fused, shape });
  return [await fit(true), await fit(false)];
}

test("large fits use fused multiply-adds where they can, and agree either way", async ({
  page,
}) => {
  const shape = { rows: 400, features: 45 };
  const [fused, plain] = await bothWays(page, shape);
  const hp = await load();
  const { X, y } = hp.generate({ ...shape, seed: 1 });
  const expected = hp.fit(X, y).weights;
  for (const [j, weight] of expected.entries()) expect(fused[j]).toBeCloseTo(weight, 11);
  for (const [j, weight] of plain.entries()) expect(fused[j]).toBeCloseTo(weight, 7);
  expect(fused).not.toEqual(plain);
});

test("small fits are the same to the last bit either way", async ({ page }) => {
  const [fused, plain] = await bothWays(page, { rows: 400, features: 15 });
  expect(fused).toEqual(plain);
});
