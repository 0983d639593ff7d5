import { useMemo, useState } from "preact/hooks";
import { classifies } from "../../engine/labels.ts";
import type { Box } from "../../engine/types.ts";
import { connect } from "../../engine/worker/client.ts";
import { usePoints } from "../../points/use-points.ts";
import { inWindow } from "../../points/window.ts";
import { bindStepSize, CLASSES, objectiveOf, REGRESSION, STEPS, state } from "./state.ts";

const { useJob } = connect<typeof import("./jobs.ts")>("labs/descent");

/** The points, the objective's contours, and the results for whichever view is open. */
export function useDescent() {
  const { view, loss, rules, start, decay, seed, from, to } = state.values;
  const classes = classifies(loss);
  const data = usePoints(state, classes ? CLASSES : REGRESSION);
  const [box, setBox] = useState<Box>();
  const goal = objectiveOf(state.values);
  // A regression is fitted in the window's units, so that one picture of weight space suits any table.
  const points = useMemo(
    () =>
      data.points &&
      Float64Array.from((classes ? data.points : inWindow(data.view, data.points)).flat()),
    [data.points, classes],
  );
  const descent = {
    start,
    stepSize: bindStepSize(data.shown.length).value,
    decay,
    steps: STEPS,
    seed,
  };

  const jobs = {
    terrain: useJob("survey", points && box ? { points, goal, box } : null),
    descents: useJob(
      "descend",
      points && view === "steps" ? { points, goal, rules, descent } : null,
    ),
    chord: useJob("cut", points && view === "chord" ? { points, goal, from, to } : null),
  };
  const problem = data.problem ?? Object.values(jobs).find((job) => job.problem)?.problem;
  const titles = classes ? ["w₁", "w₂"] : ["slope w", "bias b"];
  return { data, goal, titles, setBox, ...jobs, problem };
}

export type DescentLab = ReturnType<typeof useDescent>;
