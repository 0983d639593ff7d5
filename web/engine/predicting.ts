import { checkOptions, isRecord, lengthOf, reject } from "./input.ts";
import { checkClasses, classesOf, classifies, decode, encode } from "./labels.ts";
import type { Native } from "./native.ts";
import type * as T from "./types.ts";

export interface Predicting {
  /** A number for each row, or a label if the model has `classes`. */
  predict(model: T.Line & { classes?: undefined }, X: T.Rows): number[];
  predict(model: T.Predictor, X: T.Rows): T.Label[];
  /** f(x) for each row. Three classes or more have one score each, row by row; the highest wins. */
  scores(model: T.Predictor, X: T.Rows): Float64Array;
  /** For a logistic model, in the shape of `scores`. With two classes it is that of the second. */
  probabilities(model: T.Predictor, X: T.Rows): Float64Array;
  /** The winning class of each row, and where the members disagree. */
  decide(model: T.Predictor, X: T.Rows): T.Decisions;
  /** The decision regions of a classifier with two features, as exact polygons. */
  regions(model: T.Predictor, box: T.Box): T.Regions;
  /** How a model, or a line made by hand, does on some rows. */
  evaluate(model: T.Predictor, X: T.Rows, y: T.Targets, options?: T.EvaluateOptions): T.Evaluation;
  /** Counts predictions by true class. `classes` fixes the rows and columns, and their order. */
  confusion(y: T.Targets, predictions: T.Targets, options?: { classes?: T.Targets }): T.Confusion;
  /** The ROC curve of the class `positive`, by default the last, from the result of `scores`. */
  roc(y: T.Targets, scores: T.Numbers, options?: { positive?: T.Label }): T.Roc;
  /** The model at one of a path's λs, such as the index `best` of a cross-validation. */
  modelAt(path: T.Path, index: number): T.Line;
  modelAt(path: T.Path | T.MulticlassPath, index: number): T.Predictor;
}

const EVALUATE_OPTIONS = ["loss", "penalty", "lambda", "l1Ratio", "p", "standardize"] as const;
const SIGNS = [-1, 1];

function checkLine(line: T.Line, name: string): T.Line {
  if (!isRecord(line)) reject(name, "an object with weights and a bias", line);
  const count = lengthOf(line.weights, `${name}.weights`);
  for (let j = 0; j < count; j++) {
    const weight = line.weights[j];
    if (!Number.isFinite(weight)) reject(`${name}.weights[${j}]`, "a finite number", weight);
  }
  if (!Number.isFinite(line.bias)) reject(`${name}.bias`, "a finite number", line.bias);
  return line;
}

/** A model as the bindings read it. A line without classes takes `fallback`. */
function fieldsOf(model: T.Predictor, fallback?: () => T.Label[]) {
  if (!isRecord(model)) reject("model", "the result of fit, or { weights, bias }", model);
  if ("lambdas" in model) throw new Error("model is a path: choose one of its λs with modelAt");
  let lines: T.Line[];
  let multiclass: T.Multiclass | undefined;
  if (isMulticlass(model)) {
    if (!Array.isArray(model.members)) reject("model.members", "an array", model.members);
    lines = Array.from(model.members, (member, k) => checkLine(member, `model.members[${k}]`));
    multiclass = model.multiclass ?? reject("model.multiclass", '"ovr" or "ovo"', undefined);
  } else lines = [checkLine(model, "model")];

  const given = model.classes !== undefined || multiclass !== undefined;
  const labels = given ? checkClasses(model.classes as T.Label[], "model.classes") : fallback?.();
  if (labels && labels.length < 2) throw new Error("A classifier needs at least 2 classes");
  const weights = lines.map((line) => line.weights);
  const biases = lines.map((line) => line.bias);
  return { labels, fields: { weights, biases, multiclass, classes: labels?.map(String) } };
}

function isMulticlass(model: T.Predictor): model is Exclude<T.Predictor, T.Line> {
  return "members" in model;
}

/** The classes of a line made by hand: those of y, which may be all −1 or all +1. */
function twoClassesOf(y: T.Targets): T.Label[] {
  const classes = classesOf(y);
  if (classes.every((label) => label === -1 || label === 1)) return SIGNS;
  if (classes.length === 2) return classes;
  throw new Error(`A line tells 2 classes apart, but y has ${classes.length}; give it classes`);
}

function modelAt(path: T.Path | T.MulticlassPath, index: number): T.Predictor {
  if (!isRecord(path)) reject("path", "the result of path", path);
  const count = lengthOf(path.lambdas, "path.lambdas");
  if (!Number.isInteger(index) || index < 0 || index >= count) {
    reject("index", `a whole number from 0 to ${count - 1}`, index);
  }
  const { loss, method, classes } = path;
  const kind = { ...(loss && { loss }), ...(method && { method }) };
  if ("members" in path) {
    const { classes, multiclass, members } = path as T.MulticlassPath;
    const lines = members.map((member) => modelAt(member, index) as T.Line);
    return { ...kind, classes: [...classes], multiclass, members: lines };
  }
  const line = { weights: [...path.weights[index]], bias: path.biases[index], ...kind };
  return classes ? { ...line, classes: [...classes] } : line;
}

export function predicting(native: Native): Predicting {
  const decide = (model: T.Predictor, X: T.Rows, fallback?: () => T.Label[]) =>
    native<T.Decisions>("decide", { ...fieldsOf(model, fallback).fields, X });

  return {
    predict(model: T.Predictor, X: T.Rows) {
      const { scores, winners } = decide(model, X);
      return decode(scores.data, winners, model.classes);
    },
    scores: (model, X) => decide(model, X).scores.data,
    decide: (model, X) => decide(model, X, () => SIGNS),
    probabilities(model, X) {
      const { fields } = fieldsOf(model, () => SIGNS);
      const kind = model.method ?? model.loss ?? "logistic";
      if (kind !== "logistic") {
        throw new Error(`Only a logistic model gives probabilities, and this one is "${kind}"`);
      }
      return native<T.FlatMatrix>("probabilities", { ...fields, X }).data;
    },
    regions: (model, box) => native("regions", { ...fieldsOf(model, () => SIGNS).fields, box }),
    evaluate(model, X, y, options) {
      checkOptions(options, EVALUATE_OPTIONS);
      const loss = options?.loss ?? model?.loss ?? (model?.classes ? "zero-one" : "squared");
      const { labels, fields } = fieldsOf(
        model,
        classifies(loss) ? () => twoClassesOf(y) : undefined,
      );
      if (labels && (loss === "squared" || loss === "absolute")) {
        throw new Error(`The loss "${loss}" is for numbers, but the model has classes`);
      }
      return native("evaluate", {
        ...options,
        ...fields,
        loss,
        X,
        y: labels ? encode(y, labels) : y,
      });
    },
    confusion(y, predictions, options) {
      const given = checkOptions(options, ["classes"])?.classes;
      const classes = given
        ? checkClasses(given, "classes")
        : classesOf(
            [...classesOf(y), ...classesOf(predictions, "predictions")],
            "y with predictions",
          );
      const counted = native<Omit<T.Confusion, "classes">>("confusion", {
        classes: classes.map(String),
        y: encode(y, classes),
        predictions: encode(predictions, classes, "predictions"),
      });
      return { classes, ...counted };
    },
    roc(y, scores, options) {
      const classes = classesOf(y);
      const label = checkOptions(options, ["positive"])?.positive;
      const positive = label === undefined ? classes.length - 1 : classes.indexOf(label);
      if (label !== undefined && positive < 0) reject("positive", "a class of y", label);
      return native("roc", {
        classes: classes.map(String),
        y: encode(y, classes),
        scores,
        positive,
      });
    },
    modelAt,
  } as Predicting;
}
