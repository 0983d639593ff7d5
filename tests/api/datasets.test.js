import { describe, expect, test } from "vitest";
import { load } from "../../dist/hyperplane.js";

const hp = await load();

describe("generate", () => {
  test("makes y from the true weights", () => {
    const { X, y, weights } = hp.generate({ rows: 4, features: 3, informative: 2, noise: 0 });
    expect([X.rows, X.cols, weights]).toEqual([4, 3, [3, -2.4, 0]]);
    expect(y[1]).toBeCloseTo(3 * X.data[3] - 2.4 * X.data[4], 12);
  });

  test.each([
    [{ rows: 0 }, /rows must be/],
    [{ correlation: 1.5 }, /correlation must be/],
    [{ noise: Number.NaN }, /noise must be/],
    [{ rows: 1e6, features: 1e4 }, /too large/],
    [{ columns: 3 }, /Unknown option "columns"/],
  ])("refuses %o", (options, message) => {
    expect(() => hp.generate(options)).toThrow(message);
  });
});

describe("sample", () => {
  test("gives one column for a curve, and classes in turn for a cloud", () => {
    expect(hp.sample("curve", { size: 7 }).X).toMatchObject({ rows: 7, cols: 1 });
    expect([...hp.sample("blobs", { size: 6, classes: 4 }).y]).toEqual([0, 1, 2, 3, 0, 1]);
    expect(hp.sample("xor", { size: 0 }).X).toMatchObject({ rows: 0, cols: 2 });
  });

  test("names the shapes that exist", () => {
    expect(() => hp.sample("spiral")).toThrow(/one of line, flat/);
    expect(() => hp.sample(3)).toThrow(/shape must be/);
  });
});

describe("features", () => {
  test("names every term up to a degree", () => {
    const { X, names, terms } = hp.features([[2, 3]], { degree: 2 });
    expect(names).toEqual(["x₁", "x₂", "x₁²", "x₁x₂", "x₂²"]);
    expect([...X.data]).toEqual([2, 3, 4, 6, 9]);
    expect(terms[3]).toEqual([1, 1]);
    expect(hp.features([[2]], { degree: 15 }).names[14]).toBe("x¹⁵");
  });

  test("takes chosen terms", () => {
    const { X, names } = hp.features([[2, 3]], { terms: [[2, 1]] });
    expect([names, [...X.data]]).toEqual([["x₁²x₂"], [12]]);
  });

  test.each([
    [{}, /either degree or terms/],
    [{ terms: [[1]] }, /one power for each column/],
    [{ terms: [[0.5, 1]] }, /whole numbers/],
    [{ terms: [[0, 0]] }, /empty term/],
  ])("refuses %o", (options, message) => {
    expect(() => hp.features([[2, 3]], options)).toThrow(message);
  });
});

test("standardize turns a constant column into zeros", () => {
  const { X, means, scales } = hp.standardize({ rows: 2, cols: 2, data: [1, 7, 5, 7] });
  expect([...X.data].map(Math.abs)).toEqual([1, 0, 1, 0]);
  expect({ means, scales }).toEqual({ means: [3, 7], scales: [2, 1] });
});

test("steer refuses collinear columns", () => {
  const X = { rows: 3, cols: 2, data: [1, 2, 2, 4, 4, 8] };
  expect(() => hp.steer(X, [1, 2, 3], { correlation: 0, weights: [1, 1] })).toThrow(/collinear/);
});

test("a permutation depends on its seed alone", () => {
  expect(hp.permutation(5, 1).toSorted()).toEqual([0, 1, 2, 3, 4]);
  expect(hp.permutation(20, 1)).toEqual(hp.permutation(20, 1));
  expect(hp.permutation(20, 1)).not.toEqual(hp.permutation(20, 2));
});
