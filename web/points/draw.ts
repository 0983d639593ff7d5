import { classStyle, type Frame, type MarkerStyle, markers } from "../plot/marks.ts";
import type { NumberTable } from "../plot/Numbers.tsx";
import type { Point, PointKind } from "./point.ts";
import { stampPoints } from "./stamps.ts";
import type { Points } from "./use-points.ts";

const CROWD = 100;

/** Markers shrink in a crowd and in a small plot. */
export function pointSize(frame: Frame, crowd: number): number {
  const room = Math.min(frame.right - frame.left, frame.bottom - frame.top) / frame.unit;
  return Math.max(2, Math.min(5, 1.5 + room / 70, 1.2 + room / (10 * Math.sqrt(crowd))));
}

/** Points in ink or, for classes, in each class's colour and shape. */
export function drawPoints(
  frame: Frame,
  kind: PointKind,
  points: readonly Point[],
  style: MarkerStyle = {},
): void {
  const size = pointSize(frame, points.length);
  const rim = size > 3.4 ? ({ stroke: "paper", width: 1 } as const) : {};
  const styleOf = (third: number): MarkerStyle => ({
    size,
    ...rim,
    ...(kind === "classes" ? classStyle(third) : { fill: "ink" }),
    ...style,
  });
  if (points.length >= CROWD) stampPoints(frame, points, styleOf);
  else for (const point of points) markers(frame, [point], styleOf(point[2]));
}

/** The points as a plot's table. */
export function pointTable({ shown, titles, classNames, setup: { kind } }: Points): NumberTable {
  if (kind !== "classes")
    return { columns: titles, rows: shown.map((point) => point.slice(0, titles.length)) };
  return {
    columns: [...titles, "class"],
    rows: shown.map(([x, y, third]) => [x, y, classNames[third]]),
  };
}

export const NO_POINTS = "No points yet. Click or tap to add some.";
