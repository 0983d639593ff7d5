// What the lab's pictures of weight space share.
import type { Layout, XY } from "../../plot/area.ts";
import { clamp, formatNumber } from "../../plot/format.ts";
import { Handle } from "../../plot/Handle.tsx";
import { type Frame, line, markers, polygon, text } from "../../plot/marks.ts";
import { type Colour, MODEL_COLOURS } from "../../plot/theme.ts";
import { isHidden } from "../../state/page.ts";
import type { Ball, Touch } from "./jobs.ts";
import { bindOptimum } from "./state.ts";

export const OPTIMUM_COLOUR = MODEL_COLOURS.leastSquares;

export const COLLINEAR =
  "The features are collinear here, so least squares has a whole line of optima, not one.";
export const NOT_CONVEX =
  "The dashed chord leaves this ball, so it is not convex, and descent can get stuck on it.";

export function lookOf(ball: Ball): { name: string; colour: Colour } {
  if (ball === "ridge") return { name: "Ridge", colour: MODEL_COLOURS.ridge };
  if (ball === "lasso") return { name: "LASSO", colour: MODEL_COLOURS.lasso };
  const colour = ball === 1 ? MODEL_COLOURS.lasso : ball === 2 ? MODEL_COLOURS.ridge : "teal";
  return { name: `The ball for p = ${formatNumber(ball)}`, colour };
}

export const printPair = ([first, second]: XY) =>
  `(${formatNumber(first)}, ${formatNumber(second)})`;

/** The sample's window holds still, for dragging. A table's is fitted round its optimum. */
export function weightAxes(steerable: boolean, optimum: XY): Layout {
  const reach = Math.max(0.6, 1.4 * Math.abs(optimum[0]), 1.4 * Math.abs(optimum[1]));
  return {
    x: { domain: steerable ? [-0.9, 1.7] : [-reach, reach], title: "w₁" },
    y: { domain: steerable ? [-0.9, 1.3] : [-reach, reach], title: "w₂", spacing: 5 },
    equal: true,
  };
}

export function drawBall(frame: Frame, { ball, radius, outline, solution }: Touch): void {
  const { colour } = lookOf(ball);
  polygon(frame, outline, { fill: "paper", alpha: 0.55 });
  polygon(frame, outline, { fill: colour, alpha: 0.16 });
  polygon(frame, outline, { stroke: colour, width: 2 });
  if (solution) polygon(frame, solution.ring, { stroke: OPTIMUM_COLOUR, width: 1.8 });
  if (typeof ball === "number" && ball < 1) {
    const tips: XY[] = [
      [radius, 0],
      [0, radius],
    ];
    line(frame, tips, { stroke: "ink", width: 1.5, dash: [5, 5] });
    markers(frame, tips, { fill: "ink", size: 3.5 });
  }
}

export function drawDot(frame: Frame, at: XY, fill: Colour): void {
  markers(frame, [at], { fill, stroke: "paper", width: 2, size: 6.5 });
}

export function drawOptimum(frame: Frame, at: XY): void {
  drawDot(frame, at, OPTIMUM_COLOUR);
  const room = 3.2 * frame.em;
  const px = frame.x(at[0]);
  const dx = (clamp(px, frame.left + room, frame.right - room) - px) / frame.unit;
  const dy = frame.y(at[1]) - frame.top < 2.2 * frame.em ? 19 : -19;
  text(frame, "least squares", at, { fill: OPTIMUM_COLOUR, bold: true, size: 0.92, dx, dy });
}

export function OptimumHandle() {
  const { key, value, set } = bindOptimum();
  if (isHidden(key)) return null;
  return (
    <Handle
      label="The least-squares optimum"
      at={[value[0], value[1]]}
      colour={OPTIMUM_COLOUR}
      onMove={(to) => set(to.map((weight) => clamp(weight, -10, 10)))}
    />
  );
}
