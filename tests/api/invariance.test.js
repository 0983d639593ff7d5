// What must not change when the data is reordered, moved, rescaled or renamed.
import { describe, expect, test } from "vitest";
import { load } from "../../dist/hyperplane.js";
import { expectClose, problem } from "./problems.js";

const hp = await load();
const SEEDS = [1, 2, 3, 4, 5, 6];
const PENALTIES = [
  { penalty: "none" },
  { penalty: "l2", lambda: 0.3 },
  { penalty: "l1", lambda: 0.2 },
  { penalty: "elastic", lambda: 0.2, l1Ratio: 0.7 },
  { penalty: "norm", lambda: 0.2, p: 1.5 },
  { penalty: "norm", lambda: 0.2, p: Infinity },
];
const CONVEX = ["squared", "absolute", "logistic", "hinge"].flatMap((loss) =>
  PENALTIES.map((penalty) => ({ loss, ...penalty })),
);

describe.each([...CONVEX, { loss: "zero-one" }])("the minimum of %o", (options) => {
  const cases = SEEDS.map((seed) => {
    const wide = seed > 4 && options.lambda !== undefined;
    const data = problem({ seed, whole: seed % 2 === 0, rows: wide ? 8 : 30, cols: wide ? 12 : 2 });
    return { X: data.X, y: ["squared", "absolute"].includes(options.loss) ? data.y : data.labels };
  });
  const expectSame = (change, extra) => {
    for (const data of cases) {
      const [before, after] = [data, change(data)].map(({ X, y }) =>
        hp.fit(X, y, { ...options, ...extra }),
      );
      expect([before.status, after.status]).toEqual(["solved", "solved"]);
      expectClose(after.objective, before.objective, options.penalty === "norm" ? 2e-6 : 2e-8);
    }
  };

  test("ignores the order of rows and columns", () => {
    expectSame(({ X, y }) => ({
      X: X.map((row) => row.toReversed()).reverse(),
      y: y.toReversed(),
    }));
  });

  test("ignores a shift of the columns", () => {
    expectSame(({ X, y }) => ({ X: X.map((row) => row.map((x, j) => x + 1000 * (j + 1))), y }));
  });

  test("ignores units once standardised", () => {
    const rescale = (row) => row.map((x, j) => x * (j % 2 ? 1e-20 : -1e15));
    expectSame(({ X, y }) => ({ X: X.map(rescale), y }), { standardize: true });
  });

  test("ignores a constant column, which gets weight 0", () => {
    const { X, y } = cases[0];
    const model = hp.fit(
      X.map(([x]) => [x, 0.1]),
      y,
      options,
    );
    expect(model.weights[1]).toBe(0);
    expectClose(
      model.objective,
      hp.fit(
        X.map(([x]) => [x]),
        y,
        options,
      ).objective,
      2e-6,
    );
  });
});

describe.each([
  { method: "prototype" },
  { method: "perceptron", maxPasses: 30 },
  { loss: "zero-one" },
  { loss: "logistic", penalty: "l2", lambda: 0.2 },
  { loss: "hinge", penalty: "l2", lambda: 0.2 },
])("the predictions of %o", (model) => {
  const probes = problem({ seed: 99, rows: 100, cols: 2 }).X;
  const renamed = (label) => ({ a: 3, b: 0, c: 2, d: 1 })[label];

  test.each(["ovr", "ovo"])("ignore the names of the classes in %s", (multiclass) => {
    for (const seed of SEEDS) {
      const { X, labels } = problem({ seed, cols: 2, classes: 2 + (seed % 3), noise: 0.4 });
      const predict = (y) => hp.predict(hp.fit(X, y, { ...model, multiclass }), probes);
      expect(predict(labels.map(renamed))).toEqual(predict(labels).map(renamed));
    }
  });

  test("ignore units once standardised", () => {
    const { X, labels } = problem({ cols: 2, classes: 3, noise: 0.4 });
    const rescale = (rows) => rows.map(([a, b]) => [a * 2 ** 40, b * 2 ** -60]);
    const fit = (rows) => hp.fit(rows, labels, { ...model, standardize: true, multiclass: "ovo" });
    expect(hp.predict(fit(rescale(X)), rescale(probes))).toEqual(hp.predict(fit(X), probes));
  });
});
