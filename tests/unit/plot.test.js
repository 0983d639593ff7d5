import fc from "fast-check";
import { expect, test } from "vitest";
import { extent } from "../../web/plot/area.ts";
import { formatNumber, roundWithin } from "../../web/plot/format.ts";
import "./labs.js";

const { clearestPlace } = await import("../../web/plot/labels.ts");

test.each([
  [0, "0"],
  [-0, "0"],
  [-1.2345, "−1.23"],
  [2859.7, "2,860"],
  [0.001, "0.001"],
  [1e-6, "10⁻⁶"],
  [-2.5e12, "−2.5×10¹²"],
  [Number.POSITIVE_INFINITY, "∞"],
  [Number.NaN, "–"],
])("%d is written %s", (value, text) => {
  expect(formatNumber(value)).toBe(text);
});

test("a placed coordinate keeps about a thousandth of the window", () => {
  expect(roundWithin(1.23456, 10)).toBe(1.23);
  expect(roundWithin(1234.56, 5000)).toBe(1235);
  expect(roundWithin(-0.0001, 10)).toBe(0);
});

test("an extent holds its values and is never empty", () => {
  const holds = fc.property(fc.array(fc.double({ min: -1e9, max: 1e9 })), (values) => {
    const [low, high] = extent(values);
    return (
      low < high && values.every((value) => Number.isNaN(value) || (low <= value && value <= high))
    );
  });
  fc.assert(holds, { seed: 1 });
});

test("a name takes the first place in the plot that hides the fewest points", () => {
  const same = (value) => value;
  const ctx = { measureText: () => ({ width: 40 }) };
  const frame = { ctx, x: same, y: same, left: 0, right: 200, top: 0, bottom: 200, em: 10 };
  const [outside, near, far] = [0, 50, 100].map((y) => [100, y]);
  const among = (...points) => clearestPlace(frame, "name", [outside, near, far], points);
  expect(among()).toBe(near);
  expect(among([115, 53])).toBe(far);
  expect(among([115, 53], far)).toBe(near);
});
