import type { XY } from "../../plot/area.ts";
import { formatNumber } from "../../plot/format.ts";
import { type Frame, line, markers } from "../../plot/marks.ts";
import { Plot } from "../../plot/Plot.tsx";
import { Scene } from "../../plot/Scene.tsx";
import { drawAround, drawSheet, type Space } from "../../plot/space.ts";
import { pointSize, pointTable } from "../../points/draw.ts";
import { Column, Panel, Row } from "../../ui/layout.tsx";
import { compact } from "../../ui/screen.ts";
import { count } from "../../words.ts";
import { Scores } from "./Scores.tsx";
import { COLOURS, focusAmong, NAMES, state } from "./state.ts";
import type { Fits } from "./use-fits.ts";
import { equationOf } from "./words.ts";

export function PlaneView({ data, plane: { value: fits, input } }: Fits) {
  if (!fits || !input) return null;
  const { points, cube } = input;
  const focus = focusAmong(fits.map(({ key }) => key));
  const fit = fits.find(({ key }) => key === focus);
  const colour = COLOURS[focus ?? "ls"];
  const pairs = fit ? points.map(([, , y], i): XY => [fit.fitted[i], y]) : [];

  function drawPoint(frame: Frame, at: XY, foot?: XY): void {
    if (foot && state.values.residuals !== "none")
      line(frame, [at, foot], {
        stroke: colour,
        width: 1,
        alpha: Math.min(1, 0.25 + 40 / points.length),
      });
    markers(frame, [at], { fill: "ink", size: 0.9 * pointSize(frame, points.length) });
  }
  function drawScene(space: Space): void {
    const solids = points.map((point, i) => ({
      at: point,
      score: fit?.residuals?.[i] ?? 0,
      draw: (at: XY) =>
        drawPoint(space, at, fit && space.project([point[0], point[1], fit.fitted[i]])),
    }));
    for (const other of fits ?? [])
      if (other !== fit) drawSheet(space, other.sheet, COLOURS[other.key]);
    drawAround(space, solids, fit?.sheet, colour);
  }
  function drawEdgeOn(frame: Frame): void {
    const diagonal = cube[2].map((end): XY => [end, end]);
    if (fit) line(frame, diagonal, { stroke: colour, width: 2.5 });
    for (const pair of pairs) drawPoint(frame, pair, [pair[0], pair[0]]);
  }
  const planes = fits.map((each) => `${NAMES[each.key]}: y = ${equationOf(each)}.`);
  const explained = fit?.r2 === undefined ? "" : `R² = ${formatNumber(fit.r2)}`;
  return (
    <Row>
      <Panel
        id="data-plot"
        grow={compact.value ? 0.9 : 1.3}
        title="Data"
        aside={data.cloud?.columns ? "Standardised. Drag to turn" : "Drag to turn"}
      >
        <Scene
          label="Points and planes"
          summary={`${count(points.length, "point")}. ${planes.join(" ")}`}
          table={() => pointTable(data)}
          message={
            fits.some(({ rank = 2 }) => rank < 2) &&
            "Seen from above, the points lie on one line, so many planes fit equally well. This one has the smallest weights."
          }
          cube={cube}
          titles={data.cloud?.columns ?? data.titles}
          turn={state.bind("turn")}
          draw={drawScene}
        />
      </Panel>
      <Column>
        <Scores fits={fits} view={{ x: cube[0], y: cube[2] }} standardize={false} />
        <Panel id="edge-on" minor={fits.length > 3} title="The plane, edge on" aside={explained}>
          <Plot
            label="Actual against predicted"
            summary={`Each point’s target against the plane’s prediction. ${explained}`}
            table={() => ({ columns: ["f(x)", data.titles[2] ?? "y"], rows: pairs })}
            message={!fit && "Switch on a model."}
            x={{ domain: cube[2], title: "prediction f(x)" }}
            y={{ domain: cube[2], title: data.titles[2] }}
            stackedHeight={15}
            draw={drawEdgeOn}
            deps={[fit, state.values.residuals]}
          />
        </Panel>
      </Column>
    </Row>
  );
}
