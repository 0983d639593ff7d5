import { extent, type XY } from "../../../plot/area.ts";
import { formatNumber } from "../../../plot/format.ts";
import { type Frame, line, markers, rule } from "../../../plot/marks.ts";
import { Plot } from "../../../plot/Plot.tsx";
import type { Colour } from "../../../plot/theme.ts";
import { Panel, Readout, Readouts } from "../../../ui/layout.tsx";
import { count, whole } from "../../../words.ts";
import type { RegressionReport } from "./jobs.ts";

const PERFECT = { stroke: "muted", width: 1.2, dash: [4, 4] } as const;

interface RegressionPanelsProps {
  report: RegressionReport;
  target: string;
  colour: Colour;
}

export function RegressionPanels({ report, target, colour }: RegressionPanelsProps) {
  const { points, rows, error, r2 } = report;
  const both = extent(points.flatMap(({ actual, predicted }) => [actual, predicted]));
  const residuals = extent(points.flatMap(({ residual }) => [residual, -residual]));
  const many = points.length > 600;
  const dots = (frame: Frame, at: XY[]) =>
    markers(frame, at, { fill: colour, size: many ? 2 : 3, alpha: many ? 0.3 : 0.55 });
  const drawn =
    points.length < rows
      ? `${whole(points.length)} of ${count(rows, "row")} drawn`
      : count(rows, "row");
  const shared = {
    deps: [report, colour],
    margin: { left: 4.8 },
    table: () => ({
      columns: ["actual", "predicted", "residual"],
      rows: points.map(({ actual, predicted, residual }) => [actual, predicted, residual]),
    }),
  };
  return (
    <>
      <Panel id="predicted" title="Predicted against actual" aside="held out">
        <Plot
          {...shared}
          label="Predicted against actual"
          summary={`Held-out predictions of ${target}: ${drawn}. Their mean squared error is ${formatNumber(error, 4)}.`}
          x={{ domain: both, title: `actual ${target}` }}
          y={{ domain: both, title: `predicted ${target}` }}
          draw={(frame) => {
            dots(
              frame,
              points.map(({ actual, predicted }) => [actual, predicted]),
            );
            line(
              frame,
              both.map((end) => [end, end]),
              PERFECT,
            );
          }}
        />
        <Readouts>
          {r2 !== undefined && (
            <Readout label="R²" colour={colour}>
              {formatNumber(r2)}
            </Readout>
          )}
          <Readout label="mean squared error">{formatNumber(error)}</Readout>
        </Readouts>
      </Panel>
      <Panel id="residuals" title="Residuals" aside={drawn}>
        <Plot
          {...shared}
          label="Residuals"
          summary={`Actual minus predicted ${target}, against the prediction, for held-out rows: ${drawn}.`}
          x={{
            domain: extent(points.map(({ predicted }) => predicted)),
            title: `predicted ${target}`,
          }}
          y={{ domain: residuals, title: "actual − predicted" }}
          draw={(frame) => {
            dots(
              frame,
              points.map(({ predicted, residual }) => [predicted, residual]),
            );
            rule(frame, { y: 0 }, PERFECT);
          }}
        />
        <p class="control-note">A curve or a funnel here is something that the model misses.</p>
      </Panel>
    </>
  );
}
