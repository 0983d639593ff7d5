import { type Frame, markers } from "../../plot/marks.ts";
import { Plot } from "../../plot/Plot.tsx";
import { pointSize } from "../../points/draw.ts";
import type { Point } from "../../points/point.ts";
import { Panel } from "../../ui/layout.tsx";
import { count } from "../../words.ts";

const REACH = [-3, 3] as const;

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
    for (const point of points) {
      const size = Math.min(3 * usual, 1 + 1.1 * usual * Math.sqrt(Math.abs(point[2])));
      const look = point[2] > 0 ? ({ fill: "ink" } as const) : ({ stroke: "muted" } as const);
      markers(frame, [point], { ...look, size, width: 1, alpha: 0.75 });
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
