import { turnField } from "../../plot/Scene.tsx";
import { type Colour, MODEL_COLOURS } from "../../plot/theme.ts";
import { type PointSetup, type Preset, pointFields } from "../../points/presets.ts";
import { choice, flag, number, optional, subset, vector } from "../../state/fields.ts";
import { Store } from "../../state/store.ts";
import { LAMBDAS, type LineKey, MAX_DEGREE } from "./models.ts";

export const NAMES: Record<LineKey, string> = {
  ls: "Least squares",
  ridge: "Ridge",
  lasso: "LASSO",
  lad: "LAD",
  own: "Your line",
};

export const COLOURS: Record<LineKey, Colour> = {
  ...MODEL_COLOURS,
  ls: MODEL_COLOURS.leastSquares,
};

const anscombe = (set: 1 | 2 | 3 | 4, numeral: string): Preset => ({
  label: `Anscombe ${numeral}`,
  sample: `anscombe-${set}`,
  fixed: true,
  view: { x: [-6, 6], y: [-6, 6] },
});

const SAMPLING = { size: 20, noise: 0.7 };

export const ONE_FEATURE: PointSetup = {
  kind: "curve",
  initial: "line",
  ...SAMPLING,
  presets: {
    line: { label: "Line", sample: "line" },
    curve: { label: "Curve", sample: "curve" },
    outlier: { label: "An outlier", sample: "outlier" },
    "anscombe-1": anscombe(1, "I"),
    "anscombe-2": anscombe(2, "II"),
    "anscombe-3": anscombe(3, "III"),
    "anscombe-4": anscombe(4, "IV"),
    cars: { label: "Cars", table: "cars", columns: ["horsepower", "mpg"] },
    diabetes: { label: "Diabetes", table: "diabetes", columns: ["bmi", "progression"] },
  },
};

export const TWO_FEATURES: PointSetup = {
  kind: "surface",
  initial: "line",
  ...SAMPLING,
  presets: {
    line: { label: "Plane", sample: "plane" },
    cars: { label: "Cars", table: "cars", columns: ["weight", "year", "mpg"] },
    diabetes: { label: "Diabetes", table: "diabetes", columns: ["bmi", "ltg", "progression"] },
  },
};

const lambda = number({ label: "Penalty λ", initial: 1, ...LAMBDAS, log: true });
const models = subset({ label: "Models", initial: [], options: NAMES });

export const state = new Store({
  view: choice({
    label: "View",
    initial: "line",
    options: { line: "Line", polynomial: "Polynomial", plane: "Plane" },
  }),
  ...pointFields(ONE_FEATURE),
  models: optional(models),
  focus: choice({ initial: "ls", options: NAMES }),
  lambda: optional(lambda),
  degree: number({ label: "Degree", initial: 9, min: 1, max: MAX_DEGREE, integer: true }),
  residuals: choice({
    label: "Residuals",
    initial: "squares",
    options: { none: "None", lines: "Lines", squares: "Squares" },
  }),
  holdOut: flag({ label: "Hold out new points", initial: false }),
  own: vector({ initial: [-0.2, -1.5], min: -100, max: 100 }),
  turn: turnField(),
});

/** What each view shows until someone chooses. */
const USUAL = {
  line: { models: ["ls", "own"], lambda: 5 },
  polynomial: { models: ["ls", "ridge"], lambda: 0.003 },
  plane: { models: ["ls"], lambda: 1 },
} as const;

export const bindModels = () => state.bindOr("models", models, USUAL[state.values.view].models);
export const bindLambda = () => state.bindOr("lambda", lambda, USUAL[state.values.view].lambda);

/** The shown line whose residuals and objective are on display. */
export const focusAmong = <K extends LineKey>(shown: readonly K[]): K | undefined =>
  shown.find((key) => key === state.values.focus) ?? shown[0];
