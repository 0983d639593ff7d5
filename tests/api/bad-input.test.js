import { describe, expect, test } from "vitest";
import { load } from "../../dist/hyperplane.js";
import { expectClose, problem } from "./problems.js";

const hp = await load();
const X = [[1], [2], [4]];
const y = [3, 5, 9];
const labels = ["a", "b", "b"];
const line = { weights: [2], bias: 1 };
const withHole = (values) => Object.assign(new Array(values.length + 1), values);
const flat = (rows, cols, data) => ({ rows, cols, data });

/** The call throws an Error that names the cause, frees its memory, and leaves the engine working. */
function expectRefusal(call, message) {
  expect(call).toThrow(Error);
  const { used } = hp.memory();
  expect(call).toThrow(message);
  expect(hp.memory().used).toBe(used);
  expectClose(hp.fit(X, y).weights, [2]);
}

describe.each(["fit", "path", "crossValidate", "heldOut"])("%s", (call) => {
  test.each([
    [undefined, /X must be an array of rows.*missing/],
    ["1,2,3", /X must be an array of rows/],
    [new Float64Array(3), /X must be an array of rows/],
    [[1, 2, 3], /X row 0 must be an array, but it is 1/],
    [[], /no rows/],
    [[[], [], []], /no columns/],
    [[[1], [2, 3], [4]], /row 1 has 2 values, but row 0 has 1/],
    [[[1], "2", [4]], /row 1 must be an array/],
    [withHole([[1], [2]]), /row 2 must be an array, but it is missing/],
    [[[1], withHole([]), [4]], /row 1, column 0 must be a number, but it is missing/],
    [[[1], [null], [4]], /row 1, column 0 .* null/],
    [[[1], ["2"], [4]], /row 1, column 0 .* "2"/],
    [[[1], [true], [4]], /row 1, column 0 .* true/],
    [[[1], [2], [Number.NaN]], /NaN in row 2/],
    [flat(3, 1, Float64Array.of(1, -Infinity, 3)), /-Infinity in row 1/],
    [flat(3, 1, [1, 2, null]), /row 2, column 0 .* null/],
    [flat(3, 1, BigInt64Array.of(1n, 2n, 3n)), /row 0, column 0 .* BigInt/],
    [flat(3, 2, new Float64Array(5)), /5 values, not 3 rows × 2 columns/],
    [flat(1.5, 2, new Float64Array(3)), /X.rows must be a count/],
    [flat(3, 1), /X.data must be an array/],
  ])("refuses bad X %#", (rows, message) => {
    expectRefusal(() => hp[call](rows, y), message);
    expectRefusal(() => hp[call](rows, y, { loss: "absolute" }), message);
  });

  test.each([
    [undefined, {}, /y must be an array/],
    ["abc", { loss: "hinge" }, /y must be an array/],
    [[1, 2], {}, /3 rows, but y has 2/],
    [[1, null, 3], {}, /y in row 1 .* null/],
    [[1, 2, Infinity], {}, /y in row 2 .* Infinity/],
    [labels, {}, /y in row 0 must be a finite number, but it is "a"/],
    [["a", null, "b"], { loss: "hinge" }, /y in row 1 must be a class label/],
    [[0, 1, Number.NaN], { loss: "hinge" }, /y in row 2 must be a class label/],
    [[0, "1", 1], { loss: "hinge" }, /y in row 1 must be a number/],
    [["a", "a", "a"], { loss: "hinge" }, /at least 2 classes.*"a"/],
  ])("refuses bad y %#", (targets, options, message) => {
    expectRefusal(() => hp[call](X, targets, options), message);
  });

  test.each([
    [null, /options.* must be an object/],
    [{ standardise: true }, /Unknown option "standardise"/],
    [{ X }, /Unknown option "X"/],
    [{ loss: "huber" }, /loss must be one of "squared".*"huber"/],
    [{ loss: null }, /loss must be one of/],
    [{ loss: "perceptron" }, /method: "perceptron"/],
    [{ method: "forest" }, /method must be one of/],
    [{ loss: "hinge", method: "prototype" }, /either loss or method/],
    [{ penalty: "L1" }, /penalty must be one of/],
    [{ l1Ratio: 0.5 }, /l1Ratio has no effect without a penalty/],
    [{ penalty: "elastic", l1Ratio: 1.1 }, /l1Ratio must be from 0 to 1/],
    [{ penalty: "norm", p: 0.5 }, /p must be at least 1/],
    [{ penalty: "norm", p: Number.NaN }, /p must be a number/],
    [{ intercept: 0 }, /intercept must be true or false/],
    [{ standardize: "false" }, /standardize must be true or false/],
    [{ multiclass: "softmax" }, /multiclass must be one of/],
    [{ method: "perceptron", maxPasses: 0 }, /maxPasses must be a whole number/],
    [{ onProgress: true }, /onProgress must be a function/],
  ])("refuses the options %o", (options, message) => {
    const targets = [0, 0, 1, 1];
    expectRefusal(() => hp[call]([...X, [5]], targets, options), message);
  });
});

test.each([
  ["fit", { penalty: "l2" }, /needs a strength: give lambda/],
  ["fit", { lambda: 1 }, /lambda has no effect without a penalty/],
  ["fit", { penalty: "l2", lambda: -1 }, /lambda must not be negative/],
  ["fit", { penalty: "l2", lambda: "1" }, /lambda must be a number/],
  ["fit", { penalty: "l2", lambda: Infinity }, /lambda must be finite/],
  ["fit", { penalty: "l2", lambda: 1, radius: 1 }, /either lambda or radius/],
  ["fit", { penalty: "l1", radius: -1 }, /radius must not be negative/],
  ["fit", { penalty: "elastic", radius: 1 }, /radius bounds a norm/],
  ["fit", { radius: 1 }, /radius bounds a norm/],
  ["fit", { loss: "absolute", penalty: "l1", radius: 1 }, /radius needs the squared loss/],
  ["fit", { loss: "zero-one", penalty: "l1", lambda: 1 }, /"zero-one" takes no penalty/],
  ["fit", { method: "prototype", penalty: "l1", lambda: 1 }, /"prototype" takes no penalty/],
  ["fit", { penalty: "l1", lambdas: [1] }, /"lambdas"/],
  ["path", { penalty: "l1", lambda: 1 }, /"lambda"/],
  ["path", { penalty: "l1", lambdas: [] }, /lambdas is empty/],
  ["path", { penalty: "l1", lambdas: 5 }, /lambdas must be an array/],
  ["path", { penalty: "l1", lambdas: [1, 2] }, /lambdas must fall/],
  ["path", { penalty: "l1", lambdas: [1, -1] }, /lambdas\[1\] must not be negative/],
  ["path", { penalty: "l1", lambdas: [1, Number.NaN] }, /lambdas\[1\] must be a finite number/],
  ["crossValidate", { folds: 1 }, /folds must be a whole number from 2/],
  ["crossValidate", { folds: 2.5 }, /folds must be a whole number/],
  ["crossValidate", { folds: 4 }, /folds is 4, but X has only 3 rows/],
  ["crossValidate", { folds: [0, 1] }, /2 fold numbers, but X has 3 rows/],
  ["crossValidate", { folds: [0, 0, 0] }, /at least 2 different folds/],
  ["crossValidate", { folds: [0, 0.5, 1] }, /folds\[1\] must be a whole number/],
  ["crossValidate", { seed: 0.5 }, /seed must be a whole number/],
  ["crossValidate", { loss: "hinge" }, /Class "3" has only 1 row/],
])("%s refuses %o", (call, options, message) => {
  expectRefusal(() => hp[call](X, y, options), message);
});

test.each([
  [() => hp.predict(undefined, X), /model must be the result of fit/],
  [() => hp.predict({ weights: [1] }, X), /model.bias must be a finite number/],
  [() => hp.predict({ weights: [null], bias: 0 }, X), /model.weights\[0\]/],
  [() => hp.predict(line, [[1, 2]]), /1 weights, but each row has 2 columns/],
  [() => hp.predict(line, [[Number.NaN]]), /NaN in row 0/],
  [() => hp.predict(line, [[1e308]]), /score of row 0 is too large/],
  [() => hp.predict(hp.path(X, y), X), /model is a path/],
  [() => hp.predict({ ...line, classes: [1, 2, 3] }, X), /1 members, but its 3 classes need 3/],
  [() => hp.predict({ ...line, classes: [1, 1] }, X), /names a class twice/],
  [() => hp.predict({ classes: [1, 2, 3], multiclass: "ovo", members: [] }, X), /0 members/],
  [() => hp.probabilities({ ...line, loss: "hinge" }, X), /Only a logistic model/],
  [() => hp.evaluate({ ...line, classes: ["a", "c"] }, X, labels), /row 1 must be one of the/],
  [() => hp.evaluate(line, X, [1, 2, 3], { loss: "hinge" }), /2 classes apart, but y has 3/],
  [() => hp.evaluate(line, [], []), /no rows/],
  [() => hp.regions(line, { x: [0, 1], y: [0, 1] }), /1 weights/],
  [() => hp.regions({ weights: [1, 1], bias: 0 }, { x: [1, 1], y: [0, 1] }), /low to high/],
  [() => hp.confusion(labels, ["a"]), /3 values, but there are 1 predictions/],
  [() => hp.roc(["a", "a"], [1, 2]), /positive class and of another/],
  [() => hp.roc([], []), /positive class and of another/],
  [() => hp.roc(labels, [1, 2]), /3 values, but there are 2 scores/],
  [() => hp.crossValidate(X, [1e200, 3e200, 2e200]), /errors are too large/],
  [() => hp.modelAt(hp.path(X, y), 1), /index must be a whole number from 0 to 0/],
  [
    () =>
      hp.fit(
        [
          [1, 2, 3],
          [3, 2, 1],
        ],
        [0, 1],
        { loss: "zero-one" },
      ),
    /1 or 2 columns/,
  ],
])("predictions and metrics refuse bad input %#", expectRefusal);

describe("limits", () => {
  test("refuse a large X before taking memory for it", () => {
    const { peak } = hp.memory();
    const tall = new Array(40_000).fill(new Float64Array(1000));
    expectRefusal(() => hp.fit(tall, new Float64Array(40_000)), /too large.*30000000/);
    expectRefusal(() => hp.fit([new Float64Array(100_001)], [1]), /100001 columns/);
    expect(hp.memory().peak).toBe(peak);
  });

  test("refuse numbers taken for classes, and results too large to hold", () => {
    const many = problem({ rows: 101 });
    expectRefusal(() => hp.fit(many.X, many.y, { loss: "logistic" }), /more than 100 classes/);
    const wide = problem({ rows: 2, cols: 10_000 });
    const lambdas = new Float64Array(5000);
    expectRefusal(() => hp.path(wide.X, wide.y, { penalty: "l2", lambdas }), /path is too large/);
  });
});

describe("onProgress", () => {
  const data = problem({ classes: 3 });
  const validate = (onProgress) =>
    hp.crossValidate(data.X, data.labels, { loss: "logistic", penalty: "l2", onProgress });

  test("rises to 1", () => {
    const heard = [];
    validate((share) => heard.push(share));
    expect(heard.length).toBeGreaterThan(10);
    expect(heard).toEqual(heard.toSorted((a, b) => a - b));
    expect(heard.at(-1)).toBe(1);
  });

  test("cancels the call by throwing, and nothing leaks", () => {
    const cancel = (share) => {
      if (share > 0.3) throw new Error("Cancelled");
    };
    expectRefusal(() => validate(cancel), /Cancelled/);
  });

  test("cannot call the engine", () => {
    expectRefusal(() => validate(() => hp.predict(line, X)), /inside one of its own calls/);
  });
});
