// A drag moves one point and leaves hundreds where they were. Those are kept as one picture.
import type { Frame } from "../plot/marks.ts";
import type { Point } from "./point.ts";

interface Layer {
  /** All that decides how a point looks and where it lands. */
  look: string;
  points: readonly Point[];
  /** Every point but the one at `moving`. */
  still?: { bitmap: ImageBitmap; moving: number };
}

type Draw = (frame: Frame, points: readonly Point[]) => void;

const layers = new WeakMap<HTMLCanvasElement, Layer>();

/** The index of the one point that differs, −1 if none does, or undefined if several do. */
function soleChange(before: readonly Point[], after: readonly Point[]): number | undefined {
  if (before.length !== after.length) return undefined;
  const differs = ([x, y, third]: Point, i: number) =>
    x !== before[i][0] || y !== before[i][1] || third !== before[i][2];
  const first = after.findIndex(differs);
  return first === after.findLastIndex(differs) ? first : undefined;
}

function toBitmap(frame: Frame, points: readonly Point[], draw: Draw): ImageBitmap {
  const canvas = new OffscreenCanvas(frame.ctx.canvas.width, frame.ctx.canvas.height);
  const ctx = canvas.getContext("2d") as unknown as CanvasRenderingContext2D;
  ctx.setTransform(frame.ctx.getTransform());
  draw({ ...frame, ctx }, points);
  return canvas.transferToImageBitmap();
}

/** Has the effect of `draw(frame, points)`. `style` must change whenever what `draw` does changes. */
export function drawLayered(
  frame: Frame,
  points: readonly Point[],
  style: unknown,
  draw: Draw,
): void {
  const { ctx, x, y, theme, em } = frame;
  const place = [x.domain(), x.range(), y.domain(), y.range(), ctx.canvas.width, ctx.canvas.height];
  const look = JSON.stringify([style, place, em, theme.paper]);
  const last = layers.get(ctx.canvas);
  const changed = last?.look === look ? soleChange(last.points, points) : undefined;
  let still = last?.still;
  if (changed === undefined || (changed >= 0 && changed !== still?.moving)) {
    still?.bitmap.close();
    still = undefined;
  }
  if (changed !== undefined && !still) {
    const others = points.filter((_, i) => i !== changed);
    still = { bitmap: toBitmap(frame, others, draw), moving: changed };
  }
  layers.set(ctx.canvas, { look, points, still });
  if (still) {
    ctx.save();
    ctx.resetTransform();
    ctx.drawImage(still.bitmap, 0, 0);
    ctx.restore();
  }
  draw(frame, still ? points.slice(Math.max(0, still.moving), still.moving + 1) : points);
}
