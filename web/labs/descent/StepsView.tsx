import type { XY } from "../../plot/area.ts";
import { clamp, formatNumber } from "../../plot/format.ts";
import { Handle } from "../../plot/Handle.tsx";
import { type Frame, line, markers, text } from "../../plot/marks.ts";
import { Chips } from "../../ui/controls.tsx";
import { Ledger } from "../../ui/Ledger.tsx";
import { Column, Panel, Row } from "../../ui/layout.tsx";
import { Player } from "../../ui/Player.tsx";
import { listed } from "../../words.ts";
import { DataPanel } from "./DataPanel.tsx";
import { DistancePanel } from "./DistancePanel.tsx";
import type { Located, Run } from "./jobs.ts";
import { RULE_COLOURS, RULE_LINES, RULE_NAMES, STEPS, state } from "./state.ts";
import { TerrainPlot } from "./TerrainPlot.tsx";
import type { DescentLab } from "./use-descent.ts";

const STEPS_A_SECOND = 12;
/** Further out than this, a canvas would lose a diverging path. */
const FURTHEST = 1e4;

/** A run that blew up stays at its last step. */
const stepOf = (run: Run) => Math.min(state.values.step, run.points.length - 1);

function drawRun(frame: Frame, run: Run): void {
  const colour = RULE_COLOURS[run.rule];
  const near = (point: XY) => point.every((part) => clamp(part, -FURTHEST, FURTHEST) === part);
  const walked = run.points.slice(0, stepOf(run) + 1).filter(near);
  line(frame, walked, { stroke: colour, ...RULE_LINES[run.rule] });
  if (run.rule === "plain") markers(frame, walked.slice(0, 30), { fill: colour, size: 2.8 });
  markers(frame, walked.slice(-1), { fill: colour, stroke: "paper", width: 1.5, size: 6 });
}

function divergence(runs: readonly Run[]): string | false {
  const names = runs.filter((run) => run.diverged).map((run) => run.rule);
  return (
    names.length > 0 &&
    `The step is too large: ${listed(names)} descent overshot further and further, and diverged.`
  );
}

function Standings({ lab, runs, minimum }: { lab: DescentLab; runs: Run[]; minimum: Located }) {
  const cellsOf = (point: XY, objective?: number) => [
    ...point.map((part) => (part === 0 ? "0 exactly" : part)),
    objective,
  ];
  const rows = runs.map((run) => ({
    key: run.rule as string,
    name: RULE_NAMES[run.rule],
    colour: RULE_COLOURS[run.rule],
    cells:
      run.diverged && stepOf(run) === run.points.length - 1
        ? [undefined, undefined, "diverged"]
        : cellsOf(run.points[stepOf(run)], run.objectives[stepOf(run)]),
  }));
  const cells = minimum.point ? cellsOf(minimum.point, minimum.objective) : Array(3).fill("–");
  return (
    <Panel id="numbers" grow={0}>
      <Ledger
        columns={["Method", ...lab.titles, "objective"]}
        rows={[...rows, { key: "minimum", name: "★ Minimum", colour: "ink", cells }]}
      />
    </Panel>
  );
}

export function StepsView(lab: DescentLab) {
  const { minimum = {}, runs = [] } = lab.descents.value ?? {};
  const { start } = state.values;
  const startAt: XY = [start[0], start[1]];
  function draw(frame: Frame): void {
    const roughFirst = (run: Run) => Number(run.rule !== "stochastic");
    for (const run of runs.toSorted((a, b) => roughFirst(a) - roughFirst(b))) drawRun(frame, run);
    const dy = frame.bottom - frame.y(startAt[1]) < 2.2 * frame.em ? -19 : 19;
    text(frame, "start", startAt, { bold: true, size: 0.92, dy });
  }
  const reached = runs.map(
    (run) =>
      `${RULE_NAMES[run.rule]} descent has objective ${formatNumber(run.objectives[stepOf(run)])} at step ${stepOf(run)}.`,
  );
  const fits = runs.map((run) => ({
    name: RULE_NAMES[run.rule],
    colour: RULE_COLOURS[run.rule],
    look: run.looks[stepOf(run)],
  }));
  return (
    <Row>
      <Column grow={1.25}>
        <Panel
          id="surface"
          title="Objective"
          tools={<Chips of={state.bind("rules")} colours={RULE_COLOURS} />}
        >
          <TerrainPlot
            lab={lab}
            minimum={minimum}
            summary={reached.join(" ")}
            table={() => ({
              columns: ["method", "step", ...lab.titles, "objective"],
              rows: runs.flatMap((run) =>
                run.points.map((point, k) => [
                  RULE_NAMES[run.rule],
                  k,
                  ...point,
                  run.objectives[k],
                ]),
              ),
            })}
            message={divergence(runs)}
            draw={draw}
          >
            <Handle label="The start" at={startAt} onMove={(to) => state.set({ start: to })} />
          </TerrainPlot>
          <Player of={state.bind("step")} last={STEPS} rate={STEPS_A_SECOND} />
        </Panel>
      </Column>
      <Column grow={1.35}>
        <Row>
          <DataPanel data={lab.data} best={minimum.look} fits={fits} />
          <DistancePanel runs={runs} minimum={minimum} />
        </Row>
        <Standings lab={lab} runs={runs} minimum={minimum} />
      </Column>
    </Row>
  );
}
