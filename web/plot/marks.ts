// What plots are drawn with. Positions are in data units; widths and sizes in pixels at the usual
// type size.
import type { Area, XY } from "./area.ts";
import { type Colour, seriesColour, type Theme } from "./theme.ts";

export interface Frame extends Area {
  ctx: CanvasRenderingContext2D;
  theme: Theme;
}

export interface Style {
  stroke?: Colour;
  fill?: Colour;
  width?: number;
  dash?: readonly number[];
  alpha?: number;
}

export const FONT =
  '-apple-system, "Segoe UI", Roboto, "Helvetica Neue", "Noto Sans", Arial, sans-serif';

/** Fills and strokes the path that `trace` makes, in pixels. */
export function paint(
  frame: Frame,
  style: Style,
  trace: (ctx: CanvasRenderingContext2D) => void,
): void {
  const { ctx, theme, unit } = frame;
  ctx.beginPath();
  trace(ctx);
  ctx.globalAlpha = style.alpha ?? 1;
  if (style.fill) {
    ctx.fillStyle = theme[style.fill];
    ctx.fill();
  }
  if (style.stroke) {
    ctx.strokeStyle = theme[style.stroke];
    ctx.lineWidth = (style.width ?? 2) * unit;
    ctx.setLineDash(style.dash?.map((length) => length * unit) ?? []);
    ctx.stroke();
  }
  ctx.globalAlpha = 1;
}

/** Draws with everything outside the plotting rectangle cut off. */
export function clipped(frame: Frame, draw: () => void): void {
  const { ctx, left, right, top, bottom } = frame;
  // On whole device pixels: through a soft edge, everything inside would be slower to draw.
  const transform = ctx.getTransform();
  const [x0, x1] = [left, right].map((x) => Math.round(x * transform.a));
  const [y0, y1] = [top, bottom].map((y) => Math.round(y * transform.d));
  ctx.save();
  ctx.resetTransform();
  ctx.beginPath();
  ctx.rect(x0, y0, x1 - x0, y1 - y0);
  ctx.clip();
  ctx.setTransform(transform);
  draw();
  ctx.restore();
}

/** With more corners than this a line is a curve, whose joins need not be rounded. */
const MANY_CORNERS = 32;

function paintLines(
  frame: Frame,
  each: readonly (readonly XY[])[],
  style: Style,
  closed: boolean,
): void {
  frame.ctx.lineJoin = each[0]?.length > MANY_CORNERS ? "bevel" : "round";
  paint(frame, style, (ctx) => {
    traceLines(frame, each);
    if (closed) ctx.closePath();
  });
  frame.ctx.lineJoin = "round";
}

/** Adds a line through each list of points to the canvas's current path. */
export function traceLines({ ctx, x, y }: Frame, each: readonly (readonly XY[])[]): void {
  for (const points of each) {
    points.forEach((point, i) => {
      if (i === 0) ctx.moveTo(x(point[0]), y(point[1]));
      else ctx.lineTo(x(point[0]), y(point[1]));
    });
  }
}

export function line(frame: Frame, points: readonly XY[], style: Style): void {
  lines(frame, [points], style);
}

/** Many lines of one style in a single stroke, which is much faster than one at a time. */
export function lines(frame: Frame, each: readonly (readonly XY[])[], style: Style): void {
  paintLines(frame, each, style, false);
}

export function polygon(frame: Frame, points: readonly XY[], style: Style): void {
  paintLines(frame, [points], style, true);
}

/** A line right across the plot, at one value of x or of y. */
export function rule(frame: Frame, at: { x: number } | { y: number }, style: Style): void {
  // On the middle of a pixel, a thin line is sharp.
  const sharp = (pixel: number) => Math.floor(pixel) + 0.5;
  paint(frame, style, (ctx) => {
    if ("x" in at) {
      ctx.moveTo(sharp(frame.x(at.x)), frame.top);
      ctx.lineTo(sharp(frame.x(at.x)), frame.bottom);
    } else {
      ctx.moveTo(frame.left, sharp(frame.y(at.y)));
      ctx.lineTo(frame.right, sharp(frame.y(at.y)));
    }
  });
}

export function arrow(frame: Frame, from: XY, to: XY, style: Style & { stroke: Colour }): void {
  const [x0, y0, x1, y1] = [frame.x(from[0]), frame.y(from[1]), frame.x(to[0]), frame.y(to[1])];
  const length = Math.hypot(x1 - x0, y1 - y0);
  if (!(length > 1)) return;
  const head = Math.min(length, (6 + 2 * (style.width ?? 2)) * frame.unit);
  const [dx, dy] = [((x1 - x0) / length) * head, ((y1 - y0) / length) * head];
  paint(frame, style, (ctx) => {
    ctx.moveTo(x0, y0);
    ctx.lineTo(x1 - dx, y1 - dy);
  });
  paint(frame, { fill: style.stroke, alpha: style.alpha }, (ctx) => {
    ctx.moveTo(x1, y1);
    ctx.lineTo(x1 - dx - 0.42 * dy, y1 - dy + 0.42 * dx);
    ctx.lineTo(x1 - dx + 0.42 * dy, y1 - dy - 0.42 * dx);
  });
}

/** Corners round the origin, alternating between the given radii. */
function corners(count: number, turn: number, ...radii: number[]): XY[] {
  return Array.from({ length: count }, (_, k) => {
    const angle = 2 * Math.PI * (k / count + turn);
    return [radii[k % radii.length] * Math.sin(angle), -radii[k % radii.length] * Math.cos(angle)];
  });
}

/** Outlines of about the unit circle's area. The circle itself has no corners. */
export const SHAPES = {
  circle: [],
  triangle: corners(3, 0, 1.4),
  square: corners(4, 1 / 8, 1.25),
  diamond: corners(4, 0, 1.3),
  star: corners(10, 0, 1.55, 0.75),
  wedge: corners(3, 1 / 2, 1.4),
  spark: corners(8, 1 / 8, 1.65, 0.65),
  hexagon: corners(6, 0, 1.15),
} as const satisfies Record<string, readonly XY[]>;

export type Shape = keyof typeof SHAPES;
export type MarkerStyle = Style & { shape?: Shape; size?: number };

const CLASS_SHAPES = Object.keys(SHAPES) as Shape[];

/** Classes differ in shape as well as colour. */
export const classStyle = (index: number): { shape: Shape; fill: Colour } => ({
  shape: CLASS_SHAPES[index % CLASS_SHAPES.length],
  fill: seriesColour(index),
});

/** Markers of one style; `size` is the radius. */
export function markers(frame: Frame, points: readonly XY[], style: MarkerStyle): void {
  const radius = (style.size ?? 4.5) * frame.unit;
  const outline: readonly XY[] = SHAPES[style.shape ?? "circle"];
  // One path each: canvases draw many small paths faster than one that overlaps itself.
  for (const point of points) {
    const [px, py] = [frame.x(point[0]), frame.y(point[1])];
    paint(frame, style, (ctx) => {
      if (outline.length === 0) ctx.arc(px, py, radius, 0, 2 * Math.PI);
      for (const [dx, dy] of outline) ctx.lineTo(px + radius * dx, py + radius * dy);
      ctx.closePath();
    });
  }
}

export interface TextStyle {
  fill?: Colour;
  align?: CanvasTextAlign;
  baseline?: CanvasTextBaseline;
  bold?: boolean;
  /** Relative to the plot's type size. */
  size?: number;
  alpha?: number;
  /** A rim of the paper's colour, to stand clear of lines. On by default. */
  halo?: boolean;
  /** Longer text ends in an ellipsis. */
  maxWidth?: number;
}

export function setFont({ ctx, em }: Frame, { bold, size = 1 }: TextStyle = {}): void {
  ctx.font = `${bold ? 600 : 400} ${em * size}px ${FONT}`;
}

function shorten(ctx: CanvasRenderingContext2D, words: string, maxWidth: number): string {
  if (ctx.measureText(words).width <= maxWidth) return words;
  const letters = [...words].slice(0, Math.ceil(maxWidth / 3));
  while (letters.length > 1 && ctx.measureText(`${letters.join("")}…`).width > maxWidth)
    letters.pop();
  return `${letters.join("")}…`;
}

/** Text at a position in pixels. */
export function textAt(frame: Frame, words: string, [px, py]: XY, style: TextStyle = {}): void {
  const { ctx, theme } = frame;
  setFont(frame, style);
  const shown = style.maxWidth ? shorten(ctx, words, style.maxWidth) : words;
  ctx.textAlign = style.align ?? "center";
  ctx.textBaseline = style.baseline ?? "middle";
  ctx.globalAlpha = style.alpha ?? 1;
  if (style.halo ?? true) {
    ctx.strokeStyle = theme.paper;
    ctx.lineWidth = 3.5 * frame.unit;
    ctx.setLineDash([]);
    ctx.strokeText(shown, px, py);
  }
  ctx.fillStyle = theme[style.fill ?? "ink"];
  ctx.fillText(shown, px, py);
  ctx.globalAlpha = 1;
}

/** Text at a position in data units, moved by `dx` and `dy` pixels. */
export function text(
  frame: Frame,
  words: string,
  at: XY,
  style: TextStyle & { dx?: number; dy?: number } = {},
): void {
  const { dx = 0, dy = 0 } = style;
  textAt(frame, words, [frame.x(at[0]) + dx * frame.unit, frame.y(at[1]) + dy * frame.unit], style);
}
