// A crowd of markers is stamped from small pictures, which costs far less than a path for each.

import type { XY } from "../plot/area.ts";
import { type Frame, type MarkerStyle, markers } from "../plot/marks.ts";

/** Sizes change with the plot's, so old stamps are dropped now and then. */
const MAX_STAMPS = 200;
/** No marker reaches this many times its size from its centre. */
const REACH = 1.8;

const stamps = new Map<string, ImageBitmap>();

function stampOf(frame: Frame, style: MarkerStyle, ratio: number): ImageBitmap {
  const key = JSON.stringify([style, frame.unit, ratio, frame.theme.paper]);
  const known = stamps.get(key);
  if (known) return known;
  if (stamps.size >= MAX_STAMPS) stamps.clear();

  const half = Math.ceil((REACH * (style.size ?? 0) + (style.width ?? 0)) * frame.unit * ratio);
  const canvas = new OffscreenCanvas(2 * half, 2 * half);
  const ctx = canvas.getContext("2d") as unknown as CanvasRenderingContext2D;
  ctx.setTransform(ratio, 0, 0, ratio, half - ratio * frame.x(0), half - ratio * frame.y(0));
  markers({ ...frame, ctx }, [[0, 0]], style);
  // A bitmap draws faster than a canvas, which is snapshotted at every use.
  const stamp = canvas.transferToImageBitmap();
  stamps.set(key, stamp);
  return stamp;
}

/** Returns what draws one marker, to the nearest device pixel, in the style that `kind` picks. */
export function stamper(frame: Frame, styleOf: (kind: number) => MarkerStyle) {
  const { ctx, x, y } = frame;
  const { a: across, d: down } = ctx.getTransform();
  const chosen: ImageBitmap[] = [];
  const sides: number[] = [];
  return (at: XY, kind = 0): void => {
    chosen[kind] ??= stampOf(frame, styleOf(kind), across);
    sides[kind] ??= chosen[kind].width;
    const side = sides[kind];
    const left = Math.round(across * x(at[0])) - side / 2;
    const top = Math.round(down * y(at[1])) - side / 2;
    ctx.drawImage(chosen[kind], left / across, top / down, side / across, side / down);
  };
}
