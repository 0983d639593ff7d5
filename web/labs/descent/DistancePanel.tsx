import type { XY } from "../../plot/area.ts";
import { clamp, formatNumber } from "../../plot/format.ts";
import { type Frame, line, markers } from "../../plot/marks.ts";
import { Plot } from "../../plot/Plot.tsx";
import { Surface } from "../../plot/Surface.tsx";
import { Panel } from "../../ui/layout.tsx";
import type { Located, Run } from "./jobs.ts";
import { RULE_COLOURS, RULE_LINES, RULE_NAMES, STEPS, state } from "./state.ts";

const [NEAREST, FURTHEST] = [1e-4, 1e3];

/** In the weights where there is one minimum to measure from, and otherwise in the objective. */
export function DistancePanel({ runs, minimum }: { runs: Run[]; minimum: Located }) {
  const { step, measure } = state.values;
  const inWeights = measure === "weights" && !minimum.oddity;
  const above = minimum.objective === undefined ? "objective" : "objective − minimum";
  const title = inWeights ? "distance in weights" : above;
  const valuesOf = (run: Run) => (inWeights && run.distances) || run.heights;

  function draw(frame: Frame): void {
    for (const run of runs) {
      const stroke = RULE_COLOURS[run.rule];
      const curve = valuesOf(run).map(
        (value, k): XY => [k, clamp(value, NEAREST / 1e3, 1e3 * FURTHEST)],
      );
      if (step < STEPS) line(frame, curve, { stroke, width: 1, alpha: 0.25 });
      line(frame, curve.slice(0, step + 1), { stroke, ...RULE_LINES[run.rule] });
      markers(frame, curve.slice(step, step + 1), { fill: stroke, size: 4 });
    }
  }
  const ends = runs.map(
    (run) => `${RULE_NAMES[run.rule]} ends at ${formatNumber(valuesOf(run).at(-1) ?? 0)}.`,
  );
  return (
    <Panel id="distance" grow={0.8} title="Distance to ★">
      <Plot
        label="Distance to the minimum"
        summary={`The ${title}, on a log scale. ${ends.join(" ")}`}
        table={() => ({
          columns: ["method", "step", title],
          rows: runs.flatMap((run) =>
            valuesOf(run).map((value, k) => [RULE_NAMES[run.rule], k, value]),
          ),
        })}
        message={state.values.rules.length === 0 && "Switch on a method."}
        x={{ domain: [-2, STEPS + 3], title: "step" }}
        y={{ domain: [NEAREST, inWeights ? 20 : FURTHEST], log: true, title }}
        stackedHeight={12}
        draw={draw}
        deps={[runs, step, title]}
      >
        <Surface
          cursor="ew-resize"
          onDrag={({ at }) => state.set({ step: clamp(Math.round(at[0]), 0, STEPS) })}
        />
      </Plot>
    </Panel>
  );
}
