import type { FlatMatrix, Label, Loss, Method, Multiclass } from "./options.ts";

export type * from "./options.ts";

/**
 * - `solved`: the minimum, or the method's answer.
 * - `separable`: unpenalised logistic regression has no minimum here; the weights separate.
 * - `not-separable`: no hard margin exists.
 * - `stopped`: a solver reached its limit.
 */
export type Status = "solved" | "separable" | "not-separable" | "stopped";

/** f(x) = weights · x + bias. With `classes` it predicts the second where f ≥ 0. */
export interface Line {
  weights: number[];
  bias: number;
  classes?: Label[];
  /** What `evaluate` measures it by, unless told otherwise. */
  loss?: Loss;
  method?: Method;
}

/** One fitted hyperplane. Like every model and path, it survives `JSON.stringify`. */
export interface LinearModel extends Line {
  status: Status;
  /** Loss + λ · penalty; the loss alone under a `radius`; ½‖w‖² for `max-margin`. */
  objective: number;
  /** Convex fits: `objective` is at most this far above the minimum. */
  gap?: number;
  /** As given, or the strength that is equivalent to `radius`. */
  lambda: number;
  /** Mean training loss per row. For a `method`, the share of mistakes. */
  error: number;
  /** Norms of the weights as penalised, that is of `weights[j] * scales[j]`. */
  l1Norm: number;
  l2Norm: number;
  nonZeros: number;
  /** What `standardize` divided each column by; 1s without it. */
  scales: number[];
  /** Least squares: the rank of the columns, centred if there is an intercept. */
  rank?: number;
}

/** It predicts numbers. */
export interface RegressionModel extends LinearModel {
  classes?: undefined;
}

/** One update of the perceptron, and the hyperplane after it. */
export interface PerceptronUpdate {
  row: number;
  /** Counted from 0. */
  pass: number;
  weights: number[];
  bias: number;
}

/** At most (R/γ)² updates, where each row is extended by a constant 1 if there is an intercept. */
export interface MistakeBound {
  /** R: the length of the longest row. */
  radius: number;
  /** γ: the best margin of a unit vector. It is absent, like those below, if classes overlap. */
  margin?: number;
  /** (R/γ)² */
  limit?: number;
  /** The unit vector with that margin. */
  direction?: { weights: number[]; bias: number };
}

/** A classifier for two classes. */
export interface BinaryModel extends LinearModel {
  /** In sorted order: the first is −1 and the second +1. */
  classes: Label[];
  /** How many training rows have y f ≤ 0. */
  mistakes: number;
  /** SVMs: the rows with y f ≤ 1, on or inside the margin. */
  supportVectors?: number[];
  /** SVMs: max(0, 1 − y f) for each row. */
  slacks?: number[];
  /** SVMs: 1/‖w‖₂, the distance from the boundary to f = ±1. Absent if w = 0. */
  margin?: number;
  /** Hinge loss with `l2`: 1/(2λ). */
  C?: number;
  /** Prototype: the mean row of each of `classes`. */
  means?: number[][];
  /** Perceptron: how many updates, and how many passes, the last clean one included. */
  updates?: number;
  passes?: number;
  /** Perceptron: pass `start + length` began with the same weights as pass `start`. */
  cycle?: { start: number; length: number };
  /** Perceptron, with the option `trace`: its first updates, and its mistake bound. */
  trace?: PerceptronUpdate[];
  bound?: MistakeBound;
}

/**
 * Which classes a member tells apart, as indices into its parent's `classes`. In one-vs-rest there
 * is no `negative`, and the member's own `classes` are −1 and 1.
 */
export interface Contest {
  positive: number;
  negative?: number;
  /** One-vs-one fits: the rows of X that it trained on. Its row numbers count within these. */
  rows?: number[];
}

/** Several binary classifiers that decide among three classes or more. */
export interface MulticlassModel {
  classes: Label[];
  multiclass: Multiclass;
  /** One for each class (`ovr`), or for the pairs (0, 1), (0, 2) … (1, 2) … (`ovo`). */
  members: (BinaryModel & Contest)[];
  loss?: Loss;
  method?: Method;
  /** `solved` only if every member is. */
  status: Status;
  /** The sum over members. */
  objective: number;
  /** How many training rows are predicted wrongly. */
  mistakes: number;
}

export type Classifier = BinaryModel | MulticlassModel;
export type Model = LinearModel | Classifier;

/** What `predict` needs of a model. Fitted models qualify, and so do lines made by hand. */
export type Predictor =
  | Line
  | { classes: Label[]; multiclass: Multiclass; members: Line[]; loss?: Loss; method?: Method };

/** A corner of the LASSO path. Features are counted from 0. */
export interface Knot {
  lambda: number;
  feature: number;
  event: "enter" | "leave";
}

/** Fits along falling λs. Each list but `scales` and `knots` has one entry for each λ. */
export interface Path {
  lambdas: number[];
  weights: number[][];
  biases: number[];
  errors: number[];
  /** Absent for a `method`. */
  objectives?: number[];
  /** Certificates, unless the whole path is in closed form. */
  gaps?: number[];
  l1Norms: number[];
  l2Norms: number[];
  nonZeros: number[];
  scales: number[];
  /** Empty but for the LASSO. */
  knots: Knot[];
  /** `solved` only if every fit is. */
  status: Status;
  loss?: Loss;
  method?: Method;
  classes?: Label[];
}

/** The members' paths, over the same λs. */
export interface MulticlassPath {
  classes: Label[];
  multiclass: Multiclass;
  members: (Path & Contest)[];
  lambdas: number[];
  status: Status;
  loss?: Loss;
  method?: Method;
}

export interface CrossValidation<Fitted = Path> {
  /** Fitted on all rows. Without a penalty it has one entry, λ = 0. */
  path: Fitted;
  /** For each λ, the mean over folds of the held-out loss per row, and its standard error. */
  mean: number[];
  se: number[];
  /** Indices into the λs: the lowest `mean`, and the largest λ within one `se` of it. */
  best: number;
  oneSe: number;
  bestLambda: number;
  oneSeLambda: number;
  /** Each row's fold, from 0. */
  folds: number[];
  /** Classes: for each λ, the share of held-out rows that were predicted wrongly. */
  mistakeRates?: number[];
  /** `solved` only if every fit, in every fold, is. */
  status: Status;
}

/** Each row as seen by the model that was fitted without its fold. */
export interface HeldOut<Prediction extends Label = Label> {
  predictions: Prediction[];
  /** As from `scores`. */
  scores: Float64Array;
  classes?: Label[];
  folds: number[];
  status: Status;
}

/** How a model does on some rows. */
export interface Evaluation {
  /** The loss as in the objective: a mean for regression, a sum for classes. */
  loss: number;
  /** `loss`, plus λ · penalty if the options give one. */
  objective: number;
  /** The mean loss per row. */
  error: number;
  /** One hyperplane: f(x) and the loss of each row. */
  scores?: Float64Array;
  losses?: Float64Array;
  /** Regression: y − f(x), and the share of y's variance explained (absent if y is constant). */
  residuals?: Float64Array;
  r2?: number;
  /** Two classes: y · f(x), with y = ±1. */
  margins?: Float64Array;
  /** Classes: the rows with y f ≤ 0 or, among three classes or more, predicted wrongly. */
  mistakes?: number;
}

export interface Confusion {
  classes: Label[];
  /** `counts[a][p]` rows of class a were predicted as class p. */
  counts: number[][];
  accuracy: number;
}

/** The curve from (0, 0) to (1, 1). Point k + 1 calls positive the scores ≥ `thresholds[k]`. */
export interface Roc {
  falsePositiveRates: number[];
  truePositiveRates: number[];
  thresholds: number[];
  auc: number;
}

/** A rectangle in the plane of two features. */
export interface Box {
  x: readonly [number, number];
  y: readonly [number, number];
}

/** A convex polygon, anticlockwise. */
export type Polygon = [x: number, y: number][];

/** Why the members alone do not settle a point: no claim or several (`ovr`), a tie (`ovo`). */
export type Ambiguity = "nobody" | "several" | "tie";

/** A classifier's exact decision regions within a box. */
export interface Regions {
  /** Convex pieces that tile the box. `winner` is an index into `classes`. */
  cells: { polygon: Polygon; winner: number; ambiguity?: Ambiguity }[];
  /** The segments across which the winner changes. */
  borders: Polygon[];
}

/** The verdict on each row of X. */
export interface Decisions {
  /** Indices into `classes`. */
  winners: Int32Array;
  /** 0 where the members agree; else 1 for `nobody`, 2 for `several`, 3 for `tie`. */
  ambiguities: Int32Array;
  /** As from `scores`, with its shape. */
  scores: FlatMatrix;
}
