// Mistakes so far, under the bound (R/γ)².

import type { XY } from "../../plot/area.ts";
import { formatNumber } from "../../plot/format.ts";
import { useHeld } from "../../plot/gestures.ts";
import { type Frame, line, markers, rule, text } from "../../plot/marks.ts";
import { Plot } from "../../plot/Plot.tsx";
import { Surface } from "../../plot/Surface.tsx";
import { MODEL_COLOURS } from "../../plot/theme.ts";
import { Panel, Readout, Readouts } from "../../ui/layout.tsx";
import { count } from "../../words.ts";
import type { Moment, Run } from "./run.ts";
import { tellEnding } from "./story.ts";

const { perceptron: MISTAKES, maxMargin: BOUND } = MODEL_COLOURS;
const FLOOR = 0.8;

/** The count of mistakes as stairs, up to `seen` examples. */
function stairs(times: readonly number[], seen: number): XY[] {
  return times
    .filter((time) => time <= seen)
    .flatMap((time, k): XY[] => [
      [time, k + 1],
      [Math.min(times[k + 1] ?? seen, seen), k + 1],
    ]);
}

function draw(frame: Frame, { times, length, bound: { limit } }: Run, moment: Moment): void {
  const { seen, mistakes } = moment;
  if (limit !== undefined) {
    rule(frame, { y: limit }, { stroke: BOUND, dash: [6, 5] });
    const style = { fill: BOUND, bold: true, align: "left", dx: 6, dy: -11 } as const;
    text(frame, `at most (R/γ)² = ${formatNumber(limit)}`, [0, limit], style);
  }
  line(frame, stairs(times, length), { stroke: MISTAKES, width: 1.4, alpha: 0.3 });
  line(frame, stairs(times, seen), { stroke: MISTAKES, width: 2.6 });
  if (mistakes === 0) return;
  markers(frame, [[seen, mistakes]], { fill: MISTAKES, stroke: "paper", size: 5 });
  const early = seen < 0.3 * length;
  const style = { fill: MISTAKES, bold: true, align: early ? "left" : "right" } as const;
  text(frame, `${mistakes} so far`, [seen, mistakes], {
    ...style,
    dx: early ? 10 : 0,
    dy: early ? 11 : -15,
  });
}

interface BoundPanelProps {
  run: Run;
  moment: Moment;
  onSeek(seen: number): void;
}

export function BoundPanel({ run, moment, onSeek }: BoundPanelProps) {
  const { radius, margin, limit } = run.bound;
  const ending = tellEnding(run);
  const [length, top] = useHeld([run.length, 2.5 * (limit ?? run.times.length)]);
  return (
    <Panel id="bound" grow={0.9} title="Mistakes and their bound">
      <Plot
        label="Mistakes so far"
        summary={`${count(moment.mistakes, "mistake")} in ${count(moment.seen, "example")}. ${ending ?? `The bound is ${formatNumber(limit ?? 0)}.`}`}
        table={() => ({
          columns: ["mistake", "examples seen"],
          rows: run.times.map((time, k) => [k + 1, time]),
        })}
        x={{ domain: [0, 1.03 * length], title: "examples seen" }}
        y={{ domain: [FLOOR, top], title: "mistakes (log scale)", log: true }}
        margin={{ left: 4.4 }}
        stackedHeight={13}
        deps={[moment, length, top]}
        draw={(frame) => draw(frame, run, moment)}
      >
        <Surface cursor="ew-resize" onDrag={({ at }) => onSeek(Math.round(at[0]))} />
      </Plot>
      <Readouts>
        <Readout label="Mistakes" colour={MISTAKES}>
          {moment.mistakes}
        </Readout>
        <Readout label="R">{formatNumber(radius)}</Readout>
        <Readout label="γ" colour={BOUND}>
          {margin === undefined ? "none" : formatNumber(margin)}
        </Readout>
        {limit !== undefined && (
          <Readout label="Bound" colour={BOUND}>
            {formatNumber(limit)}
          </Readout>
        )}
      </Readouts>
      {ending ? (
        <p class="lesson">{ending}</p>
      ) : (
        <p class="control-note minor">
          R is the longest example and γ the widest margin
          {run.hasBias
            ? ", with a 1 added to each x for the bias."
            : " of a line through the origin."}
        </p>
      )}
    </Panel>
  );
}
