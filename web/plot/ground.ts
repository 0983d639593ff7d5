// A plot's axes, and whatever else holds still during a drag, are kept as one picture.
import { equal } from "../state/equal.ts";

interface Kept {
  layout: unknown;
  deps: readonly unknown[];
  repeats: number;
  picture?: ImageBitmap;
}

const DRAWN_AFRESH = 3;

const kept = new WeakMap<HTMLCanvasElement, Kept>();

/**
 * Has the effect of `draw(ctx)`, which must cover the canvas, and depend only on the content of
 * `layout` and the identities of `deps`. Keeping it costs a little, so that waits until these have
 * been the same a few times.
 */
export function drawKept(
  ctx: CanvasRenderingContext2D,
  layout: unknown,
  deps: readonly unknown[],
  draw: (ctx: CanvasRenderingContext2D) => void,
): void {
  const { canvas } = ctx;
  let last = kept.get(canvas);
  if (!last || !equal(last.layout, layout) || deps.some((dep, k) => dep !== last?.deps[k])) {
    last?.picture?.close();
    last = { layout, deps, repeats: 0 };
    kept.set(canvas, last);
  }
  if (last.repeats++ < DRAWN_AFRESH) {
    draw(ctx);
    return;
  }
  if (!last.picture) {
    const spare = new OffscreenCanvas(canvas.width, canvas.height);
    const own = spare.getContext("2d") as unknown as CanvasRenderingContext2D;
    own.setTransform(ctx.getTransform());
    draw(own);
    last.picture = spare.transferToImageBitmap();
  }
  ctx.save();
  ctx.resetTransform();
  ctx.globalCompositeOperation = "copy";
  ctx.drawImage(last.picture, 0, 0);
  ctx.restore();
}
