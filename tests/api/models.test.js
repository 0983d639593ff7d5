import { describe, expect, test } from "vitest";
import { load } from "../../dist/hyperplane.js";
import { expectClose, pick, problem, score, sum } from "./problems.js";

const hp = await load();
const { X, y, labels } = problem({});
const three = problem({ rows: 45, cols: 2, classes: 3, noise: 0.5 });
const rowsWhere = (values, keep) => [...values.keys()].filter((i) => keep(values[i]));
const deviation = (values) => {
  const mean = sum(values) / values.length;
  return Math.sqrt(sum(values.map((v) => (v - mean) ** 2)) / values.length);
};

describe("results", () => {
  const calls = {
    lasso: () => hp.fit(X, y, { penalty: "l1", lambda: 0.5 }),
    svm: () => hp.fit(X, labels, { loss: "hinge", penalty: "l2", lambda: 1 }),
    "no margin": () => hp.fit(X, labels, { method: "max-margin" }),
    perceptron: () => hp.fit(X, labels, { method: "perceptron", trace: 5, maxPasses: 9 }),
    members: () => hp.fit(three.X, three.labels, { loss: "zero-one", multiclass: "ovo" }),
    path: () => hp.path(three.X, three.labels, { loss: "logistic", penalty: "l1" }),
    validation: () => hp.crossValidate(X, y, { penalty: "l1" }),
  };

  test.each(Object.keys(calls))("of %s survive JSON, and memory stays level", (name) => {
    const result = calls[name]();
    const { used } = hp.memory();
    for (let k = 0; k < 5; k++)
      expect(JSON.parse(JSON.stringify(calls[name]()))).toStrictEqual(result);
    expect(hp.memory().used).toBe(used);
  });

  test("do not depend on how the input is stored, which is left as it was", () => {
    const grid = problem({ whole: true });
    const data = grid.X.flat();
    const expected = hp.fit(grid.X, grid.y);
    const floats = Float64Array.of(9, ...data).subarray(1);
    for (const stored of [data, floats, Int8Array.from(data)]) {
      expect(hp.fit({ rows: 40, cols: 3, data: stored }, Float64Array.from(grid.y))).toEqual(
        expected,
      );
      expect([...stored]).toEqual(data);
    }
    expect(
      hp.fit(
        grid.X.map((row) => Float32Array.from(row)),
        grid.y,
      ),
    ).toEqual(expected);
  });

  test.each([
    { penalty: "l1" },
    { penalty: "l2" },
    { loss: "absolute", penalty: "elastic", l1Ratio: 0.3 },
    { loss: "logistic", penalty: "l1" },
    { loss: "hinge", penalty: "norm", p: 3 },
  ])("of a path agree with single fits and with evaluate: %o", (model) => {
    const options = { ...model, standardize: true };
    const targets = ["logistic", "hinge"].includes(model.loss) ? labels : y;
    const path = hp.path(X, targets, options);
    expectClose(
      path.scales,
      [0, 1, 2].map((j) => deviation(X.map((row) => row[j]))),
    );
    for (const k of [0, 30, path.lambdas.length - 1]) {
      const lambda = path.lambdas[k];
      const penalised = path.weights[k].map((w, j) => w * path.scales[j]);
      expectClose(path.l1Norms[k], sum(penalised.map(Math.abs)));
      expectClose(path.l2Norms[k], Math.hypot(...penalised));
      expect(path.nonZeros[k]).toBe(penalised.filter((w) => w !== 0).length);
      expectClose(path.objectives[k], hp.fit(X, targets, { ...options, lambda }).objective, 2e-6);
      const seen = hp.evaluate(hp.modelAt(path, k), X, targets, { ...options, lambda });
      expectClose([seen.error, seen.objective], [path.errors[k], path.objectives[k]]);
    }
  });
});

describe("labels", () => {
  const fit = (targets) => hp.fit([[-1], [1]], targets, { method: "prototype" });

  test.each([
    [
      [10, 9],
      [9, 10],
    ],
    [
      ["b", "B"],
      ["B", "b"],
    ],
    [
      [true, false],
      [false, true],
    ],
    [
      ["__proto__", ""],
      ["", "__proto__"],
    ],
  ])("%o are sorted, and a score of 0 predicts the second", (targets, classes) => {
    const model = fit(targets);
    expect(model.classes).toEqual(classes);
    expect(hp.predict(model, [[-1], [1], [0]])).toEqual([...targets, classes[1]]);
    expect(hp.evaluate(model, [[0]], [classes[1]]).mistakes).toBe(1);
    expect(hp.predict(model, [])).toEqual([]);
  });
});

describe("classifiers", () => {
  test("the prototype bisects the class means", () => {
    const model = hp.fit(
      [
        [0, 7],
        [2, 7],
        [5, 7],
      ],
      [0, 0, 1],
      { method: "prototype" },
    );
    expect(model).toMatchObject({
      weights: [4, 0],
      bias: -12,
      means: [
        [1, 7],
        [5, 7],
      ],
    });
  });

  test("an SVM reports its margin, slacks and support vectors", () => {
    const rows = [[-3], [-1], [1], [4], [0.5]];
    const hard = hp.fit(rows.slice(0, 4), [0, 0, 1, 1], { method: "max-margin" });
    expect(hard.supportVectors).toEqual([1, 2]);
    expectClose([hard.margin, hard.objective], [1, 0.5]);
    const soft = hp.fit(rows, [0, 0, 1, 1, 0], { loss: "hinge", penalty: "l2", lambda: 0.125 });
    expect(soft).toMatchObject({ C: 4, supportVectors: [2, 4] });
    expectClose(sum(soft.slacks) + 0.125 / soft.margin ** 2, soft.objective);
  });

  test("the 0-1 line stands in the middle of its gap", () => {
    const rows = [
      [0, 0],
      [0, 1],
      [0, 2],
      [4, 0],
      [4, 1],
      [4, 2],
      [-1, 1],
    ];
    const model = hp.fit(rows, [0, 0, 0, 1, 1, 1, 1], { loss: "zero-one" });
    expect(model).toMatchObject({ mistakes: 1, objective: 1, status: "solved" });
    expectClose([...model.weights, model.bias], [0.5, 0, -1], 1e-6);
  });

  test.each(["ovr", "ovo"])("%s members are the fits to their own rows", (multiclass) => {
    const options = { loss: "logistic", penalty: "l2", lambda: 0.1, standardize: true };
    const model = hp.fit(three.X, three.labels, { ...options, multiclass });
    expect(model.members.map((member) => [member.negative, member.positive])).toEqual(
      multiclass === "ovo"
        ? [
            [0, 1],
            [0, 2],
            [1, 2],
          ]
        : [0, 1, 2].map((c) => [undefined, c]),
    );
    for (const { rows = [...three.X.keys()], positive, weights } of model.members) {
      const signs = pick(three.labels, rows).map((label) => label === model.classes[positive]);
      expectClose(weights, hp.fit(pick(three.X, rows), signs, options).weights);
    }
    const predictions = hp.predict(model, three.X);
    expect(model.mistakes).toBe(predictions.filter((label, i) => label !== three.labels[i]).length);
    const [scores, shares] = [hp.scores(model, three.X), hp.probabilities(model, three.X)];
    predictions.forEach((label, i) => {
      const own = scores.subarray(3 * i, 3 * i + 3);
      expect(model.classes[own.indexOf(Math.max(...own))]).toBe(label);
      expectClose(sum(shares.subarray(3 * i, 3 * i + 3)), 1);
    });
    const { loss, ...penalty } = options;
    expectClose(hp.evaluate(model, three.X, three.labels, penalty).objective, model.objective);
  });

  test("probabilities hold at any score", () => {
    const line = (bias) => ({ weights: [1], bias });
    expectClose(hp.probabilities(line(0), [[-1e6], [Math.log(3)], [1e6]]), [0, 0.75, 1]);
    const members = [0, 0, Math.log(2)].map(line);
    const model = { classes: [1, 2, 3], multiclass: "ovr", members };
    expectClose(hp.probabilities(model, [[-1e4]]), [0.25, 0.25, 0.5]);
  });
});

describe("cross-validation", () => {
  test.each([
    [X, y, {}],
    [X, y, { penalty: "l1" }],
    [X, y, { loss: "absolute", penalty: "l2" }],
    [X, labels, { loss: "logistic", penalty: "l1" }],
    [X, labels, { method: "prototype" }],
    [three.X, three.labels, { loss: "logistic", penalty: "l2", multiclass: "ovo" }],
  ])("equals refitting without each fold %#", (rows, targets, model) => {
    const options = { ...model, standardize: true, folds: 7, seed: 3 };
    const lambdas = model.penalty && [3, 0.3, 0.03];
    const cv = hp.crossValidate(rows, targets, { ...options, lambdas });
    expect(cv.path.lambdas).toEqual(lambdas ?? [0]);
    cv.path.lambdas.forEach((lambda, k) => {
      const { predictions, folds } = hp.heldOut(rows, targets, { ...options, lambda });
      expect(folds).toEqual(cv.folds);
      const errors = Array.from({ length: 7 }, (_, fold) => {
        const [held, kept] = [
          rowsWhere(folds, (f) => f === fold),
          rowsWhere(folds, (f) => f !== fold),
        ];
        const fitted = hp.fit(pick(rows, kept), pick(targets, kept), { ...options, lambda });
        expect(pick(predictions, held)).toEqual(hp.predict(fitted, pick(rows, held)));
        return hp.evaluate(fitted, pick(rows, held), pick(targets, held)).error;
      });
      expectClose(
        [cv.mean[k], cv.se[k]],
        [sum(errors) / 7, deviation(errors) / Math.sqrt(6)],
        1e-4,
      );
      if (targets !== y)
        expectClose(cv.mistakeRates[k], 1 - hp.confusion(targets, predictions).accuracy);
    });
  });

  test("ignores λ when the penalty is none", () => {
    const { mean } = hp.crossValidate(X, y, { penalty: "none", lambdas: [5] });
    expectClose(mean, hp.crossValidate(X, y).mean);
  });

  test("chooses the lowest error, and the largest λ within one standard error", () => {
    const { path, mean, se, ...chosen } = hp.crossValidate(X, y, { penalty: "l2" });
    const best = mean.indexOf(Math.min(...mean));
    const oneSe = mean.findIndex((error) => error <= mean[best] + se[best]);
    expect(oneSe).toBeLessThan(best);
    const [bestLambda, oneSeLambda] = pick(path.lambdas, [best, oneSe]);
    expect(chosen).toMatchObject({ best, oneSe, bestLambda, oneSeLambda });
  });
});

describe("metrics", () => {
  const line = { weights: [2], bias: -1 };
  const rows = [[0], [1], [3]];

  test("score a line made by hand", () => {
    const fit = hp.evaluate(line, rows, [0, 1, 2], { penalty: "l2", lambda: 0.5 });
    expect([...fit.residuals]).toEqual([1, 0, -3]);
    expectClose([fit.loss, fit.objective, fit.r2], [10 / 3, 10 / 3 + 2, -4]);
    const split = hp.evaluate(line, rows, [1, 1, 1], { loss: "hinge" });
    expect([split.loss, split.mistakes, ...split.margins]).toEqual([2, 1, -1, 1, 5]);
    expect(hp.evaluate(line, rows, [0.1, 0.1, 0.1]).r2).toBeUndefined();
  });

  test("count a confusion matrix over every class seen", () => {
    expect(hp.confusion(["b", "a", "a", "a"], ["b", "a", "c", "b"])).toEqual({
      classes: ["a", "b", "c"],
      counts: [
        [1, 1, 1],
        [0, 1, 0],
        [0, 0, 0],
      ],
      accuracy: 0.5,
    });
  });

  test("give the AUC as the share of pairs in the right order, ties counting half", () => {
    const grid = problem({ whole: true, classes: 3 });
    const scores = grid.X.map((row) => score({ weights: [1, -1, 0], bias: 0 }, row));
    const [inside, outside] = [true, false].map((is) =>
      scores.filter((_, i) => (grid.labels[i] === "b") === is),
    );
    const pairs = inside.flatMap((a) => outside.map((b) => (Math.sign(a - b) + 1) / 2));
    const curve = hp.roc(grid.labels, scores, { positive: "b" });
    expectClose(curve.auc, sum(pairs) / pairs.length);
    expect(curve.thresholds).toEqual([...new Set(scores)].sort((a, b) => b - a));
    expect(
      hp.roc(
        grid.labels,
        scores.flatMap((s) => [0, s, 0]),
        { positive: "b" },
      ),
    ).toEqual(curve);
  });
});
