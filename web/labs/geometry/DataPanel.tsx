import type { Frame, MarkerStyle } from "../../plot/marks.ts";
import { Plot } from "../../plot/Plot.tsx";
import { markerDrawer, pointSize } from "../../points/draw.ts";
import type { Point } from "../../points/point.ts";
import { Panel } from "../../ui/layout.tsx";
import { count } from "../../words.ts";

const REACH = [-3, 3] as const;
const SIZE_STEP = 0.25;

/** The two features, with the target as each marker's area and fill. */
export function DataPanel({
  points,
  titles,
}: {
  points: readonly Point[];
  titles: readonly string[];
}) {
  function draw(frame: Frame): void {
    const usual = pointSize(frame, points.length);
    // A point's grade is its radius in steps, doubled, and 1 more if y is positive.
    const styleOf = (grade: number): MarkerStyle => ({
      ...(grade % 2 ? { fill: "ink" } : { stroke: "muted" }),
      size: SIZE_STEP * (grade >> 1),
      width: 1,
      alpha: 0.75,
    });
    const drawPoint = markerDrawer(frame, points.length, styleOf);
    for (const point of points) {
      const size = Math.min(3 * usual, 1 + 1.1 * usual * Math.sqrt(Math.abs(point[2])));
      drawPoint(point, 2 * Math.round(size / SIZE_STEP) + Number(point[2] > 0));
    }
  }
  return (
    <Panel id="data-plot" grow={1.25} title="Data" aside="● y > 0, ○ y < 0, sized by |y|">
      <Plot
        label="The data"
        summary={`${count(points.length, "point")} with two standardised features.`}
        table={() => ({ columns: titles, rows: points })}
        x={{ domain: REACH, title: titles[0] }}
        y={{ domain: REACH, title: titles[1] }}
        equal
        stackedHeight={14}
        draw={draw}
        deps={[points, titles]}
      />
    </Panel>
  );
}
