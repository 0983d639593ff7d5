// Puts a picture on a canvas: the page's own, or a large one for a slide.
import { type Area, type Layout, layOut } from "./area.ts";
import { drawAxes } from "./axes.ts";
import { drawKept } from "./ground.ts";
import { clipped, type Frame, textAt } from "./marks.ts";
import type { Theme } from "./theme.ts";

export interface Picture extends Layout {
  /** Drawn as `draw` is, but first, and only when one of its `deps`, the axes or the theme changes. */
  ground?: { draw(frame: Frame): void; deps: readonly unknown[] };
  /** Draws inside the plotting rectangle, cut off at its edges. */
  draw?: (frame: Frame) => void;
  /** Draws afterwards, anywhere on the canvas: labels in the margins, for one. */
  annotate?: (frame: Frame) => void;
  /** Grid lines at the ticks. On by default. */
  grid?: boolean;
}

function frameOn(canvas: HTMLCanvasElement, area: Area, theme: Theme, pixelRatio: number): Frame {
  const [width, height] = [area.width, area.height].map((side) => Math.round(side * pixelRatio));
  if (canvas.width !== width || canvas.height !== height) Object.assign(canvas, { width, height });
  const ctx = canvas.getContext("2d") as CanvasRenderingContext2D;
  ctx.setTransform(width / area.width, 0, 0, height / area.height, 0, 0);
  ctx.lineCap = ctx.lineJoin = "round";
  return { ...area, ctx, theme };
}

export function render(
  canvas: HTMLCanvasElement,
  picture: Picture,
  area: Area,
  theme: Theme,
  pixelRatio: number,
): Frame {
  const frame = frameOn(canvas, area, theme, pixelRatio);
  const { x, y, equal, margin, grid = true, ground } = picture;
  const layout = [x, y, equal, margin, grid, area.width, area.height, area.em, pixelRatio];
  drawKept(frame.ctx, layout, [theme, ...(ground?.deps ?? [])], (ctx) => {
    const under = { ...frame, ctx };
    ctx.lineCap = ctx.lineJoin = "round";
    ctx.fillStyle = theme.paper;
    ctx.fillRect(0, 0, area.width, area.height);
    drawAxes(under, picture, grid);
    if (ground) clipped(under, () => ground.draw(under));
  });
  clipped(frame, () => picture.draw?.(frame));
  picture.annotate?.(frame);
  return frame;
}

const SLIDE = { width: 960, height: 540, em: 19 };

/** A 1920×1080 PNG with a title, and with the axes that the page leaves to a neighbour. */
export function renderSlide(picture: Picture, title: string, theme: Theme): Promise<Blob> {
  const whole: Picture = {
    ...picture,
    x: { ...picture.x, bare: false },
    y: { ...picture.y, bare: false },
    margin: { top: 3, left: 4.5, bottom: 3, right: Math.max(1.5, picture.margin?.right ?? 0) },
  };
  const canvas = document.createElement("canvas");
  const frame = render(canvas, whole, layOut(whole, SLIDE), theme, 2);
  const style = {
    bold: true,
    size: 1.25,
    align: "left",
    maxWidth: frame.width - frame.left,
  } as const;
  textAt(frame, title, [frame.left, 1.4 * frame.em], style);
  return new Promise((resolve) => canvas.toBlob((blob) => resolve(blob as Blob)));
}
