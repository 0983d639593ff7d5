import { ticks as roundValues } from "d3-array";
import type { Axis, Layout, Scale } from "./area.ts";
import { clamp, formatNumber } from "./format.ts";
import { type Frame, rule, setFont, textAt } from "./marks.ts";

const LABEL = { fill: "muted", halo: false, size: 0.92 } as const;

/** Round values about `spacing` pixels apart. On a wide log axis they are powers of ten. */
function ticksOf(axis: Axis, scale: Scale, spacing: number): readonly number[] {
  if (axis.ticks) return axis.ticks;
  const [start, end] = scale.range();
  const wanted = Math.max(2, Math.abs(end - start) / spacing);
  if (!axis.log) return roundValues(...scale.domain(), wanted);
  const [low, high] = scale
    .domain()
    .map(Math.log10)
    .sort((a, b) => a - b);
  const stride = Math.ceil((high - low) / wanted);
  const powers: number[] = [];
  for (let k = Math.ceil(low / stride - 1e-9) * stride; k <= high + 1e-9; k += stride) {
    powers.push(Number(`1e${k}`));
  }
  return powers.length >= 2 ? powers : roundValues(...scale.domain(), wanted / 2);
}

/** Enough digits to tell neighbouring ticks apart. */
function labeller(axis: Axis, ticks: readonly number[]): (value: number) => string {
  const largest = Math.max(...ticks.map(Math.abs));
  const needed = Math.ceil(Math.log10(largest / Math.abs(ticks[1] - ticks[0]))) + 1;
  return axis.format ?? ((value) => formatNumber(value, axis.log ? 3 : clamp(needed || 3, 3, 12)));
}

function drawAcross(frame: Frame, axis: Axis, grid: boolean): void {
  const { em, bottom, ctx } = frame;
  const ticks = ticksOf(axis, frame.x, (axis.spacing ?? (axis.log ? 3 : 5)) * em);
  const label = labeller(axis, ticks);
  for (const x of ticks) {
    if (grid) rule(frame, { x }, { stroke: x === 0 ? "rule" : "grid", width: 1 });
    if (axis.bare) continue;
    setFont(frame, LABEL);
    const half = ctx.measureText(label(x)).width / 2;
    textAt(
      frame,
      label(x),
      [clamp(frame.x(x), half, frame.width - half), bottom + 0.9 * em],
      LABEL,
    );
  }
  if (!axis.title || axis.bare) return;
  const middle = (frame.left + frame.right) / 2;
  const maxWidth = 2 * Math.min(middle, frame.width - middle);
  textAt(frame, axis.title, [middle, frame.height - 0.7 * em], { ...LABEL, maxWidth });
}

function drawUp(frame: Frame, axis: Axis, grid: boolean): void {
  const { em, ctx } = frame;
  const ticks = ticksOf(axis, frame.y, (axis.spacing ?? 3.2) * em);
  const label = labeller(axis, ticks);
  const room = frame.left - (axis.title ? 1.5 : 0.4) * em;
  setFont(frame, LABEL);
  const widest = Math.max(...ticks.map((y) => ctx.measureText(label(y)).width));
  // Long numbers shrink a little; longer ones go inside the plot, above their grid lines.
  const inside = widest > 1.2 * room;
  const size = LABEL.size * (inside ? 1 : Math.min(1, room / widest));
  for (const y of ticks) {
    if (grid) rule(frame, { y }, { stroke: y === 0 ? "rule" : "grid", width: 1 });
    if (axis.bare) continue;
    if (!inside)
      textAt(frame, label(y), [frame.left - 0.35 * em, frame.y(y)], {
        ...LABEL,
        size,
        align: "right",
      });
    else
      textAt(frame, label(y), [frame.left - room, frame.y(y)], {
        ...LABEL,
        halo: true,
        align: "left",
      });
  }
  if (!axis.title || axis.bare) return;
  ctx.save();
  ctx.rotate(-Math.PI / 2);
  const middle = (frame.top + frame.bottom) / 2;
  textAt(frame, axis.title, [-middle, 0.6 * em], { ...LABEL, maxWidth: 2 * middle });
  ctx.restore();
}

export function drawAxes(frame: Frame, { x, y }: Layout, grid: boolean): void {
  drawAcross(frame, x, grid);
  drawUp(frame, y, grid);
}
