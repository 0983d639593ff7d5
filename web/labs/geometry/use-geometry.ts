import { connect } from "../../engine/worker/client.ts";
import { usePoints } from "../../points/use-points.ts";
import { inWindow } from "../../points/window.ts";
import type { Ball } from "./jobs.ts";
import {
  bindCorrelation,
  bindOptimum,
  bindP,
  bindTheta,
  CORRELATION_STOPS,
  ONE_FEATURE,
  state,
  TWO_FEATURES,
} from "./state.ts";

const { useJob } = connect<typeof import("./jobs.ts")>("labs/geometry");

/** The points, and the results for whichever view is open. */
export function useGeometry() {
  const { view, lambda, seed } = state.values;
  const data = usePoints(state, view === "lines" ? ONE_FEATURE : TWO_FEATURES);
  const { points } = data;
  const [p, radius] = [bindP().value, bindTheta().value];
  const steerable = data.data === "sample";
  const steering = { correlation: bindCorrelation().value, weights: bindOptimum().value };
  const source = points && { points, steering: steerable ? steering : null };
  const balls: Ball[] = view === "balls" ? ["ridge", "lasso"] : [p];
  const constrained = source && (view === "balls" || view === "norm") ? { ...source, balls } : null;
  const shaking = source && view === "stability";
  const lining = points && view === "lines";

  const jobs = {
    touching: useJob("constrain", constrained && { ...constrained, radius }),
    trails: useJob("trace", constrained),
    shaken: useJob("shake", shaking ? { ...source, lambda, seed } : null),
    conditions: useJob("condition", shaking ? { correlations: CORRELATION_STOPS, lambda } : null),
    lines: useJob("allow", lining ? { points: inWindow(data.view, points), p, radius } : null),
  };
  const problem = data.problem ?? Object.values(jobs).find((job) => job.problem)?.problem;
  return { data, steerable, ...jobs, problem };
}

export type Geometry = ReturnType<typeof useGeometry>;
