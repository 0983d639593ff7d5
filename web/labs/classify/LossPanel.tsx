// The four losses against the margin y·f(x), with every point at its own.

import type { Area, XY } from "../../plot/area.ts";
import { clamp, formatNumber } from "../../plot/format.ts";
import { type Frame, line, lines, markers, polygon, rule, text } from "../../plot/marks.ts";
import { Plot } from "../../plot/Plot.tsx";
import { type Pointer, Surface } from "../../plot/Surface.tsx";
import { MODEL_COLOURS } from "../../plot/theme.ts";
import { CROWD, drawPoints } from "../../points/draw.ts";
import { nearest } from "../../points/edits.ts";
import type { Point } from "../../points/point.ts";
import { isHidden } from "../../state/page.ts";
import { Panel } from "../../ui/layout.tsx";
import { count } from "../../words.ts";
import type { Entry } from "./jobs.ts";
import { LOSS_OF, LOSSES, type LossName, MARGIN_RANGE, MARGINS } from "./losses.ts";
import type { Pointing } from "./Planes.tsx";
import { NAMES } from "./state.ts";
import { useJob } from "./use-contest.ts";

const LOSS_NAMES = Object.keys(LOSSES) as LossName[];
const [LOW, HIGH] = MARGIN_RANGE;
const TOP = 3.2;
/** Below a loss of 0 is a strip that holds the points. */
const STRIP = 0.95;
const REACH = 24;

/** Where each curve is named: beside it, clear of the others. */
const NAME_AT: Record<LossName, { at: XY; align: CanvasTextAlign }> = {
  "zero-one": { at: [-2.9, 1.2], align: "left" },
  perceptron: { at: [-0.65, 0.4], align: "right" },
  logistic: { at: [1.3, 0.62], align: "left" },
  hinge: { at: [-0.75, 2.05], align: "left" },
};

const marginName = (tick: number): string =>
  `${tick === LOW ? "≤ " : tick === HIGH ? "≥ " : ""}${formatNumber(tick)}`;

const colourOf = (loss: LossName) => MODEL_COLOURS[LOSSES[loss].of];

/** Each point at its margin, or at the edge if it is beyond. Heights only keep the points apart. */
function inStrip(points: readonly Point[], margins: Float64Array): Point[] {
  return Array.from(margins, (margin, row): Point => {
    const scatter = (row * 0.618) % 1;
    return [clamp(margin, LOW, HIGH), -STRIP * (0.2 + 0.65 * scatter), points[row][2]];
  });
}

function drawCurves(frame: Frame, curves: readonly Float64Array[], chosen?: LossName): void {
  const mistaken: XY[] = [
    [2 * LOW, -STRIP],
    [0, -STRIP],
    [0, TOP],
    [2 * LOW, TOP],
  ];
  polygon(frame, mistaken, { fill: "ink", alpha: 0.045 });
  LOSS_NAMES.forEach((loss, k) => {
    const curve = MARGINS.map((margin, i): XY => [margin, curves[k][i]]);
    line(frame, curve, { stroke: colourOf(loss), width: loss === chosen ? 3.2 : 1.5 });
  });
}

function nameCurves(frame: Frame, chosen?: LossName): void {
  for (const loss of LOSS_NAMES) {
    const { at, align } = NAME_AT[loss];
    const name = loss === "logistic" ? "logistic, base 2" : LOSSES[loss].name;
    text(frame, name, at, { fill: colourOf(loss), align, bold: loss === chosen });
  }
  text(frame, "← wrong", [0, 2.8], { fill: "muted", size: 0.85, align: "right", dx: -5 });
  text(frame, "right →", [0, 2.8], { fill: "muted", size: 0.85, align: "left", dx: 5 });
}

function drawLit(frame: Frame, place: Point, margin: number, loss: number): void {
  rule(frame, { x: place[0] }, { stroke: "ink", width: 1, alpha: 0.5 });
  markers(frame, [place], { size: 9, stroke: "ink" });
  if (place[0] === margin) markers(frame, [[margin, loss]], { size: 4, fill: "ink" });
  const style = { align: "right", bold: true } as const;
  text(frame, `y·f = ${formatNumber(margin)}`, [HIGH, 2], style);
  text(frame, `loss ${formatNumber(loss)}`, [HIGH, 2], { ...style, dy: 16 });
}

interface LossPanelProps extends Pointing {
  points: readonly Point[];
  focus?: Entry;
}

export function LossPanel({ points, focus, lit, onPoint }: LossPanelProps) {
  const curves = useJob("lossCurves", LOSS_NAMES).value;
  const { loss, anyScale }: Partial<(typeof LOSS_OF)["own"]> = focus ? LOSS_OF[focus.player] : {};
  const score = focus?.score;
  const places = score ? inStrip(points, score.margins) : [];

  function draw(frame: Frame): void {
    if (score && loss) {
      const stems = Array.from(score.margins, (margin, row): XY[] => [
        [margin, 0],
        [margin, score.losses[row]],
      ]);
      lines(frame, stems, {
        stroke: colourOf(loss),
        width: 1,
        alpha: stems.length < CROWD ? 0.4 : 0.2,
      });
    }
    nameCurves(frame, loss);
    drawPoints(frame, "classes", places);
    if (score && lit !== null && lit < places.length) {
      drawLit(frame, places[lit], score.margins[lit], score.losses[lit]);
    }
  }
  /** Above the strip, the pointer picks the point whose margin is nearest. */
  function pointAt(area: Area, pixel: XY): number | null {
    const level = pixel[1] < area.y(0) ? area.y.invert(pixel[1]) : undefined;
    const targets = places.map(([x, y]): XY => [x, level ?? y]);
    return nearest(area, targets, pixel, REACH * area.unit);
  }
  const summary =
    focus && score
      ? `${NAMES[focus.player]}: ${count(score.mistakes, "point")} of ${points.length} with a margin of 0 or less. Margins run from ${formatNumber(Math.min(...score.margins))} to ${formatNumber(Math.max(...score.margins))}.`
      : "The 0-1, perceptron, logistic and hinge losses against the margin.";
  return (
    <Panel
      id="losses"
      minor={!isHidden("scores")}
      title="What each point costs"
      aside={focus && score && NAMES[focus.player]}
    >
      <Plot
        label="Losses against the margin"
        summary={summary}
        table={() => ({
          columns: ["point", "margin y·f(x)", `${loss ? LOSSES[loss].name : ""} loss`],
          rows: Array.from(score?.margins ?? [], (margin, row) => [
            row + 1,
            margin,
            score?.losses[row] ?? "",
          ]),
        })}
        x={{
          domain: [LOW - 0.2, HIGH + 0.2],
          title: `margin y·f(x)${anyScale ? ", with ‖w‖ = 1" : ""}`,
          ticks: [LOW, -2, -1, 0, 1, 2, 3, 4, HIGH],
          format: marginName,
        }}
        y={{ domain: [-STRIP, TOP], title: "loss", ticks: [0, 1, 2, 3] }}
        margin={{ left: 2.6, right: 0.3 }}
        stackedHeight={15}
        deps={[curves, focus, lit]}
        ground={{
          draw: (frame) => curves && drawCurves(frame, curves, loss),
          deps: [curves, loss],
        }}
        draw={draw}
      >
        <Surface
          onHover={(pointer: Pointer | null) =>
            onPoint(pointer && pointAt(pointer.area, pointer.pixel))
          }
        />
      </Plot>
    </Panel>
  );
}
