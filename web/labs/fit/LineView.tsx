import type { XY } from "../../plot/area.ts";
import { formatNumber, roundWithin } from "../../plot/format.ts";
import { Handle } from "../../plot/Handle.tsx";
import { edgeLabels } from "../../plot/labels.ts";
import { type Frame, line, lines, paint } from "../../plot/marks.ts";
import { Plot } from "../../plot/Plot.tsx";
import type { Colour } from "../../plot/theme.ts";
import { drawPoints, NO_POINTS, pointTable } from "../../points/draw.ts";
import { PointEditor } from "../../points/PointEditor.tsx";
import type { View } from "../../points/source.ts";
import { axesOf } from "../../points/use-points.ts";
import { windowOf } from "../../points/window.ts";
import { Column, Panel, Row } from "../../ui/layout.tsx";
import { compact, stacked } from "../../ui/screen.ts";
import { count } from "../../words.ts";
import { Scores } from "./Scores.tsx";
import { COLOURS, focusAmong, NAMES, state } from "./state.ts";
import type { Fits } from "./use-fits.ts";
import { WeightSpace } from "./WeightSpace.tsx";
import { equationOf } from "./words.ts";

/** How far from the window's middle the two handles sit. */
const GRIP = 2.5;

/** Each square lies on the side of its residual that faces away from the line, if it fits there. */
function drawSquares(frame: Frame, gaps: XY[][], slope: number, colour: Colour): void {
  const alpha = Math.min(0.2, 6 / gaps.length);
  for (const [[x, y], [, fitted]] of gaps) {
    const side = frame.y(y) - frame.y(fitted);
    const away = slope < 0 ? -side : side;
    const fits = frame.x(x) + away > frame.left && frame.x(x) + away < frame.right;
    const trace = (ctx: CanvasRenderingContext2D) =>
      ctx.rect(frame.x(x), frame.y(fitted), fits ? away : -away, side);
    paint(frame, { fill: colour, alpha }, trace);
    if (gaps.length <= 100) paint(frame, { stroke: colour, width: 0.8, alpha: 0.5 }, trace);
  }
}

/** Each handle swings the line round the other. */
function OwnHandles({ view }: { view: View }) {
  const { x, y } = windowOf(view);
  const [slope, height] = state.values.own;
  const ends = [height - GRIP * slope, height + GRIP * slope];
  function move(side: number, to: XY): void {
    const [left, right] = ends.with(side, y(to[1]));
    state.set({
      focus: "own",
      own: [roundWithin((right - left) / (2 * GRIP), 1), roundWithin((left + right) / 2, 1)],
    });
  }
  return (
    <>
      {["Left", "Right"].map((name, side) => (
        <Handle
          key={name}
          label={`${name} end of your line`}
          at={[x.invert(side ? GRIP : -GRIP), y.invert(ends[side])]}
          onMove={(to) => move(side, to)}
        />
      ))}
    </>
  );
}

function oddState(points: number, rank?: number): string | false {
  if (points === 0) return NO_POINTS;
  if (points === 1) return "Any line through one point fits it. The flat one has the least weight.";
  return rank === 0 && "Every x is the same, so no slope fits better than another: 0 is chosen.";
}

export function LineView({ data, line: { value, input }, standardize }: Fits) {
  if (!value || !input) return null;
  const { residuals } = state.values;
  const focus = focusAmong(value.lines.map(({ key }) => key));
  const focused = value.lines.find(({ key }) => key === focus);

  function draw(frame: Frame): void {
    if (input && focused && residuals !== "none") {
      const colour = COLOURS[focused.key];
      const gaps = input.points.map((point, i): XY[] => [point, [point[0], focused.fitted[i]]]);
      if (residuals === "squares") drawSquares(frame, gaps, focused.weights[0], colour);
      lines(frame, gaps, {
        stroke: colour,
        ...(gaps.length > 100 ? { width: 1, alpha: 0.35 } : { width: 1.4 }),
      });
    }
    for (const { key, ends } of value?.lines ?? []) {
      line(frame, ends, { stroke: COLOURS[key], width: 2.5, dash: key === "own" ? [7, 6] : [] });
    }
    drawPoints(frame, "curve", data.shown);
  }
  // In a small plot more names would bury the points; picking a line in the table names it.
  const crowded = (stacked.value || compact.value) && value.lines.length > 2;
  const labels = value.lines
    .filter(({ key }) => !crowded || key === focus || key === "own")
    .map(({ key, ends }) => ({ text: NAMES[key], colour: COLOURS[key], points: ends }));
  const equations = value.lines.map((fit) => `${NAMES[fit.key]}: y = ${equationOf(fit)}.`);
  const ratio = value.behind !== undefined && value.best?.mse && 1 + value.behind / value.best.mse;
  return (
    <Row>
      <Panel
        id="data-plot"
        grow={compact.value ? 1.15 : 1.5}
        title="Data"
        aside={data.editable && `Drag a point, or ${stacked.value ? "tap" : "click"} to add one`}
      >
        <Plot
          {...axesOf(data)}
          label="Points and lines"
          summary={`${count(data.shown.length, "point")}. ${equations.join(" ")}`}
          table={() => pointTable(data)}
          message={oddState(input.points.length, value.best?.rank)}
          draw={draw}
          annotate={(frame) => edgeLabels(frame, labels, data.shown)}
        >
          <PointEditor of={data} third={() => data.shown.length % 2} />
          {input.models.includes("own") && <OwnHandles view={data.view} />}
        </Plot>
      </Panel>
      <Column>
        <Scores fits={value.lines} view={data.view} standardize={standardize} />
        <Panel
          id="weights"
          minor={value.lines.length > 3}
          title="Every line is a point"
          aside={ratio && ratio < 1e6 ? verdict(ratio) : "Rings join lines of equal squared error"}
        >
          <WeightSpace fits={value} view={data.view} />
        </Panel>
      </Column>
    </Row>
  );
}

function verdict(ratio: number): string {
  if (ratio < 1.005) return "Your line is within 0.5% of the optimum";
  const excess =
    ratio < 2 ? `${formatNumber(100 * (ratio - 1), 2)}% above` : `${formatNumber(ratio, 2)} times`;
  return `Your squared error is ${excess} the optimum`;
}
