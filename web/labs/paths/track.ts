// A path in the form that the page draws, and the reading of it at a cursor.
import type { CrossValidation, Path } from "../../engine/types.ts";
import type { Slot } from "./setting.ts";

export interface Track
  extends Pick<Path, "lambdas" | "biases" | "scales" | "errors" | "l1Norms" | "knots" | "status"> {
  /** As penalised, so standardised when that is on: `weights[stop][feature]`. */
  weights: Float64Array[];
}

export type Curve = Pick<CrossValidation, "mean" | "se" | "best" | "oneSe">;

/** The three paths of one hyperplane. Three classes or more have one for each class. */
export interface Member {
  tracks: Record<Slot, Track>;
  /** The features, those that matter most first. */
  ranking: number[];
}

export interface Paths {
  rows: number;
  names: string[];
  target: string;
  classes?: string[];
  truth?: number[];
  /** Each feature's standard deviation. */
  deviations: number[];
  members: Member[];
}

export function toTrack({
  lambdas,
  biases,
  errors,
  l1Norms,
  knots,
  status,
  weights,
  scales,
}: Path): Track {
  const scaled = weights.map((row) => new Float64Array(row).map((weight, j) => weight * scales[j]));
  return { lambdas, biases, scales, errors, l1Norms, knots, status, weights: scaled };
}

/** By the area under each feature's sparse path, which favours those that enter early and stay. */
export function rankFeatures({ lasso, ridge }: Member["tracks"], features: number): number[] {
  function areas({ weights }: Track): Float64Array {
    const totals = new Float64Array(features);
    for (const row of weights) for (let j = 0; j < features; j++) totals[j] += Math.abs(row[j]);
    return totals;
  }
  const [sparse, dense] = [areas(lasso), areas(ridge)];
  return [...sparse.keys()].sort((a, b) => sparse[b] - sparse[a] || dense[b] - dense[a]);
}

/**
 * A position along a track counts its stops. It is whole, but for a linked cursor, which lies on
 * the drawn line between two stops.
 */
export function valueAt(values: ArrayLike<number>, position: number): number {
  const [low, share] = [Math.floor(position), position % 1];
  return share === 0 ? values[low] : values[low] + share * (values[low + 1] - values[low]);
}

export function weightsAt({ weights }: Track, position: number): Float64Array {
  const [low, share] = [Math.floor(position), position % 1];
  return weights[low].map((weight, j) =>
    share === 0 ? weight : valueAt([weight, weights[low + 1][j]], share),
  );
}

/** The first position at which the values reach `wanted`, or else the nearer end. */
export function positionOf(values: readonly number[], wanted: number): number {
  for (let k = 0; k < values.length; k++) {
    if (values[k] === wanted) return k;
    const share = (wanted - values[k]) / (values[k + 1] - values[k]);
    if (share > 0 && share < 1) return k + share;
  }
  const last = values.length - 1;
  return Math.abs(wanted - values[0]) <= Math.abs(wanted - values[last]) ? 0 : last;
}
