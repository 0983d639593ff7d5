// An update as a sum of vectors, on the trail of the updates before it.
import { tuple } from "../../classifiers/words.tsx";
import { extent, type XY } from "../../plot/area.ts";
import { useHeld } from "../../plot/gestures.ts";
import { arrow, type Frame, line, markers, text } from "../../plot/marks.ts";
import { Plot } from "../../plot/Plot.tsx";
import { type Colour, MODEL_COLOURS, seriesColour } from "../../plot/theme.ts";
import { Panel } from "../../ui/layout.tsx";
import type { Moment, Run } from "./run.ts";

const ORIGIN: XY = [0, 0];

/** An arrow that is named beside its middle, on the side away from `avoid`. */
function vector(frame: Frame, name: string, [from, to, avoid]: XY[], colour: Colour): void {
  const [dx, dy] = [to[0] - from[0], to[1] - from[1]];
  if (dx === 0 && dy === 0) return;
  arrow(frame, from, to, { stroke: colour, width: 2.6 });
  const side = dx * (avoid[1] - from[1]) - dy * (avoid[0] - from[0]) > 0 ? -1 : 1;
  const angle = Math.atan2(dy, dx) + (side * Math.PI) / 2;
  const [right, up] = [Math.cos(angle), Math.sin(angle)];
  const align = Math.abs(right) < 0.2 ? "center" : right > 0 ? "left" : "right";
  const middle: XY = [from[0] + dx / 2, from[1] + dy / 2];
  text(frame, name, middle, {
    fill: colour,
    bold: true,
    size: 1.1,
    align,
    dx: 7 * right,
    dy: -12 * up,
  });
}

function draw(frame: Frame, { trail, points }: Run, { mistakes, example }: Moment): void {
  const past = trail.slice(0, mistakes + 1);
  line(frame, past, { stroke: MODEL_COLOURS.perceptron, width: 1, alpha: 0.25 });
  markers(frame, trail.slice(mistakes + 1), { size: 2, fill: "rule" });
  markers(frame, past, { size: 2, fill: MODEL_COLOURS.perceptron, alpha: 0.45 });
  markers(frame, [ORIGIN], { size: 3, fill: "ink" });
  const [old, now] = [trail[mistakes - 1], trail[mistakes]];
  if (mistakes === 0) text(frame, "w = 0", ORIGIN, { bold: true, dy: -14 });
  if (!example?.updated) {
    vector(frame, "w", [ORIGIN, now, ORIGIN], MODEL_COLOURS.perceptron);
    return;
  }
  const label = points[example.index][2];
  vector(frame, "old w", [ORIGIN, old, now], "muted");
  // From w = 0 the other two arrows coincide, so their names take opposite sides.
  const opposite: XY = mistakes === 1 ? [-now[1], now[0]] : ORIGIN;
  vector(frame, `y·x = ${label ? "" : "−"}x`, [old, now, opposite], seriesColour(label));
  vector(frame, "new w", [ORIGIN, now, old], MODEL_COLOURS.perceptron);
}

export function WeightPanel({ run, moment }: { run: Run; moment: Moment }) {
  const [across, up] = useHeld(
    [0, 1].map((axis) =>
      extent(
        run.trail.map((w) => w[axis]),
        0.2,
      ),
    ),
  );
  const { before, after, example } = moment;
  const now = `w is ${tuple(after.weights)}.`;
  return (
    <Panel id="weights" title="The update" aside="new w = old w + y·x">
      <Plot
        label="The weight vector"
        summary={example?.updated ? `Adding y·x to ${tuple(before.weights)}, ${now}` : now}
        table={() => ({
          columns: ["mistakes", "w₁", "w₂"],
          rows: run.trail.map((w, k) => [k, ...w]),
        })}
        x={{ domain: across, title: "w₁" }}
        y={{ domain: up, title: "w₂" }}
        equal
        margin={{ left: 3.4 }}
        stackedHeight={17}
        deps={[moment, ...across, ...up]}
        draw={(frame) => draw(frame, run, moment)}
      />
    </Panel>
  );
}
