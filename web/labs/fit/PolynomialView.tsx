import type { XY } from "../../plot/area.ts";
import { clamp, formatNumber } from "../../plot/format.ts";
import { type Frame, line } from "../../plot/marks.ts";
import { Plot } from "../../plot/Plot.tsx";
import { markerDrawer, NO_POINTS, pointSize } from "../../points/draw.ts";
import { PointEditor } from "../../points/PointEditor.tsx";
import type { Point } from "../../points/point.ts";
import { axesOf } from "../../points/use-points.ts";
import { Ledger } from "../../ui/Ledger.tsx";
import { Column, Panel, Row } from "../../ui/layout.tsx";
import { count } from "../../words.ts";
import { curveLabels } from "./curve-labels.ts";
import { ErrorPlot } from "./ErrorPlot.tsx";
import { isPenalised } from "./models.ts";
import { Stems } from "./Stems.tsx";
import { COLOURS, focusAmong, NAMES, state } from "./state.ts";
import type { Fits } from "./use-fits.ts";
import { tidy } from "./words.ts";

function oddState(points: readonly Point[], degree: number, leastSquares: boolean): string | false {
  if (points.length === 0) return NO_POINTS;
  const places = new Set(points.filter((point) => !point[2]).map(([x]) => x)).size;
  if (places === 0) return "Every point is held out, which leaves nothing to train on.";
  return (
    leastSquares &&
    degree >= places &&
    `${degree + 1} unknowns for ${count(places, "value")} of x: of the many best fits, this has the smallest weights.`
  );
}

function DataPanel({ data, polynomial: { value: fits = [] } }: Fits) {
  const { degree } = state.values;
  const [train, test] = [0, 1].map((role) => data.shown.filter((p) => Math.sign(p[2]) === role));
  const span = data.view.y[1] - data.view.y[0];

  function draw(frame: Frame): void {
    // A canvas loses a line whose ends are millions of pixels away.
    const near = ([x, y]: XY): XY => [
      x,
      clamp(y, data.view.y[0] - 9 * span, data.view.y[1] + 9 * span),
    ];
    for (const { key, curve } of fits)
      line(frame, curve.map(near), { stroke: COLOURS[key], width: 2.5 });
    const size = pointSize(frame, data.shown.length);
    const heldOut = {
      fill: "paper",
      stroke: "muted",
      width: size > 3.4 ? 1.4 : 1,
      size: 0.85 * size,
    } as const;
    const drawPoint = markerDrawer(frame, data.shown.length, (role) =>
      role ? heldOut : { fill: "ink", size },
    );
    for (const point of test) drawPoint(point, 1);
    for (const point of train) drawPoint(point, 0);
    const labels = fits.map(({ key, curve }) => ({
      text: NAMES[key],
      colour: COLOURS[key],
      points: curve,
    }));
    curveLabels(frame, labels, data.shown);
  }
  return (
    <Panel id="data-plot" title="Data" aside="● training, ○ held out">
      <Plot
        {...axesOf(data)}
        label="Points and polynomials"
        summary={`Polynomials of degree ${degree} on ${count(train.length, "training point")}, with ${test.length} held out. ${fits
          .map(
            ({ key, byDegree }) =>
              `${NAMES[key]} has training error ${formatNumber(tidy(byDegree[degree - 1].train, span ** 2) ?? 0)}.`,
          )
          .join(" ")}`}
        table={() => ({
          columns: [...data.titles, "role"],
          rows: data.shown.map(([x, y, heldOut]) => [x, y, heldOut ? "held out" : "training"]),
        })}
        message={oddState(
          data.shown,
          degree,
          fits.some(({ key }) => key === "ls"),
        )}
        draw={draw}
      >
        <PointEditor of={data} third={() => Number(state.values.holdOut)} />
      </Plot>
    </Panel>
  );
}

export function PolynomialView(props: Fits) {
  const { value: fits, input } = props.polynomial;
  if (!fits || !input) return null;
  const span = input.view.y[1] - input.view.y[0];
  const rows = fits.map(({ key, byDegree, nonZeros }) => {
    const { train, test } = byDegree[input.degree - 1];
    const cells = [tidy(train, span ** 2), tidy(test, span ** 2), `${nonZeros} of ${input.degree}`];
    return { key, name: NAMES[key], colour: COLOURS[key], cells };
  });
  return (
    <Row>
      <Column>
        <DataPanel {...props} />
        <Panel id="scores" grow={0} minor={rows.length > 2}>
          <Ledger
            columns={["Squared error", "Training", "Held-out", "Non-zero"]}
            rows={rows}
            picked={focusAmong(fits.map(({ key }) => key))}
            onPick={(focus) => state.set({ focus })}
          />
        </Panel>
      </Column>
      <Column>
        <Panel id="weights" grow={0.9} title="Weights" aside="of the standardised powers of x">
          <Stems fits={fits} degree={input.degree} span={span} />
        </Panel>
        <Row>
          <Panel id="by-degree" title="Error by degree">
            <ErrorPlot against="degree" fits={fits} span={span} />
          </Panel>
          {input.models.some(isPenalised) && (
            <Panel id="by-lambda" title="Error by λ">
              <ErrorPlot against="lambda" fits={fits} span={span} />
            </Panel>
          )}
        </Row>
      </Column>
    </Row>
  );
}
