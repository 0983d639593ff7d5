// A crowd of markers is stamped from small pictures, which costs far less than a path for each.

import type { XY } from "../plot/area.ts";
import { type Frame, type MarkerStyle, markers } from "../plot/marks.ts";

/** Sizes change with the plot's, so old stamps are dropped now and then. */
const MAX_STAMPS = 200;
/** No marker reaches this many times its size from its centre. */
const REACH = 1.8;

const stamps = new Map<string, HTMLCanvasElement>();

function stampOf(frame: Frame, style: MarkerStyle, ratio: number): HTMLCanvasElement {
  const key = JSON.stringify([style, frame.unit, ratio, frame.theme.paper]);
  const known = stamps.get(key);
  if (known) return known;
  if (stamps.size >= MAX_STAMPS) stamps.clear();

  const stamp = document.createElement("canvas");
  const half = Math.ceil((REACH * (style.size ?? 0) + (style.width ?? 0)) * frame.unit * ratio);
  stamp.width = stamp.height = 2 * half;
  const ctx = stamp.getContext("2d") as CanvasRenderingContext2D;
  ctx.setTransform(ratio, 0, 0, ratio, half - ratio * frame.x(0), half - ratio * frame.y(0));
  markers({ ...frame, ctx }, [[0, 0]], style);
  stamps.set(key, stamp);
  return stamp;
}

/** Draws each point in the style that its third number picks, to the nearest device pixel. */
export function stampPoints(
  frame: Frame,
  points: readonly XY[],
  styleOf: (third: number) => MarkerStyle,
): void {
  const { ctx, x, y } = frame;
  const { a: across, d: down } = ctx.getTransform();
  const chosen: HTMLCanvasElement[] = [];
  ctx.save();
  ctx.resetTransform();
  for (const point of points) {
    chosen[point[2]] ??= stampOf(frame, styleOf(point[2]), across);
    const stamp = chosen[point[2]];
    const half = stamp.width / 2;
    ctx.drawImage(
      stamp,
      Math.round(across * x(point[0])) - half,
      Math.round(down * y(point[1])) - half,
    );
  }
  ctx.restore();
}
