import { useState } from "preact/hooks";
import type { XY } from "../../plot/area.ts";
import { clamp, formatNumber } from "../../plot/format.ts";
import { useHeld } from "../../plot/gestures.ts";
import { edgeLabels } from "../../plot/labels.ts";
import { type Frame, line, markers } from "../../plot/marks.ts";
import { Plot } from "../../plot/Plot.tsx";
import { drawRings } from "../../plot/relief.ts";
import { type Pointer, Surface } from "../../plot/Surface.tsx";
import { drawPoints, NO_POINTS, pointTable } from "../../points/draw.ts";
import { nearest } from "../../points/edits.ts";
import { PointEditor } from "../../points/PointEditor.tsx";
import { axesOf } from "../../points/use-points.ts";
import { acrossWindow } from "../../points/window.ts";
import { Panel, Row } from "../../ui/layout.tsx";
import { count } from "../../words.ts";
import type { Geometry } from "./use-geometry.ts";
import {
  drawBall,
  drawDot,
  drawOptimum,
  lookOf,
  NOT_CONVEX,
  OPTIMUM_COLOUR,
  printPair,
} from "./weight-space.tsx";

const ONE_PLACE = "All points share one x, so many lines fit them equally well.";

/** The ball beside the lines that it allows. Pointing at a dot lights its line. */
export function LinesView({ data, lines: { value } }: Geometry) {
  const [litIndex, setLit] = useState<number | null>(null);
  const needed = 1.25 * Math.max(...(value?.free?.at ?? [0]).map(Math.abs));
  const reach = useHeld(clamp(needed, 1.3, 6));
  if (!value) return null;
  const { touched, allowed, ruledOut, free, chosen, rings } = value;
  const { colour } = lookOf(touched.ball);
  const dots = allowed.map(({ at }) => at);
  const lit = allowed[litIndex ?? -1];
  const across = ({ heights }: { heights: number[] }): XY[] => acrossWindow(data.view, heights);
  const labels = [
    ...(free ? [{ text: "least squares", colour: OPTIMUM_COLOUR, points: across(free) }] : []),
    ...(chosen ? [{ text: "best allowed", colour, points: across(chosen) }] : []),
  ];

  function drawWeights(frame: Frame): void {
    drawRings(frame, rings, OPTIMUM_COLOUR);
    markers(frame, ruledOut, { fill: "faint", size: 1.5, alpha: 0.7 });
    drawBall(frame, touched);
    markers(frame, dots, { fill: colour, size: 2.5 });
    if (free) drawOptimum(frame, free.at);
    if (chosen) drawDot(frame, chosen.at, colour);
    if (lit) drawDot(frame, lit.at, "ink");
  }
  function drawData(frame: Frame): void {
    for (const each of allowed) line(frame, across(each), { stroke: colour, width: 1, alpha: 0.3 });
    for (const { colour: stroke, points } of labels) line(frame, points, { stroke, width: 3 });
    if (lit) line(frame, across(lit), { stroke: "ink", width: 2 });
    drawPoints(frame, "curve", data.shown);
  }
  const onHover = (pointer: Pointer | null) =>
    setLit(pointer && nearest(pointer.area, dots, pointer.pixel, 20));
  const tally = `${allowed.length} of ${count(allowed.length + ruledOut.length, "line")}`;
  const summary = `The ball of radius ${formatNumber(touched.radius)} allows ${tally}.${chosen ? ` The best allowed has weights ${printPair(chosen.at)}.` : ""}`;
  return (
    <Row>
      <Panel
        id="ball"
        title="Weight space"
        aside={`Each dot is a line f(x) = w₁x + w₂${data.cloud?.columns ? ", on axes scaled to ±5" : ""}`}
      >
        <Plot
          label="The ball of hypotheses"
          summary={summary}
          table={() => ({ columns: ["w₁", "w₂"], rows: dots })}
          message={Number(touched.ball) < 1 && NOT_CONVEX}
          x={{ domain: [-reach, reach], title: "slope w₁" }}
          y={{ domain: [-reach, reach], title: "height w₂", spacing: 5 }}
          equal
          draw={drawWeights}
          deps={[value, lit, reach]}
        >
          <Surface onHover={onHover} />
        </Plot>
      </Panel>
      <Panel id="data-plot" grow={1.25} title="Data" aside={`The ball allows ${tally}`}>
        <Plot
          {...axesOf(data)}
          label="The lines that the ball allows"
          summary={summary}
          table={() => pointTable(data)}
          message={free ? value.rank !== 2 && ONE_PLACE : NO_POINTS}
          draw={drawData}
          annotate={(frame) => edgeLabels(frame, labels, data.shown)}
        >
          <PointEditor of={data} />
        </Plot>
      </Panel>
    </Row>
  );
}
