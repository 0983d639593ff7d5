import { checkOptions } from "./input.ts";
import { classifies, decode, numberLabels } from "./labels.ts";
import type { Native } from "./native.ts";
import type * as T from "./types.ts";

const SHARED = [
  "loss",
  "method",
  "penalty",
  "l1Ratio",
  "p",
  "intercept",
  "standardize",
  "multiclass",
  "maxPasses",
  "trace",
  "folds",
  "seed",
  "onProgress",
] as const;
const AT_ONE_STRENGTH = [...SHARED, "lambda", "radius"] as const;
const ALONG_A_PATH = [...SHARED, "lambdas"] as const;

export interface Fitting {
  /** Minimises loss + λ · penalty, or runs a `method`. Three classes or more give `members`. */
  fit(X: T.Rows, y: T.Numbers, options?: T.FitOptions & T.Regressing): T.RegressionModel;
  fit(X: T.Rows, y: T.Targets, options: T.FitOptions & T.Classifying): T.Classifier;
  fit(X: T.Rows, y: T.Targets, options?: T.FitOptions): T.Model;

  /** Fits along falling values of λ, for far less than the cost of fitting each alone. */
  path(X: T.Rows, y: T.Numbers, options?: T.PathOptions & T.Regressing): T.Path;
  path(X: T.Rows, y: T.Targets, options?: T.PathOptions): T.Path | T.MulticlassPath;

  /** The path, and for each of its λs the error on rows that were held out. */
  crossValidate(
    X: T.Rows,
    y: T.Numbers,
    options?: T.CrossValidationOptions & T.Regressing,
  ): T.CrossValidation;
  crossValidate(
    X: T.Rows,
    y: T.Targets,
    options?: T.CrossValidationOptions,
  ): T.CrossValidation<T.Path | T.MulticlassPath>;

  /** Predicts every row by the model that is fitted, at one strength, without the row's fold. */
  heldOut(X: T.Rows, y: T.Numbers, options?: T.HeldOutOptions & T.Regressing): T.HeldOut<number>;
  heldOut(X: T.Rows, y: T.Targets, options?: T.HeldOutOptions): T.HeldOut;
}

type Labelled = { classes?: T.Label[]; members?: (Labelled & T.Contest)[] };

function addLabels<Result extends Labelled>(result: Result, classes?: T.Label[]): Result {
  if (!classes) return result;
  result.classes = classes;
  for (const member of result.members ?? []) {
    const { positive, negative } = member;
    member.classes = negative === undefined ? [-1, 1] : [classes[negative], classes[positive]];
  }
  return result;
}

/** As a spread, but V8 builds this form, and finds that a key is absent, several times faster. */
function merged(options: object, data: object): object {
  return Object.assign(Object.create(null), options, data);
}

export function fitting(native: Native): Fitting {
  function run<Result>(name: string, X: T.Rows, y: T.Targets, options: T.ModelOptions = {}) {
    if (options.method === undefined && !classifies(options.loss)) {
      return { result: native<Result>(name, merged(options, { X, y })) };
    }
    const { classes, indices } = numberLabels(y);
    const fields = merged(options, { X, y: indices, classes: classes.map(String) });
    return { result: native<Result>(name, fields), classes };
  }

  return {
    fit(X: T.Rows, y: T.Targets, options?: T.HeldOutOptions) {
      const { result, classes } = run<T.Model>("fit", X, y, checkOptions(options, AT_ONE_STRENGTH));
      return addLabels(result, classes);
    },
    path(X: T.Rows, y: T.Targets, options?: T.CrossValidationOptions) {
      const { result, classes } = run<T.Path>("path", X, y, checkOptions(options, ALONG_A_PATH));
      return addLabels(result, classes);
    },
    crossValidate(X: T.Rows, y: T.Targets, options?: T.CrossValidationOptions) {
      const checked = checkOptions(options, ALONG_A_PATH);
      const { result, classes } = run<T.CrossValidation>("crossValidate", X, y, checked);
      addLabels(result.path, classes);
      return result;
    },
    heldOut(X: T.Rows, y: T.Targets, options?: T.HeldOutOptions): T.HeldOut {
      type Raw = Omit<T.Decisions, "ambiguities"> & Pick<T.HeldOut, "folds" | "status">;
      const { result, classes } = run<Raw>("heldOut", X, y, checkOptions(options, AT_ONE_STRENGTH));
      const { scores, winners, folds, status } = result;
      const predictions = decode(scores.data, winners, classes);
      return addLabels<T.HeldOut>({ predictions, scores: scores.data, folds, status }, classes);
    },
  } as Fitting;
}
