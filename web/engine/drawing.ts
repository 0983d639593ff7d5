import { checkOptions } from "./input.ts";
import type { Native } from "./native.ts";
import type { FlatMatrix, Loss, ModelOptions, Numbers, Rows } from "./options.ts";
import type { Box } from "./types.ts";

export type AnyLoss = Loss | "perceptron";
export type DescentRule = "plain" | "stochastic" | "proximal";

/**
 * Loss + λ · penalty, as a function of a point: the weights, and then the bias if there is an
 * intercept. The classes of a classifier's y are 0 and 1, or −1 and 1.
 */
export interface ObjectiveOptions
  extends Pick<ModelOptions, "penalty" | "l1Ratio" | "p" | "intercept"> {
  loss?: AnyLoss;
  lambda?: number;
}

export interface DescentOptions extends ObjectiveOptions {
  start: Numbers;
  stepSize: number;
  /** Default `plain`. */
  rule?: DescentRule;
  /** Default 100. */
  steps?: number;
  /** Step t, from 0, has size stepSize / (1 + decay · t). Default 0. */
  decay?: number;
  /** Decides the order of the rows for `stochastic`. */
  seed?: number;
  /** A point to measure `distances` from. */
  target?: Numbers;
}

export interface Descent {
  /** The start, and then the point after each step. A run that blows up ends early. */
  points: number[][];
  objectives: number[];
  distances?: number[];
  diverged: boolean;
}

export interface SurfaceOptions extends ObjectiveOptions {
  /** The ranges of a point's two coordinates. */
  box: Box;
  /** Nodes on each side, edges included. Default 64. */
  size?: number;
  /** Compute the loss on only this many nodes a side, and interpolate. Default `size`. */
  samples?: number;
}

export interface SliceOptions extends ObjectiveOptions {
  from: Numbers;
  to: Numbers;
  /** How many evenly spaced points, ends included. Default 101. */
  size?: number;
}

export interface Slice {
  values: number[];
  /** The straight line between the first value and the last. */
  chord: number[];
  /** The furthest that `values` rises above `chord`: 0 for a convex objective. */
  excess: number;
}

export interface BowlOptions {
  lambda?: number;
  intercept?: boolean;
}

export interface Refits {
  /** A row for each resample. */
  weights: FlatMatrix;
  /** Each weight's standard deviation over the resamples. */
  deviations: number[];
}

const OBJECTIVE = ["loss", "penalty", "lambda", "l1Ratio", "p", "intercept"] as const;
const DESCENT = ["start", "stepSize", "rule", "steps", "decay", "seed", "target"] as const;

export const drawingCalls = (native: Native) => ({
  /** The iterates of gradient descent. */
  descend(X: Rows, y: Numbers, options: DescentOptions) {
    checkOptions(options, [...OBJECTIVE, ...DESCENT]);
    return native<Descent>("descend", { ...options, X, y });
  },

  /** The objective on a grid of points with two coordinates. Rows go up `box.y`. */
  surface(X: Rows, y: Numbers, options: SurfaceOptions) {
    checkOptions(options, [...OBJECTIVE, "box", "size", "samples"]);
    return native<FlatMatrix>("surface", { ...options, X, y });
  },

  /** The objective along a segment. */
  slice(X: Rows, y: Numbers, options: SliceOptions) {
    checkOptions(options, [...OBJECTIVE, "from", "to", "size"]);
    return native<Slice>("slice", { ...options, X, y });
  },

  /** One row's loss at each margin y·f, or residual. The logistic loss is in base 2. */
  lossCurve: (loss: AnyLoss, at: Numbers) => native<Float64Array>("lossCurve", { loss, at }),

  /** The edge of ‖w‖ₚ ≤ radius in the plane, a point in each row. p may be below 1. */
  ball: (p: number, radius?: number) => native<FlatMatrix>("ball", { p, radius }),

  /** The p-norm of each row. p may be below 1. */
  norms: (points: Rows, p: number) => native<Float64Array>("norms", { points, p }),

  /** For two features: where the squared loss is each of `heights` above its minimum at `centre`. */
  ellipses(X: Rows, options: BowlOptions & { centre: Numbers; heights: Numbers }) {
    checkOptions(options, ["centre", "heights", "lambda", "intercept"]);
    return native<FlatMatrix[]>("ellipses", { ...options, X });
  },

  /** Of var(x) + λI, for two features. `Infinity` if that is singular. */
  conditionNumber(X: Rows, options?: BowlOptions) {
    checkOptions(options, ["lambda", "intercept"]);
    return native<{ ratio: number }>("conditionNumber", { ...options, X }).ratio;
  },

  /** Least squares, or ridge with a `lambda`, on `count` bootstrap resamples (default 100). */
  resample(X: Rows, y: Numbers, options?: { lambda?: number; count?: number; seed?: number }) {
    checkOptions(options, ["lambda", "count", "seed"]);
    return native<Refits>("resample", { ...options, X, y });
  },
});
