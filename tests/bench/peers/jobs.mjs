// The jobs that are raced against native libraries, and how answers are judged.
import { makeProblem } from "../data.mjs";

/** For each kind: the call, its loss and penalty, and the usual sizes. */
const KINDS = {
  "lasso-path": ["path", "squared", "l1", "442x10 2000x100 20000x200 200x2000"],
  "lasso-cv": ["crossValidate", "squared", "l1", "442x10 2000x100 20000x200 200x2000"],
  "ridge-path": ["path", "squared", "l2", "442x10 2000x100 200x2000"],
  "ridge-cv": ["crossValidate", "squared", "l2", "442x10 20000x200"],
  "least-squares": ["fit", "squared", "none", "2000x20 20000x200"],
  lad: ["fit", "absolute", "none", "1000x3 20000x20"],
  logistic: ["fit", "logistic", "l2", "200x2 20000x50"],
  "logistic-l1-path": ["path", "logistic", "l1", "2000x100"],
  svm: ["fit", "hinge", "l2", "200x2 5000x20"],
};

export const USUAL_JOBS = Object.entries(KINDS).flatMap(([kind, [, , , sizes]]) =>
  sizes.split(" ").map((size) => `${kind}:${size}`),
);

export const KIND_NAMES = Object.keys(KINDS);

/** Tiny, narrow, nearly square and wide. */
export const OTHER_SHAPES = ["100x3", "50000x10", "600x300", "100x1000"];

/** Without a penalty, wide data are fitted exactly in many ways, so there is nothing to compare. */
export function isDetermined(kind, shape) {
  const [rows, cols] = shape.split("x").map(Number);
  return KINDS[kind][2] !== "none" || rows > cols;
}

const total = (values) => values.reduce((sum, value) => sum + value, 0);

/** 100 values of λ. An L1 grid starts where the first weight leaves zero. */
function grid({ X: { rows, cols, data }, y }, loss, penalty) {
  const mean = total(y) / rows;
  const pull = (j) => Math.abs(total(y.map((target, i) => (target - mean) * data[i * cols + j])));
  const strongest = Math.max(...Array.from({ length: cols }, (_, j) => pull(j)));
  const first = penalty === "l2" ? 100 : strongest * (loss === "squared" ? 2 / rows : 0.5);
  const decades = penalty === "l2" ? 4 : rows > cols ? 3 : 2;
  return Array.from({ length: 100 }, (_, k) => first * 10 ** ((-decades * k) / 99));
}

export function makeJob(name, seed, rho) {
  const [kind, rows, cols] = name.split(/:|(?<=\d)x/);
  if (!KINDS[kind]) throw new Error(`${name}: the kinds are ${KIND_NAMES.join(", ")}.`);
  const [call, loss, penalty] = KINDS[kind];
  const classes = loss === "logistic" || loss === "hinge" ? 2 : undefined;
  const shape = { rows: Number(rows), cols: Number(cols), classes, seed, rho };
  const problem = makeProblem(shape);
  const options = { loss, penalty };
  if (call !== "fit") options.lambdas = grid(problem, loss, penalty);
  else if (penalty !== "none") options.lambda = 0.5;
  if (call === "crossValidate") options.folds = Array.from(problem.y, (_, i) => i % 10);
  return { kind, call, options, shape, ...problem };
}

const ROW_LOSSES = {
  squared: (f, y, m) => (f - y) ** 2 / m,
  absolute: (f, y, m) => Math.abs(f - y) / m,
  logistic: (f, y) => Math.log1p(Math.exp(-y * f)),
  hinge: (f, y) => Math.max(0, 1 - y * f),
};

/** The objective at each λ of an answer, computed here so that no contender marks its own work. */
export function objectives({ X: { rows, cols, data }, y, options }, { weights, biases }) {
  return (options.lambdas ?? [options.lambda ?? 0]).map((lambda, k) => {
    const w = weights[k];
    if (!w) return Number.POSITIVE_INFINITY;
    const losses = y.map((target, i) => {
      let f = biases[k];
      for (let j = 0; j < cols; j++) f += w[j] * data[i * cols + j];
      return ROW_LOSSES[options.loss](f, target, rows);
    });
    return (
      total(losses) + lambda * total(w.map((v) => (options.penalty === "l1" ? Math.abs(v) : v * v)))
    );
  });
}
