// Boundaries, and the bands beside them. Levels are values of the score f.

import type { XY } from "../plot/area.ts";
import { clamp } from "../plot/format.ts";
import { clearOfEdges } from "../plot/labels.ts";
import {
  arrow,
  type Frame,
  line,
  polygon,
  type Style,
  setFont,
  type TextStyle,
  textAt,
} from "../plot/marks.ts";
import { type Colour, seriesColour } from "../plot/theme.ts";
import { markerDrawer, pointSize } from "../points/draw.ts";
import type { Point } from "../points/point.ts";
import type { Boundary } from "./boundary.ts";

export const SIDE_TINT = 0.07;
const MANY_RINGS = 40;

/** No point in view is this far from the origin. */
const reachOf = ({ x, y }: Frame): number =>
  2 * Math.max(...[...x.domain(), ...y.domain()].map(Math.abs));

/** The point on a level's line that is `along` from where the line is nearest the origin. */
export function placeOn(frame: Frame, boundary: Boundary, level: number, along: number): XY {
  const [nx, ny] = boundary.normal;
  const reach = reachOf(frame);
  const across = clamp(boundary.offset + level * boundary.spacing, -reach, reach);
  return [across * nx - along * ny, across * ny + along * nx];
}

/** The point at this share of the way along the part of a level's line that is in view, if any is. */
function placeInView(
  frame: Frame,
  boundary: Boundary,
  level: number,
  share: number,
): XY | undefined {
  const [start, next] = [0, 1].map((along) => placeOn(frame, boundary, level, along));
  const spans = [frame.x, frame.y].map((scale, axis) =>
    scale.domain().map((edge) => (edge - start[axis]) / (next[axis] - start[axis])),
  );
  const from = Math.max(...spans.map((span) => Math.min(...span)));
  const to = Math.min(...spans.map((span) => Math.max(...span)));
  return from < to ? placeOn(frame, boundary, level, from + share * (to - from)) : undefined;
}

function endsOf(frame: Frame, boundary: Boundary, level: number): XY[] {
  return [-1, 1].map((sign) => placeOn(frame, boundary, level, sign * reachOf(frame)));
}

export function drawLevel(frame: Frame, boundary: Boundary, level: number, style: Style): void {
  line(frame, endsOf(frame, boundary, level), style);
}

export function drawBand(frame: Frame, boundary: Boundary, [low, high]: XY, style: Style): void {
  const corners = [...endsOf(frame, boundary, low), ...endsOf(frame, boundary, high).reverse()];
  polygon(frame, corners, style);
}

/** Tints each side in the colour of the class that it predicts. */
export function drawSides(frame: Frame, boundary: Boundary): void {
  [-Infinity, Infinity].forEach((far, side) => {
    drawBand(frame, boundary, [0, far], { fill: seriesColour(side), alpha: SIDE_TINT });
  });
}

/** Shares of a line's length, by how near they are to `first` or, failing that, its mirror image. */
function sharesFrom(first: number): number[] {
  const cost = (share: number) =>
    Math.min(Math.abs(share - first), Math.abs(1 - share - first) + 0.1);
  return Array.from({ length: 25 }, (_, k) => 0.02 + k / 25).sort((a, b) => cost(a) - cost(b));
}

/** The middle of a label, in pixels, and half its width. */
export type Spot = [x: number, y: number, halfWidth: number];

/** Names a level's line near a share of its length, clear of the edges and of the spots `taken`. */
export function nameLevel(
  frame: Frame,
  boundary: Boundary,
  level: number,
  words: string,
  style: TextStyle & { share: number; taken?: Spot[] },
): void {
  const { share, taken = [] } = style;
  setFont(frame, style);
  const half = frame.ctx.measureText(words).width / 2 + 3;
  const clearOf = ([x, y]: Spot, other: Spot) =>
    Math.abs(other[0] - x) > other[2] + half || Math.abs(other[1] - y) > 1.25 * frame.em;
  for (const near of sharesFrom(share)) {
    const at = placeInView(frame, boundary, level, near);
    if (!at) return;
    const spot: Spot = [frame.x(at[0]), frame.y(at[1]), half];
    if (!clearOfEdges(frame, spot, half) || !taken.every((other) => clearOf(spot, other))) continue;
    taken.push(spot);
    textAt(frame, words, spot, style);
    return;
  }
}

/** The direction of w, standing on the boundary near a share of its length. */
export function drawNormal(frame: Frame, boundary: Boundary, colour: Colour, share: number): void {
  const [nx, ny] = boundary.normal;
  const pixels = Math.min(46 * frame.unit, (frame.bottom - frame.top) / 6);
  const length = pixels / (frame.x(1) - frame.x(0));
  for (const near of sharesFrom(share)) {
    const foot = placeInView(frame, boundary, 0, near);
    if (!foot) return;
    const tip: XY = [foot[0] + length * nx, foot[1] + length * ny];
    const name: XY = [frame.x(tip[0]) + 0.6 * frame.em * nx, frame.y(tip[1]) - 0.6 * frame.em * ny];
    if (!clearOfEdges(frame, name, frame.em / 2)) continue;
    arrow(frame, foot, tip, { stroke: colour, width: 1.8 });
    textAt(frame, "w", name, { fill: colour, bold: true });
    return;
  }
}

/** Rings round some of the points. */
export function ringPoints(
  frame: Frame,
  points: readonly Point[],
  rows: readonly number[],
  colour: Colour,
): void {
  const size = pointSize(frame, points.length);
  const ringed = rows.map((row) => points[row]);
  const ring = { size: 1.5 * size + 1.5, stroke: colour };
  const weight = ringed.length <= MANY_RINGS ? { width: 1.5 } : { width: 1, alpha: 0.5 };
  const drawRing = markerDrawer(frame, points.length, () => ({ ...ring, ...weight }));
  for (const point of ringed) drawRing(point, 0);
}

/** The rows with y f ≤ 0. */
export const wrongRows = (margins: ArrayLike<number>): number[] =>
  [...Array(margins.length).keys()].filter((row) => margins[row] <= 0);
