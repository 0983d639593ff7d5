// The original plane, twice: with its best line, and with the curve that the lifted plane leaves.

import type { ComponentChildren } from "preact";
import { drawLevel, drawSides, ringPoints, SIDE_TINT, wrongRows } from "../../classifiers/draw.ts";
import { describeLine, tooFewClasses } from "../../classifiers/words.tsx";
import type { Box } from "../../engine/types.ts";
import type { XY } from "../../plot/area.ts";
import { type Frame, lines, markers, paint, traceLines } from "../../plot/marks.ts";
import { Plot } from "../../plot/Plot.tsx";
import { type Colour, MODEL_COLOURS, seriesColour } from "../../plot/theme.ts";
import { ViewedBox } from "../../plot/ViewedBox.ts";
import { drawPoints, pointTable } from "../../points/draw.ts";
import { PointEditor } from "../../points/PointEditor.tsx";
import type { Point } from "../../points/point.ts";
import type { Points } from "../../points/use-points.ts";
import { Panel } from "../../ui/layout.tsx";
import type { Lift } from "./jobs.ts";
import { FEW } from "./terms.ts";
import { PLANE_COLOUR, verdictOf } from "./words.ts";

interface FlatProps {
  data: Points;
  lift: Lift;
  points: readonly Point[];
}

interface FlatPanelProps extends FlatProps {
  id: string;
  title: string;
  colour: Colour;
  judged?: Lift["flat"];
  ground(frame: Frame): void;
  children?: ComponentChildren;
}

function FlatPanel({
  id,
  title,
  colour,
  data,
  lift,
  points,
  judged,
  ground,
  children,
}: FlatPanelProps) {
  const [across, up] = ["x₁", "x₂"].map((name, j) =>
    data.cloud?.titles ? `${name}: ${data.titles[j]}` : name,
  );
  function draw(frame: Frame): void {
    const wrong = wrongRows(judged?.margins ?? []);
    ground(frame);
    drawPoints(frame, "classes", points, points.length > FEW ? {} : { size: 8 });
    if (points.length > FEW) ringPoints(frame, points, wrong, colour);
    else
      markers(
        frame,
        wrong.map((row) => points[row]),
        { size: 16, stroke: colour },
      );
  }
  return (
    <Panel id={id} title={title} colour={colour} aside={judged && verdictOf(judged.mistakes)}>
      <Plot
        label={title}
        summary={judged ? `With ${describeLine(judged.line)}: ${verdictOf(judged.mistakes)}.` : ""}
        table={() => pointTable(data)}
        x={{ domain: data.view.x, title: across }}
        y={{ domain: data.view.y, title: up }}
        equal
        margin={{ left: 3.6 }}
        message={!judged && tooFewClasses(data)}
        deps={[lift, data.view, data.titles]}
        draw={draw}
      >
        <PointEditor of={data} />
        {children}
      </Plot>
    </Panel>
  );
}

export function LinePanel(props: FlatProps) {
  const { flat } = props.lift;
  const colour = MODEL_COLOURS.zeroOne;
  function ground(frame: Frame): void {
    if (!flat?.boundary) return;
    drawSides(frame, flat.boundary);
    drawLevel(frame, flat.boundary, 0, { stroke: colour, width: 2.6 });
  }
  return (
    <FlatPanel
      id="line"
      title="The best line"
      colour={colour}
      judged={flat}
      ground={ground}
      {...props}
    />
  );
}

/** Inside the rings is class −1. One more ring, round everything, turns that inside out. */
function drawCurve(frame: Frame, rings: readonly XY[][]): void {
  const { ctx, theme, width, height } = frame;
  for (const side of [0, 1]) {
    paint(frame, {}, () => {
      if (side === 1) ctx.rect(0, 0, width, height);
      traceLines(frame, rings);
    });
    ctx.globalAlpha = SIDE_TINT;
    ctx.fillStyle = theme[seriesColour(side)];
    ctx.fill("evenodd");
  }
  lines(frame, rings, { stroke: PLANE_COLOUR, width: 2.6 });
}

export function CurvePanel({ onBox, ...props }: FlatProps & { onBox(box: Box): void }) {
  const { lifted } = props.lift;
  const ground = (frame: Frame) => lifted && drawCurve(frame, lifted.rings);
  return (
    <FlatPanel
      id="curve"
      title="The plane’s cut"
      colour={PLANE_COLOUR}
      judged={lifted}
      ground={ground}
      {...props}
    >
      <ViewedBox onChange={onBox} />
    </FlatPanel>
  );
}
