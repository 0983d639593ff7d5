import { drawLevel, drawSides } from "../../classifiers/draw.ts";
import { type Frame, line, type Style } from "../../plot/marks.ts";
import { Plot } from "../../plot/Plot.tsx";
import type { Colour } from "../../plot/theme.ts";
import { drawPoints, NO_POINTS, pointTable } from "../../points/draw.ts";
import { PointEditor } from "../../points/PointEditor.tsx";
import { axesOf, type Points } from "../../points/use-points.ts";
import { acrossWindow } from "../../points/window.ts";
import { Panel } from "../../ui/layout.tsx";
import { count } from "../../words.ts";
import type { Look } from "./jobs.ts";

interface DataPanelProps {
  data: Points;
  best?: Look;
  fits: readonly { name: string; colour: Colour; look: Look }[];
}

/** What some points of weight space mean on the data. The minimum's line is dashed. */
export function DataPanel({ data, best, fits }: DataPanelProps) {
  const classes = data.setup.kind === "classes";
  function drawLook(frame: Frame, { heights, boundary }: Look, style: Style): void {
    if (heights) line(frame, acrossWindow(data.view, heights), style);
    if (boundary) drawLevel(frame, boundary, 0, style);
  }
  function draw(frame: Frame): void {
    if (best?.boundary) drawSides(frame, best.boundary);
    for (const { look, colour } of fits) drawLook(frame, look, { stroke: colour, width: 2.5 });
    if (best) drawLook(frame, best, { stroke: "ink", width: 1.3, dash: [5, 5] });
    drawPoints(frame, data.setup.kind, data.shown);
  }
  const names = fits.map(({ name }) => name).join(", ");
  return (
    <Panel id="data-plot" title="Data" aside={best && "dashed: the fit at ★"}>
      <Plot
        {...axesOf(data)}
        equal={classes}
        label="The fit on the data"
        summary={`${count(data.shown.length, "point")}, with the ${classes ? "boundary" : "line"} of the minimum and of: ${names || "nothing else"}.`}
        table={() => pointTable(data)}
        message={data.points?.length === 0 && NO_POINTS}
        stackedHeight={15}
        draw={draw}
      >
        <PointEditor of={data} />
      </Plot>
    </Panel>
  );
}
