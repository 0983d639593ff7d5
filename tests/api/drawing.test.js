import { describe, expect, test } from "vitest";
import { load } from "../../dist/hyperplane.js";

const hp = await load();
const line = hp.sample("line");
const classes = hp.sample("overlapping");
const box = { x: [-1, 2], y: [0, 3] };

describe("descend", () => {
  test.each([
    [{ loss: "squared", penalty: "l1", lambda: 2 }, line],
    [{ loss: "squared", penalty: "elastic", lambda: 2, l1Ratio: 0.3 }, line],
    [{ loss: "logistic", penalty: "l2", lambda: 1 }, classes],
    [{ loss: "logistic", penalty: "norm", p: 3, lambda: 4 }, classes],
  ])("proximal steps reach the solver's minimum for %o", (objective, { X, y }) => {
    const model = hp.fit(X, y, objective);
    const target = [...model.weights, model.bias];
    const descent = { rule: "proximal", start: target.map(() => 1), stepSize: 0.02, steps: 2000 };
    const run = hp.descend(X, y, { ...objective, ...descent, target });
    expect(run.distances.at(-1)).toBeLessThan(1e-4);
    expect(run.objectives.at(-1)).toBeCloseTo(model.objective, 6);
  });

  test("stochastic steps on the perceptron's loss separate separable classes", () => {
    const { X, y } = hp.sample("separable");
    const options = { loss: "perceptron", rule: "stochastic", start: [0, 0, 0], stepSize: 1 };
    const [w1, w2, bias] = hp.descend(X, y, { ...options, steps: 300 }).points.at(-1);
    expect(hp.predict({ weights: [w1, w2], bias, classes: [0, 1] }, X)).toEqual([...y]);
  });

  test.each([
    [{ start: [0] }, /start must hold/],
    [{ stepSize: 0 }, /stepSize must be/],
    [{ rule: "newton" }, /rule must be one of/],
    [{ penalty: "l1" }, /lambda must be/],
    [{ loss: "hinge" }, /classes in y must be/],
    [{ momentum: 0.9 }, /Unknown option/],
  ])("refuses %o", (options, message) => {
    const call = () => hp.descend(line.X, line.y, { start: [0, 0], stepSize: 0.1, ...options });
    expect(call).toThrow(message);
  });
});

test("a surface and a slice agree with evaluate", () => {
  const objective = { loss: "absolute", penalty: "l1", lambda: 0.5 };
  const { loss } = hp.evaluate({ weights: [2], bias: 1 }, line.X, line.y, { loss: "absolute" });
  const grid = hp.surface(line.X, line.y, { ...objective, box, size: 4 });
  expect(grid.data[1 * 4 + 3]).toBeCloseTo(loss + 1, 12);
  const cut = hp.slice(line.X, line.y, { ...objective, from: [0, 0], to: [4, 2], size: 3 });
  expect(cut.values[1]).toBeCloseTo(loss + 1, 12);
  expect(cut.excess).toBe(0);
});

test("a surface needs points with two coordinates", () => {
  expect(() => hp.surface(classes.X, classes.y, { loss: "hinge", box })).toThrow(/two columns/);
});

test("balls and norms take p below 1, and infinity", () => {
  for (const p of [0.5, Number.POSITIVE_INFINITY]) {
    for (const norm of hp.norms(hp.ball(p, 2), p)) expect(norm).toBeCloseTo(2, 12);
  }
  expect(hp.norms([[1, -4]], 0.5)[0]).toBeCloseTo(9, 12);
  expect(() => hp.ball(0)).toThrow(/p must be/);
});

test("collinear features shake least squares and leave ridge steady", () => {
  const cloud = hp.sample("cloud");
  const { X, y } = hp.steer(cloud.X, cloud.y, { correlation: 0.99, weights: [1, 1] });
  expect(hp.conditionNumber(X)).toBeCloseTo(1.99 / 0.01, 8);
  expect(hp.conditionNumber(X, { lambda: 0.5 })).toBeCloseTo(2.49 / 0.51, 10);
  const [plain, ridge] = [0, 0.5].map((lambda) => hp.resample(X, y, { lambda }).deviations[0]);
  expect(plain).toBeGreaterThan(5 * ridge);
});
