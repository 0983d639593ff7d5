// The edits that gestures and keys make to a list of points.

import type { Area, XY } from "../plot/area.ts";
import { placeAt } from "../plot/area.ts";
import { clamp } from "../plot/format.ts";
import { notice } from "../state/page.ts";
import { count } from "../words.ts";
import { EDGE, MAX_POINTS } from "./limits.ts";
import type { Point } from "./point.ts";

export const pixelOfPoint = (area: Area, [x, y]: XY): XY => [area.x(x), area.y(y)];

export const distance = (a: XY, b: XY): number => Math.hypot(a[0] - b[0], a[1] - b[1]);

/** The index of the point nearest to a pixel, if one is within `reach` pixels. */
export function nearest(
  area: Area,
  points: readonly XY[],
  pixel: XY,
  reach: number,
): number | null {
  let [best, shortest] = [null as number | null, reach];
  points.forEach((point, i) => {
    const away = distance(pixelOfPoint(area, point), pixel);
    if (away <= shortest) [best, shortest] = [i, away];
  });
  return best;
}

function placeInside(area: Area, [x, y]: XY): XY {
  const within = (pixel: number, from: number, to: number) =>
    clamp(pixel, from + EDGE * (to - from), to - EDGE * (to - from));
  return placeAt(area, [within(x, area.left, area.right), within(y, area.top, area.bottom)]);
}

export function moved(
  area: Area,
  points: readonly Point[],
  index: number,
  pixel: XY,
): readonly Point[] {
  const [x, y] = placeInside(area, pixel);
  return points.map((point, i) => (i === index ? [x, y, point[2]] : point));
}

export function added(
  area: Area,
  points: readonly Point[],
  pixel: XY,
  third: (at: XY) => number,
): readonly Point[] {
  if (points.length >= MAX_POINTS) {
    notice.value = `A lab holds at most ${count(MAX_POINTS, "point")}. Erase some to add more.`;
    return points;
  }
  const at = placeInside(area, pixel);
  return [...points, [at[0], at[1], third(at)]];
}

export const erased = (
  area: Area,
  points: readonly Point[],
  pixel: XY,
  reach: number,
): readonly Point[] => points.filter((point) => distance(pixelOfPoint(area, point), pixel) > reach);

/** A random pixel within `radius` of the brush. The points are stored, so no seed is needed. */
export function scatter([x, y]: XY, radius: number): XY {
  const [away, angle] = [radius * Math.sqrt(Math.random()), 2 * Math.PI * Math.random()];
  return [x + away * Math.cos(angle), y + away * Math.sin(angle)];
}
