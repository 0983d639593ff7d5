import type { DescentRule, ObjectiveOptions } from "../../engine/index.ts";
import { classifies } from "../../engine/labels.ts";
import type { Style } from "../../plot/marks.ts";
import type { Colour } from "../../plot/theme.ts";
import { type PointSetup, pointFields } from "../../points/presets.ts";
import { choice, number, optional, subset, vector } from "../../state/fields.ts";
import { Store } from "../../state/store.ts";

export const STEPS = 100;

export const RULE_NAMES = { plain: "Plain", stochastic: "Stochastic", proximal: "Proximal" };
export const RULE_COLOURS: Record<DescentRule, Colour> = {
  plain: "pink",
  stochastic: "ochre",
  proximal: "navy",
};

/** Plain and proximal descent often coincide, so the one on top is dashed. */
export const RULE_LINES: Record<DescentRule, Style> = {
  plain: { width: 2 },
  stochastic: { width: 1 },
  proximal: { width: 2.4, dash: [4, 6] },
};

const SAMPLING = { size: 30, noise: 0.7 };

export const REGRESSION: PointSetup = {
  kind: "curve",
  initial: "line",
  ...SAMPLING,
  presets: {
    line: { label: "Line", sample: "line" },
    flat: { label: "No trend", sample: "flat" },
    outlier: { label: "An outlier", sample: "outlier" },
    cars: { label: "Cars", table: "cars", columns: ["weight", "mpg"] },
    diabetes: { label: "Diabetes", table: "diabetes", columns: ["bmi", "progression"] },
  },
};

export const CLASSES: PointSetup = {
  kind: "classes",
  binary: true,
  initial: "overlapping",
  ...SAMPLING,
  presets: {
    overlapping: { label: "Overlapping", sample: "overlapping" },
    separable: { label: "Separable", sample: "separable" },
    stretched: { label: "Stretched", sample: "stretched" },
    xor: { label: "Noisy XOR", sample: "xor" },
    iris: { label: "Iris", table: "iris", columns: ["petal length", "petal width", "species"] },
  },
};

const WEIGHTS = { min: -100, max: 100 };
const stepSize = number({ label: "Step size", initial: 1, min: 1e-4, max: 10, log: true });

export const state = new Store({
  view: choice({
    label: "View",
    initial: "steps",
    options: { steps: "Descent", chord: "Convexity" },
  }),
  loss: choice({
    label: "Loss",
    initial: "squared",
    options: {
      squared: "Squared",
      absolute: "Absolute",
      logistic: "Logistic",
      hinge: "Hinge",
      perceptron: "Perceptron",
      "zero-one": "0-1",
    },
  }),
  penalty: choice({
    label: "Penalty",
    initial: "l2",
    options: { none: "None", l2: "L2, squared", l1: "L1", elastic: "Elastic", norm: "p-norm" },
  }),
  lambda: number({ label: "Penalty λ", initial: 1, min: 0.001, max: 100, log: true }),
  l1Ratio: number({ label: "L1 share", initial: 0.5, min: 0, max: 1, step: 0.05 }),
  p: number({ label: "Norm p", initial: 3, min: 1, max: Number.POSITIVE_INFINITY }),
  ...pointFields({ ...REGRESSION, presets: { ...REGRESSION.presets, ...CLASSES.presets } }),
  rules: subset({ label: "Methods", initial: ["plain", "stochastic"], options: RULE_NAMES }),
  stepSize: optional(stepSize),
  decay: number({ label: "Step decay", initial: 0, min: 0, max: 1 }),
  step: number({ label: "Step", initial: STEPS, min: 0, max: STEPS, integer: true }),
  measure: choice({
    label: "Measure distance in",
    initial: "weights",
    options: { weights: "Weights", objective: "Objective" },
  }),
  start: vector({ initial: [-1.6, -1.6], ...WEIGHTS }),
  from: vector({ initial: [-1.2, 0.9], ...WEIGHTS }),
  to: vector({ initial: [1.2, -1.5], ...WEIGHTS }),
});

/** A classifier's loss is a sum, so its usual step shrinks with the number of points. */
export function bindStepSize(points: number) {
  const { loss } = state.values;
  const summed = Number((0.2 / Math.max(points, 10)).toPrecision(1));
  return state.bindOr(
    "stepSize",
    stepSize,
    classifies(loss) ? summed : loss === "squared" ? 0.025 : 0.1,
  );
}

/** A point of weight space is (w, b) for a regression, and (w₁, w₂) with no bias for classes. */
export function objectiveOf({ loss, penalty, lambda, l1Ratio, p }: typeof state.values) {
  const used = loss === "zero-one" ? "none" : penalty;
  return {
    loss,
    penalty: used,
    intercept: !classifies(loss),
    ...(used !== "none" && { lambda }),
    ...(used === "elastic" && { l1Ratio }),
    ...(used === "norm" && { p }),
  } satisfies ObjectiveOptions;
}

export type Goal = ReturnType<typeof objectiveOf>;
