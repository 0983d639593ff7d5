import { useMemo } from "preact/hooks";
import { connect } from "../../engine/worker/client.ts";
import { extent } from "../../plot/area.ts";
import type { Cube } from "../../plot/cube.ts";
import type { Point } from "../../points/point.ts";
import { type Points, usePoints } from "../../points/use-points.ts";
import { isFitted } from "./models.ts";
import { bindLambda, bindModels, ONE_FEATURE, state, TWO_FEATURES } from "./state.ts";

const { useJob } = connect<typeof import("./jobs.ts")>("labs/fit");

const alternate = (points: readonly Point[]) => points.map(([x, y], i): Point => [x, y, i % 2]);

/** Every second point of a preset is held out. Edits keep each point's role. */
function useHoldingOut(data: Points): Points {
  const fresh = data.setup.kind === "curve" && data.shown !== state.values.points;
  const shown = useMemo(() => (fresh ? alternate(data.shown) : data.shown), [fresh, data.shown]);
  return { ...data, shown, points: data.points && shown };
}

function cubeOf({ view, shown, cloud }: Points): Cube {
  const targets = shown.map(([, , y]) => y);
  return [view.x, view.y, cloud?.columns ? extent(targets, 0.1) : [-5, 5]];
}

/** The points, and the fits for whichever view is open. */
export function useFits() {
  const { view: open, own, degree } = state.values;
  const data = useHoldingOut(usePoints(state, open === "plane" ? TWO_FEATURES : ONE_FEATURE));
  const { points, view } = data;
  const [lambda, chosen] = [bindLambda().value, bindModels().value];
  const models = chosen.filter(isFitted);
  const standardize = open === "polynomial" || data.cloud?.columns !== undefined;
  const cube = cubeOf(data);
  const input = <T>(name: typeof open, rest: T) =>
    points && open === name ? { points, lambda, ...rest } : null;

  const jobs = {
    line: useJob("fitLines", input("line", { models: chosen, standardize, own, view })),
    polynomial: useJob("fitPolynomials", input("polynomial", { models, degree, view })),
    plane: useJob("fitPlanes", input("plane", { models, standardize, cube })),
  };
  return { data, standardize, ...jobs, problem: data.problem ?? jobs[open].problem };
}

export type Fits = ReturnType<typeof useFits>;
