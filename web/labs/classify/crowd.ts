// The small multiples all show the same points, so a crowd is drawn once and copied to each.
import type { Frame } from "../../plot/marks.ts";
import { CROWD, drawPoints } from "../../points/draw.ts";
import type { Point } from "../../points/point.ts";

/** Kept only while one batch of plots is being painted. */
let layer: { frame: Frame; bitmap: ImageBitmap } | undefined;

/** The panels of a grid can differ by a pixel, which is too little to redraw for. */
const alike = (a: Frame, b: Frame): boolean =>
  Math.abs(a.width - b.width) <= 1 && Math.abs(a.height - b.height) <= 1;

function drawLayer(frame: Frame, points: readonly Point[]): ImageBitmap {
  const canvas = new OffscreenCanvas(frame.ctx.canvas.width, frame.ctx.canvas.height);
  const ctx = canvas.getContext("2d") as unknown as CanvasRenderingContext2D;
  ctx.setTransform(frame.ctx.getTransform());
  drawPoints({ ...frame, ctx }, "classes", points);
  const bitmap = canvas.transferToImageBitmap();
  queueMicrotask(() => {
    layer = undefined;
    bitmap.close();
  });
  return bitmap;
}

export function drawCrowd(frame: Frame, points: readonly Point[]): void {
  if (points.length < CROWD) {
    drawPoints(frame, "classes", points);
    return;
  }
  if (!layer || !alike(layer.frame, frame)) layer = { frame, bitmap: drawLayer(frame, points) };
  frame.ctx.save();
  frame.ctx.resetTransform();
  frame.ctx.drawImage(layer.bitmap, 0, 0);
  frame.ctx.restore();
}
