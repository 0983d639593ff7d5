import type { ComponentChildren } from "preact";
import { clamp, formatNumber } from "../../plot/format.ts";
import { useHeld } from "../../plot/gestures.ts";
import { type Frame, markers, polygon, rule, textAt } from "../../plot/marks.ts";
import { Plot, type PlotProps } from "../../plot/Plot.tsx";
import { drawContours } from "../../plot/relief.ts";
import { ViewedBox } from "../../plot/ViewedBox.ts";
import type { Located, Oddity } from "./jobs.ts";
import type { DescentLab } from "./use-descent.ts";

/** How far weight space is shown from the origin: further if the minimum needs it. */
const REACH = { least: 2, most: 12 };
const TINT = "blue";

const ODDITIES: Record<Oddity, string> = {
  "one-class": "All points are of one class. Add some of the other to see a minimum.",
  separable:
    "The classes are separable, so this loss falls for ever as w grows: it has no minimum.",
  flat: "The bottom is flat: the star is one minimum among many.",
  origin: "This loss is 0 at w = 0, and unpenalised it is 0 wherever w separates the classes.",
  wedge: "The 0-1 loss is flat between its jumps, with no gradient to follow.",
};

function drawMinimum(frame: Frame, [x, y]: readonly number[]): void {
  const { left, right, top, bottom, em } = frame;
  const [px, py] = [clamp(frame.x(x), left, right), clamp(frame.y(y), top, bottom)];
  const inView = px === frame.x(x) && py === frame.y(y);
  const star = { shape: "star", size: 6.5, fill: "ink", stroke: "paper", width: 1 } as const;
  markers(frame, [[x, y]], star);
  const leftwards = px > right - 6 * em;
  textAt(
    frame,
    inView ? "minimum" : "minimum, out of view",
    [px + (leftwards ? -em : em), clamp(py - em, top + em, bottom - em)],
    { align: leftwards ? "right" : "left", bold: true, size: 0.92 },
  );
}

interface TerrainPlotProps extends Pick<PlotProps, "summary" | "table" | "message"> {
  lab: DescentLab;
  minimum?: Located;
  draw(frame: Frame): void;
  children: ComponentChildren;
}

/** The objective's contours and its minimum, with whatever the view lays over them. */
export function TerrainPlot({
  lab,
  minimum = {},
  draw,
  summary,
  message,
  ...plot
}: TerrainPlotProps) {
  const { contours = [], wedges = [] } = lab.terrain.value ?? {};
  const { point, objective, oddity } = minimum;
  const needed = Math.ceil(1.3 * Math.max(...(point ?? [0]).map(Math.abs)));
  const reach = useHeld(clamp(needed, REACH.least, REACH.most));
  function drawTerrain(frame: Frame): void {
    for (const axis of [{ x: 0 }, { y: 0 }]) rule(frame, axis, { stroke: "rule", width: 1 });
    drawContours(frame, contours, TINT);
    for (const { corners, depth } of wedges)
      polygon(frame, corners, { fill: TINT, alpha: 0.35 * depth });
  }
  function drawAll(frame: Frame): void {
    draw(frame);
    if (point) drawMinimum(frame, point);
  }
  const lowest =
    point &&
    `The minimum is ${formatNumber(objective ?? 0)}, at ${formatNumber(point[0])}, ${formatNumber(point[1])}.`;
  return (
    <Plot
      label="The objective’s contours"
      summary={`${lowest ?? ""} ${summary}`}
      table={plot.table}
      message={message || (oddity && ODDITIES[oddity])}
      x={{ domain: [-reach, reach], title: lab.titles[0], spacing: 6 }}
      y={{ domain: [-reach, reach], title: lab.titles[1], spacing: 6 }}
      equal
      grid={false}
      ground={{ draw: drawTerrain, deps: [lab.terrain.value] }}
      draw={drawAll}
    >
      <ViewedBox onChange={lab.setBox} />
      {plot.children}
    </Plot>
  );
}
