import type { XY } from "../../plot/area.ts";
import { formatNumber } from "../../plot/format.ts";
import { type Frame, line, markers, rule, text } from "../../plot/marks.ts";
import { Plot } from "../../plot/Plot.tsx";
import { drawRings } from "../../plot/relief.ts";
import { MODEL_COLOURS } from "../../plot/theme.ts";
import { Column, Panel, Readout, Readouts, Row } from "../../ui/layout.tsx";
import { DataPanel } from "./DataPanel.tsx";
import type { condition, shake } from "./jobs.ts";
import { bindCorrelation } from "./state.ts";
import type { Geometry } from "./use-geometry.ts";
import { COLLINEAR, OptimumHandle, printPair, weightAxes } from "./weight-space.tsx";

const MODELS = [
  { id: "plain", name: "Least squares", colour: MODEL_COLOURS.leastSquares },
  { id: "ridge", name: "Ridge", colour: MODEL_COLOURS.ridge },
] as const;

function CloudPanel(props: { scene: ReturnType<typeof shake>; index: number; steerable: boolean }) {
  const { scene, index, steerable } = props;
  const { id, name, colour } = MODELS[index];
  const { centre, weights, deviations, condition, rings } = scene.clouds[index];
  function draw(frame: Frame): void {
    drawRings(frame, rings, colour);
    markers(frame, weights, { fill: colour, size: 2.6, alpha: 0.7 });
    markers(frame, [scene.optimum], { stroke: MODELS[0].colour, size: 6 });
  }
  return (
    <Panel id={id} grow={1.3} title={name} colour={colour} aside={`on ${weights.length} resamples`}>
      <Plot
        {...weightAxes(steerable, scene.optimum)}
        label={`${name} on resamples`}
        summary={`The weights scatter round ${printPair(centre)} with standard deviations ${printPair([deviations[0], deviations[1]])}.`}
        table={() => ({ columns: ["w₁", "w₂"], rows: weights })}
        message={id === "plain" && scene.rank !== 2 && COLLINEAR}
        draw={draw}
        deps={[scene]}
      >
        {steerable && id === "plain" && <OptimumHandle />}
      </Plot>
      <Readouts>
        <Readout label="spread of w₁" colour={colour}>
          {formatNumber(deviations[0], 2)}
        </Readout>
        <Readout label="condition number" colour={colour}>
          {formatNumber(condition)}
        </Readout>
      </Readouts>
    </Panel>
  );
}

/** Spreads out the correlations near 1: 0.9 is at 1, and 0.99 at 2. */
const nines = (correlation: number) => -Math.log10(1 - Math.abs(correlation));

function ConditionPanel({ rows, cursor }: { rows: ReturnType<typeof condition>; cursor?: number }) {
  function draw(frame: Frame): void {
    if (cursor !== undefined) rule(frame, { x: nines(cursor) }, { stroke: "ink", width: 1.2 });
    MODELS.forEach(({ name, colour }, k) => {
      const curve = rows.map(({ correlation, numbers }): XY => [nines(correlation), numbers[k]]);
      line(frame, curve, { stroke: colour });
      const place = k === 0 ? { dx: -20, dy: -3 } : { dx: -2, dy: 11 };
      text(frame, name, curve[curve.length - 1], {
        ...place,
        fill: colour,
        align: "right",
        bold: true,
        size: 0.92,
      });
    });
  }
  const { correlation, numbers } = rows[rows.length - 1];
  return (
    <Panel id="condition" minor title="Conditioning" aside="of cov(x) + λI">
      <Plot
        label="Condition numbers"
        summary={`At correlation ${correlation} the condition number is ${formatNumber(numbers[0])} for least squares and ${formatNumber(numbers[1])} for ridge.`}
        table={() => ({
          columns: ["correlation", ...MODELS.map(({ name }) => name)],
          rows: rows.map((row) => [row.correlation, ...row.numbers]),
        })}
        x={{
          domain: [0, 3],
          title: "correlation",
          ticks: [0, 1, 2, 3],
          format: (count) => formatNumber(1 - 10 ** -count),
        }}
        y={{ domain: [0.5, 4000], log: true, title: "condition number" }}
        stackedHeight={11}
        draw={draw}
        deps={[rows, cursor]}
      />
    </Panel>
  );
}

export function StabilityView({ data, steerable, shaken: { value: scene }, conditions }: Geometry) {
  if (!scene || !conditions.value) return null;
  return (
    <Row>
      {MODELS.map(({ id }, index) => (
        <CloudPanel key={id} scene={scene} index={index} steerable={steerable} />
      ))}
      <Column grow={0.85}>
        <DataPanel points={scene.points} titles={data.titles} />
        <ConditionPanel
          rows={conditions.value}
          cursor={steerable ? bindCorrelation().value : undefined}
        />
      </Column>
    </Row>
  );
}
