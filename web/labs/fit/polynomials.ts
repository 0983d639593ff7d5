// For the worker: polynomial fits, and their errors at every degree and every λ.
import type { Engine } from "../../engine/index.ts";
import type { Line } from "../../engine/types.ts";
import type { XY } from "../../plot/area.ts";
import type { Point } from "../../points/point.ts";
import type { View } from "../../points/source.ts";
import { windowOf } from "../../points/window.ts";
import { isPenalised, LAMBDAS, MAX_DEGREE, MODELS, type ModelKey, optionsOf } from "./models.ts";

interface Setting {
  points: readonly Point[];
  view: View;
  models: readonly ModelKey[];
  degree: number;
  lambda: number;
}

/** Mean squared errors. There is no `test` without held-out points. */
export interface Errors {
  at: number;
  train: number;
  test?: number;
}

const CURVE = Array.from({ length: 301 }, (_, k) => k / 30 - 5);
const DEGREES = Array.from({ length: MAX_DEGREE }, (_, k) => k + 1);
/** Three to a decade, over the slider's ten. */
const LAMBDA_GRID = Array.from({ length: 31 }, (_, k) => LAMBDAS.max * 10 ** (-k / 3));

/** The powers of some positions up to each degree, made when first needed. */
function powersOf(hp: Engine, positions: readonly number[]) {
  const column = { rows: positions.length, cols: 1, data: Float64Array.from(positions) };
  const made: ReturnType<Engine["features"]>["X"][] = [];
  return (degree: number) => {
    made[degree] ??= hp.features(column, { degree }).X;
    return made[degree];
  };
}

export function fitPolynomials(hp: Engine, { points, view, models, degree, lambda }: Setting) {
  const toWindow = windowOf(view).x;
  const [train, test] = [false, true].map((heldOut) => {
    const part = points.filter((point) => point[2] > 0 === heldOut);
    const positions = part.map(([x]) => toWindow(x));
    return { X: powersOf(hp, positions), y: Float64Array.from(part, ([, y]) => y) };
  });
  if (train.y.length === 0) return [];
  const curve = powersOf(hp, CURVE)(degree);
  const { scales } = hp.standardize(train.X(degree));

  /** A solver of the squared loss already knows its training error. */
  function errorsOf({ weights, bias }: Line, at: number, known?: number): Errors {
    const on = ({ X, y }: typeof train) =>
      hp.evaluate({ weights, bias }, X(weights.length), y, { loss: "squared" }).error;
    return { at, train: known ?? on(train), test: test.y.length > 0 ? on(test) : undefined };
  }
  function alongLambda(key: ModelKey): Errors[] {
    const options = { ...MODELS[key], standardize: true, lambdas: LAMBDA_GRID };
    const { weights, biases, errors } = hp.path(train.X(degree), train.y, options);
    return LAMBDA_GRID.map((at, k) =>
      errorsOf({ weights: weights[k], bias: biases[k] }, at, errors[k]),
    );
  }
  return models.map((key) => {
    const fits = DEGREES.map((d) => hp.fit(train.X(d), train.y, optionsOf(key, lambda, true)));
    const model = fits[degree - 1];
    const heights = hp.scores(model, curve);
    return {
      key,
      objective: model.objective,
      nonZeros: model.nonZeros,
      /** Of the standardised powers. */
      weights: model.weights.map((weight, j) => weight * scales[j]),
      curve: CURVE.map((x, k): XY => [toWindow.invert(x), heights[k]]),
      byDegree: fits.map((fit, k) =>
        errorsOf(fit, DEGREES[k], key === "lad" ? undefined : fit.error),
      ),
      byLambda: isPenalised(key) ? alongLambda(key) : [],
    };
  });
}

export type Polynomial = ReturnType<typeof fitPolynomials>[number];
