import { type PointSetup, pointFields } from "../../points/presets.ts";
import { choice, number, optional, vector } from "../../state/fields.ts";
import { Store } from "../../state/store.ts";

const SAMPLING = { initial: "sample", size: 40, noise: 0.5 };

export const TWO_FEATURES: PointSetup = {
  kind: "surface",
  ...SAMPLING,
  presets: {
    sample: { label: "Sample", sample: "cloud" },
    cars: { label: "Cars", table: "cars", columns: ["weight", "displacement", "mpg"] },
    diabetes: { label: "Diabetes", table: "diabetes", columns: ["bmi", "bp", "progression"] },
  },
};

export const ONE_FEATURE: PointSetup = {
  kind: "curve",
  ...SAMPLING,
  presets: {
    sample: { label: "Sample", sample: "line" },
    cars: { label: "Cars", table: "cars", columns: ["weight", "mpg"] },
    diabetes: { label: "Diabetes", table: "diabetes", columns: ["bmi", "progression"] },
  },
};

export const P_STOPS = [
  0.3,
  0.4,
  0.5,
  0.6,
  0.7,
  0.8,
  0.9,
  1,
  1.1,
  1.2,
  1.3,
  1.4,
  1.5,
  1.6,
  1.8,
  2,
  2.2,
  2.5,
  3,
  4,
  5,
  7,
  10,
  20,
  Number.POSITIVE_INFINITY,
];

export const SIGNED_STOPS = [-0.99, ...Array.from({ length: 39 }, (_, k) => (k - 19) / 20), 0.99];

/** For stability, where all that happens is close to 1. */
export const CORRELATION_STOPS = [
  0, 0.2, 0.4, 0.5, 0.6, 0.7, 0.8, 0.85, 0.9, 0.93, 0.95, 0.97, 0.98, 0.99, 0.995, 0.998, 0.999,
];

const p = number({ label: "Norm p", initial: 2, min: 0.3, max: Number.POSITIVE_INFINITY });
const correlation = number({
  label: "Correlation",
  initial: 0,
  min: -0.999,
  max: 0.999,
});
const optimum = vector({ label: "Dragging the optimum", initial: [0, 0], min: -10, max: 10 });
const theta = number({ label: "Radius θ", initial: 1, min: 0, max: 2 });

export const state = new Store({
  view: choice({
    label: "View",
    initial: "balls",
    options: { balls: "Selection", norm: "Any p", stability: "Stability", lines: "Hypotheses" },
  }),
  ...pointFields(ONE_FEATURE),
  theta: optional(theta),
  p: optional(p),
  correlation: optional(correlation),
  optimum: optional(optimum),
  lambda: number({ label: "Penalty λ", initial: 0.1, min: 0.001, max: 10, log: true }),
});

/** What each view shows until someone chooses. */
const USUAL = {
  balls: { p: 2, correlation: 0.4, optimum: [1.2, 0.45] },
  norm: { p: 1.5, correlation: 0.4, optimum: [1.2, 0.45] },
  stability: { p: 2, correlation: 0.98, optimum: [0.6, 0.5] },
  lines: { p: 2, correlation: 0, optimum: [0, 0] },
};
const usual = () => USUAL[state.values.view];

/** A standardised table has smaller weights than the sample. */
export const bindTheta = () =>
  state.bindOr(
    "theta",
    theta,
    state.values.data === "sample" || state.values.view === "lines" ? 0.65 : 0.3,
  );
export const bindP = () => state.bindOr("p", p, usual().p);
export const bindCorrelation = () => state.bindOr("correlation", correlation, usual().correlation);
export const bindOptimum = () => state.bindOr("optimum", optimum, usual().optimum);
