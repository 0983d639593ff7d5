// The regression labs' jobs, on points that are few, repeated or in line, and on extreme settings.
import fc from "fast-check";
import { expect, test } from "vitest";
import { load } from "../../dist/hyperplane.js";
import { cut, descend, survey } from "../../web/labs/descent/jobs.ts";
import { fitLines, fitPolynomials } from "../../web/labs/fit/jobs.ts";
import { allow, constrain, shake, trace } from "../../web/labs/geometry/jobs.ts";

const hp = await load();
const view = { x: [-5, 5], y: [-5, 5] };
const RUNS = { seed: 1, numRuns: 60 };

const coordinate = fc.oneof(
  fc.integer({ min: -1, max: 1 }),
  fc.integer({ min: -490, max: 490 }).map((hundredths) => hundredths / 100),
);
const points = fc.array(fc.tuple(coordinate, coordinate, fc.nat(1)), { maxLength: 12 });
const place = fc.tuple(coordinate, coordinate);
const p = fc.constantFrom(1, 1.1, 2, 20, Number.POSITIVE_INFINITY);
const radius = fc.constantFrom(0, 0.01, 0.65, 2);

function holdsNaN(value) {
  if (typeof value !== "object" || value === null) return Number.isNaN(value);
  return Object.values(value).some(holdsNaN);
}

function answersEvery(inputs, jobs) {
  const property = fc.property(fc.record(inputs), (input) => {
    for (const job of jobs) expect(holdsNaN(job(hp, input)), job.name).toBe(false);
  });
  fc.assert(property, RUNS);
}

test("fit answers any points", () => {
  const inputs = {
    points,
    view: fc.constant(view),
    models: fc.constant(["ls", "ridge", "lasso", "lad"]),
    lambda: fc.constantFrom(1e-8, 0.01, 100),
    degree: fc.integer({ min: 1, max: 15 }),
    standardize: fc.boolean(),
  };
  answersEvery(inputs, [fitLines, fitPolynomials]);
});

test("geometry answers any sample, optimum and ball", () => {
  const cloudOf = ([size, seed]) => {
    const { X, y } = hp.sample("cloud", { size, seed });
    return Array.from(y, (target, i) => [X.data[2 * i], X.data[2 * i + 1], target]);
  };
  const inputs = {
    points: fc.tuple(fc.integer({ min: 2, max: 6 }), fc.nat()).map(cloudOf),
    steering: fc.record({ correlation: fc.constantFrom(-0.999, 0, 0.999), weights: place }),
    balls: p.map((chosen) => ["ridge", "lasso", 0.3, chosen]),
    radius,
    lambda: fc.constantFrom(0.001, 10),
  };
  answersEvery(inputs, [constrain, trace, shake]);
  answersEvery({ points, p, radius }, [allow]);
});

test("descent answers any points, loss, penalty and step size", () => {
  const losses = ["squared", "absolute", "logistic", "hinge", "perceptron", "zero-one"];
  const penalties = fc.oneof(
    fc.constant({ penalty: "none" }),
    fc.record({
      penalty: fc.constantFrom("l2", "l1", "elastic", "norm"),
      lambda: fc.constantFrom(0.001, 1, 100),
    }),
  );
  const goalOf = ([index, penalty]) => ({
    loss: losses[index],
    intercept: index < 2,
    ...(losses[index] === "zero-one" ? { penalty: "none" } : penalty),
  });
  const inputs = {
    points: points.map((list) => Float64Array.from(list.flat())),
    goal: fc.tuple(fc.nat(losses.length - 1), penalties).map(goalOf),
    box: fc.constant(view),
    rules: fc.constant(["plain", "stochastic", "proximal"]),
    descent: fc.record({ start: place, stepSize: fc.constantFrom(1e-4, 0.1, 10) }),
    from: place,
    to: place,
  };
  answersEvery(inputs, [survey, descend, cut]);
});
