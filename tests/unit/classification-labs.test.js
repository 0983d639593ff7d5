// The classification labs' jobs on small grids of points, which are full of ties and coincidences.
import fc from "fast-check";
import { expect, test } from "vitest";
import { load } from "../../dist/hyperplane.js";
import { CLASSIFIERS } from "../../web/classifiers/kinds.ts";
import { compete, crossValidate } from "../../web/labs/classify/jobs.ts";
import { lift } from "../../web/labs/lift/jobs.ts";
import { compare } from "../../web/labs/multiclass/jobs.ts";
import { watch } from "../../web/labs/perceptron/jobs.ts";

const hp = await load();
const kinds = Object.keys(CLASSIFIERS);
const box = { x: [-5, 5], y: [-5, 5] };

const coordinate = fc.integer({ min: -2, max: 2 });
const pointsOf = (classes) =>
  fc.array(fc.tuple(coordinate, coordinate, fc.nat(classes - 1)), { maxLength: 10 });
const tuning = {
  lambda: fc.constantFrom(0.001, 1, 1000),
  penalty: fc.constantFrom("none", "l2", "l1"),
};

const forAll = (fields, check) =>
  fc.assert(fc.property(fc.record(fields), check), { seed: 5, numRuns: 150 });

function finite(result) {
  JSON.stringify(result, (key, value) => {
    if (typeof value === "number" && !Number.isFinite(value)) throw new Error(`${key} is ${value}`);
    return value;
  });
  return result;
}

test("no classifier, and no line of one's own, beats the ideal one in training", () => {
  const own = fc.tuple(coordinate, coordinate, coordinate, coordinate);
  forAll({ points: pointsOf(2), own, ...tuning }, (input) => {
    const entries = finite(compete(hp, { ...input, kinds, test: null }));
    finite(crossValidate(hp, { ...input, kinds }));
    const ideal = entries.find(({ player }) => player === "zeroOne")?.score.mistakes;
    for (const { player, score } of entries) {
      if (player === "maxMargin") expect(score !== undefined).toBe(ideal === 0);
      if (score) expect(score.mistakes, player).toBeGreaterThanOrEqual(ideal);
    }
  });
});

test("the perceptron finishes, within its bound, exactly where there is a margin", () => {
  const pace = fc.constantFrom("mistake", "example");
  forAll({ points: pointsOf(2), bias: fc.boolean(), order: fc.nat(3), pace }, (input) => {
    const watched = finite(watch(hp, { ...input, unit: false, step: 1e6 }));
    if (!watched) return;
    const { run, moment } = watched;
    expect(run.finishes).toBe(run.bound.limit !== undefined);
    if (!run.finishes) return;
    expect(moment.wrong).toBe(0);
    expect(moment.mistakes).toBeLessThanOrEqual(run.bound.limit + 1e-6);
  });
});

test("a committee's confusion matrix counts every point once", () => {
  forAll({ points: pointsOf(5), base: fc.constantFrom(...kinds), ...tuning }, (input) => {
    for (const { verdict } of Object.values(finite(compare(hp, { ...input, box })) ?? {})) {
      if (!verdict) expect(input.base).toBe("maxMargin");
      else expect(verdict.counts.flat().reduce((a, b) => a + b)).toBe(input.points.length);
    }
  });
});

test("the plane that is drawn gives each lifted point its score among the features", () => {
  forAll({ points: pointsOf(2), terms: fc.subarray(["x1x1", "x2x2", "x1x2"]) }, (input) => {
    const { room, lifted } = finite(
      lift(hp, { ...input, weights: null, view: box, box, heights: null }),
    );
    if (!lifted) return;
    const { cube, sheet } = room;
    room.points.forEach((point, i) => {
      const rises = cube.map(
        ([from, to], a) => ((sheet[1 << a] - sheet[0]) * (point[a] - from)) / (to - from),
      );
      expect(sheet[0] + rises[0] + rises[1] + rises[2]).toBeCloseTo(lifted.scores[i], 6);
    });
  });
});
