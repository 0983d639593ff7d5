import type { FlatMatrix } from "../engine/types.ts";
import type { XY } from "./area.ts";
import type { Contour } from "./contours.ts";
import type { Frame } from "./marks.ts";
import type { Colour } from "./theme.ts";

const DEEPEST_TINT = 0.25;

function addRing(path: Path2D, { x, y }: Frame, count: number, corner: (k: number) => XY): void {
  for (let k = 0; k < count; k++) {
    const point = corner(k);
    if (k === 0) path.moveTo(x(point[0]), y(point[1]));
    else path.lineTo(x(point[0]), y(point[1]));
  }
  path.closePath();
}

/**
 * Each outline lies inside the next. The tint builds up towards the first, but each band between
 * two is filled only once.
 */
function drawNested({ ctx, theme, unit }: Frame, outlines: readonly Path2D[], colour: Colour) {
  ctx.fillStyle = ctx.strokeStyle = theme[colour];
  outlines.forEach((outline, k) => {
    const band = new Path2D(outline);
    if (k > 0) band.addPath(outlines[k - 1]);
    ctx.globalAlpha = 1 - (1 - DEEPEST_TINT / outlines.length) ** (outlines.length - k);
    ctx.fill(band, "evenodd");
  });
  ctx.globalAlpha = 0.4;
  ctx.lineWidth = unit;
  ctx.setLineDash([]);
  for (const outline of outlines) ctx.stroke(outline);
  ctx.globalAlpha = 1;
}

/** Contour lines of rising levels, over a tint that is deepest where the values are lowest. */
export function drawContours(frame: Frame, contours: readonly Contour[], colour: Colour): void {
  const outlines = contours.map(({ rings }) => {
    const path = new Path2D();
    for (const ring of rings) addRing(path, frame, ring.length, (k) => ring[k]);
    return path;
  });
  drawNested(frame, outlines, colour);
}

/** The same look for the engine’s ellipses. Every other point of theirs is enough for a thin line. */
export function drawRings(frame: Frame, rings: readonly FlatMatrix[], colour: Colour): void {
  const outlines = rings.map(({ rows, data }) => {
    const path = new Path2D();
    addRing(path, frame, rows / 2, (k) => [data[4 * k], data[4 * k + 1]]);
    return path;
  });
  drawNested(frame, outlines, colour);
}
