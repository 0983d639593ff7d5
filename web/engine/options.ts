/** A plain or typed array of numbers. */
export type Numbers = ArrayLike<number>;

/** A matrix stored row by row: entry (i, j) is `data[i * cols + j]`. */
export interface FlatMatrix<Data extends Numbers = Float64Array> {
  rows: number;
  cols: number;
  data: Data;
}

/** The inputs X: one row for each example, one column for each feature. */
export type Rows = readonly Numbers[] | FlatMatrix<Numbers>;

/** The name of a class. The labels of one `y` are all of one type. */
export type Label = number | string | boolean;

/** The targets y: numbers for regression, labels for classification. */
export type Targets = ArrayLike<Label>;

export type RegressionLoss = "squared" | "absolute";
export type ClassLoss = "logistic" | "hinge" | "zero-one";
export type Loss = RegressionLoss | ClassLoss;
export type Method = "prototype" | "perceptron" | "max-margin";
export type Penalty = "none" | "l2" | "l1" | "elastic" | "norm";
export type Multiclass = "ovr" | "ovo";

/** What to fit. Give `loss` or `method`, not both; with neither, the loss is `squared`. */
export interface ModelOptions {
  loss?: Loss;
  method?: Method;
  /** Default `none`. The bias is never penalised. */
  penalty?: Penalty;
  /** For `elastic`: the share of ‖w‖₁, from 0 to 1. Default 0.5. */
  l1Ratio?: number;
  /** For `norm`: which norm, from 1 to `Infinity`. Default 2. */
  p?: number;
  /** Whether to fit a bias. Default `true`. */
  intercept?: boolean;
  /** Divide each column by its deviation before fitting. Weights return in the data's units. */
  standardize?: boolean;
  /** How to combine classifiers for three classes or more. Default `ovr`. */
  multiclass?: Multiclass;
  /** For `perceptron`: how many passes over the rows to allow. */
  maxPasses?: number;
  /** For `perceptron`: how many updates to record in `trace`; asks for `bound` too. Default 0. */
  trace?: number;
  /** Hears the share of the work that is done. Throwing from it cancels the call. */
  onProgress?: (share: number) => void;
}

export interface FitOptions extends ModelOptions {
  /** The penalty's strength λ ≥ 0. A penalty needs this or `radius`. */
  lambda?: number;
  /** Minimise the squared loss subject to ‖w‖ ≤ radius, in the penalty's norm. */
  radius?: number;
}

export interface PathOptions extends ModelOptions {
  /** Falling values of λ. By default, a grid from where w is about 0 to where λ hardly matters. */
  lambdas?: Numbers;
}

export interface FoldOptions {
  /** How many folds (default 10, or one for each row if fewer), or each row's fold number. */
  folds?: number | Numbers;
  /** Decides which rows share a fold. Default 0. */
  seed?: number;
}

export interface CrossValidationOptions extends PathOptions, FoldOptions {}
export interface HeldOutOptions extends FitOptions, FoldOptions {}

export interface EvaluateOptions
  extends Pick<FitOptions, "penalty" | "lambda" | "l1Ratio" | "p" | "standardize"> {
  /** By default the model's own; else `zero-one` if it has classes, and `squared` if not. */
  loss?: Loss | "perceptron";
}

/** Options that are known to ask for a regression, or for a classifier. */
export type Regressing = { loss?: RegressionLoss; method?: undefined };
export type Classifying = { loss: ClassLoss } | { method: Method };
