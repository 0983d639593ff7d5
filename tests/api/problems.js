// Seeded data and small helpers for the tests of fits.
import { expect } from "vitest";

/** Uniform numbers on (0, 1), from a Lehmer generator. */
function uniforms(seed) {
  let state = seed * 104729 + 1;
  return () => {
    state = (state * 16807) % 2147483647;
    return state / 2147483647;
  };
}

export const sum = (values) => values.reduce((total, value) => total + value, 0);
export const score = ({ weights, bias }, row) => bias + sum(row.map((x, j) => x * weights[j]));
export const pick = (values, indices) => indices.map((i) => values[i]);

/** A noisy linear target, and its rank cut into equal classes. `whole` gives a small integer grid. */
export function problem({ seed = 1, rows = 40, cols = 3, classes = 2, noise = 2, whole = false }) {
  const uniform = uniforms(seed);
  const draw = () => (whole ? Math.floor(5 * uniform()) - 2 : 4 * uniform() - 2);
  const X = Array.from({ length: rows }, () => Array.from({ length: cols }, draw));
  const truth = { weights: X[0].map((_, j) => (-1) ** j / (j + 1)), bias: 1 };
  const y = X.map((row) => score(truth, row) + noise * draw());
  const ranked = [...y.keys()].sort((a, b) => y[a] - y[b]);
  const labels = y.map((_, i) => "abcdefgh"[Math.floor((ranked.indexOf(i) * classes) / rows)]);
  return { X, y, labels };
}

export function expectClose(actual, expected, within = 1e-9) {
  const [found, wanted] = [actual, expected].map((v) =>
    typeof v === "number" ? [v] : [...v].flat(),
  );
  expect(found.length).toBe(wanted.length);
  const size = Math.max(1, ...wanted.map(Math.abs));
  const distance = Math.max(...found.map((value, i) => Math.abs(value - wanted[i])));
  expect(distance / size, `${found} should be near ${wanted}`).toBeLessThanOrEqual(within);
}
