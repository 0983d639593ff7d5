// The examples, the line that they move, and the two lengths in the bound.

import {
  drawBand,
  drawLevel,
  drawNormal,
  drawSides,
  nameLevel,
  placeOn,
} from "../../classifiers/draw.ts";
import { ClassKey, describeLine, tooFewClasses } from "../../classifiers/words.tsx";
import type { XY } from "../../plot/area.ts";
import { arrow, type Frame, line, markers, text } from "../../plot/marks.ts";
import { Plot } from "../../plot/Plot.tsx";
import { MODEL_COLOURS, seriesColour } from "../../plot/theme.ts";
import { drawPoints, pointTable } from "../../points/draw.ts";
import { PointEditor } from "../../points/PointEditor.tsx";
import { axesOf, type Points } from "../../points/use-points.ts";
import { Panel } from "../../ui/layout.tsx";
import { count } from "../../words.ts";
import type { Moment, Run } from "./run.ts";

const ORIGIN: XY = [0, 0];
const { perceptron: LINE, maxMargin: WIDEST } = MODEL_COLOURS;

function drawRadius(frame: Frame, [x, y]: XY): void {
  const pixels = Math.hypot(frame.x(x) - frame.x(0), frame.y(y) - frame.y(0));
  markers(frame, [ORIGIN], { size: pixels / frame.unit, stroke: "faint", width: 1, dash: [2, 4] });
  line(frame, [ORIGIN, [x, y]], { stroke: "faint", width: 1.2 });
  text(frame, "R", [0.6 * x, 0.6 * y], { fill: "muted", bold: true, size: 1.1 });
}

function drawMargin(frame: Frame, { widest, bound: { margin = 0 } }: Run): void {
  if (!widest) return;
  drawBand(frame, widest, [-margin, margin], { fill: WIDEST, alpha: 0.14 });
  drawLevel(frame, widest, 0, { stroke: WIDEST, width: 0.8, alpha: 0.7 });
  const [low, high] = frame.y.domain();
  const along = (widest.normal[0] < 0 ? -0.45 : 0.45) * (high - low);
  const [from, to] = [0, margin].map((level) => placeOn(frame, widest, level, along));
  line(frame, [from, to], { stroke: WIDEST, width: 3 });
  const [dx, dy] = [10 * widest.normal[0], -10 * widest.normal[1]];
  text(frame, "γ", to, { fill: WIDEST, bold: true, size: 1.1, dx, dy });
}

function drawMoment(frame: Frame, run: Run, { boundary, oldBoundary, example }: Moment): void {
  if (boundary) drawSides(frame, boundary);
  drawMargin(frame, run);
  drawRadius(frame, run.points[run.longest]);
  if (oldBoundary) {
    drawLevel(frame, oldBoundary, 0, { stroke: "muted", width: 1.6, dash: [5, 5] });
    nameLevel(frame, oldBoundary, 0, "old line", { fill: "muted", size: 0.92, share: 0 });
  }
  if (boundary) drawLevel(frame, boundary, 0, { stroke: LINE, width: 2.8 });
  drawPoints(frame, "classes", run.points);
  if (boundary) drawNormal(frame, boundary, LINE, 0.16);
  if (!example) return;
  const point = run.points[example.index];
  const colour = seriesColour(point[2]);
  if (example.updated) arrow(frame, ORIGIN, point, { stroke: colour, width: 2.2 });
  markers(frame, [point], { size: 11, stroke: "ink", width: 2 });
  text(frame, example.updated ? "x was wrong" : "x is right", point, {
    bold: true,
    dy: point[1] < 0 ? 22 : -22,
  });
}

export function PlanePanel({
  data,
  watched,
}: {
  data: Points;
  watched: { run: Run; moment: Moment } | null;
}) {
  const moment = watched?.moment;
  return (
    <Panel id="plane" grow={1.25} title="Data" aside={<ClassKey of={data} />}>
      <Plot
        label="The examples and the perceptron’s line"
        summary={
          moment
            ? `The line has ${describeLine(moment.after)}, and gets ${count(moment.wrong, "point")} wrong.`
            : ""
        }
        table={() => pointTable(data)}
        {...axesOf(data)}
        equal
        margin={{ left: 3.2 }}
        message={!watched && tooFewClasses(data)}
        stackedHeight={21}
        deps={[watched ?? data.shown, data.view, data.titles]}
        draw={(frame) =>
          watched
            ? drawMoment(frame, watched.run, watched.moment)
            : drawPoints(frame, "classes", data.shown)
        }
      >
        <PointEditor of={data} />
      </Plot>
    </Panel>
  );
}
