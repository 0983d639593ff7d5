import type { XY } from "../plot/area.ts";
import { classStyle, type Frame, type MarkerStyle, markers } from "../plot/marks.ts";
import type { NumberTable } from "../plot/Numbers.tsx";
import { drawLayered } from "./layer.ts";
import type { Point, PointKind } from "./point.ts";
import { stamper } from "./stamps.ts";
import type { Points } from "./use-points.ts";

/** From this many points on, drawing them takes much of a frame. */
export const CROWD = 100;

/** Markers shrink in a crowd and in a small plot. */
export function pointSize(frame: Frame, crowd: number): number {
  const room = Math.min(frame.right - frame.left, frame.bottom - frame.top) / frame.unit;
  return Math.max(2, Math.min(5, 1.5 + room / 70, 1.2 + room / (10 * Math.sqrt(crowd))));
}

/** Returns what draws one of `crowd` markers, in the style that a small whole number picks. */
export function markerDrawer(
  frame: Frame,
  crowd: number,
  styleOf: (kind: number) => MarkerStyle,
): (at: XY, kind: number) => void {
  return crowd < CROWD
    ? (at, kind) => markers(frame, [at], styleOf(kind))
    : stamper(frame, styleOf);
}

/** Returns what draws one of `crowd` points: in ink or, for classes, in its class's colour and shape. */
export function pointDrawer(
  frame: Frame,
  kind: PointKind,
  crowd: number,
  style: MarkerStyle = {},
): (at: XY, third: number) => void {
  const size = style.size ?? pointSize(frame, crowd);
  const rim = size > 3.4 ? ({ stroke: "paper", width: 1 } as const) : {};
  const styleOf = (third: number): MarkerStyle => ({
    size,
    ...rim,
    ...(kind === "classes" ? classStyle(third) : { fill: "ink" }),
    ...style,
  });
  const draw = markerDrawer(frame, crowd, styleOf);
  return (at, third) => draw(at, kind === "classes" ? third : 0);
}

export function drawPoints(
  frame: Frame,
  kind: PointKind,
  points: readonly Point[],
  style?: MarkerStyle,
): void {
  function draw(target: Frame, some: readonly Point[]): void {
    const drawPoint = pointDrawer(target, kind, points.length, style);
    for (const point of some) drawPoint(point, point[2]);
  }
  if (points.length < 2 * CROWD) draw(frame, points);
  else drawLayered(frame, points, [kind, style], draw);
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
