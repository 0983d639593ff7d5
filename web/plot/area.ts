// Where things go: the plotting rectangle and its two scales, in CSS pixels.
import { clamp, roundWithin } from "./format.ts";
import { type Domain, makeScale, type Scale } from "./scale.ts";

export type { Domain, Scale };
export type XY = readonly [x: number, y: number, ...others: number[]];

export interface Axis {
  /** From left to right, or from bottom to top. It may fall. */
  domain: Domain;
  title?: string;
  log?: boolean;
  /** Where to put ticks, if not at round numbers. */
  ticks?: readonly number[];
  /** Roughly how far apart round ticks are, in multiples of the type size. */
  spacing?: number;
  format?: (value: number) => string;
  /** Keeps the grid lines but drops the numbers and the title: for a panel that shares its neighbour's axis. */
  bare?: boolean;
}

export interface Layout {
  x: Axis;
  y: Axis;
  /** One unit is as long on both axes. A domain is widened to fill the plot. */
  equal?: boolean;
  /** Overrides the room round the rectangle, in multiples of the type size. */
  margin?: { top?: number; right?: number; bottom?: number; left?: number };
}

export interface Size {
  width: number;
  height: number;
  /** The type size in pixels. It grows when presenting. */
  em: number;
}

export interface Area extends Size {
  x: Scale;
  y: Scale;
  left: number;
  right: number;
  top: number;
  bottom: number;
  /** Scales line widths and marker sizes with the type. 1 at the usual size. */
  unit: number;
}

const USUAL_EM = 13;

const hasNumbers = (axis: Axis): boolean => !axis.bare && axis.ticks?.length !== 0;

function widen([from, to]: Domain, span: number): Domain {
  const middle = (from + to) / 2;
  return [middle - span / 2, middle + span / 2];
}

export function layOut({ x, y, equal, margin = {} }: Layout, size: Size): Area {
  const { width, height, em } = size;
  const left =
    em * (margin.left ?? 0.5 + (hasNumbers(y) ? 2.2 : 0) + (y.title && !y.bare ? 1.3 : 0));
  const below = em * (margin.bottom ?? 0.4 + (hasNumbers(x) ? 1.2 : 0) + (x.title ? 1.3 : 0));
  const top = em * (margin.top ?? 0.6);
  const right = Math.max(left + 1, width - em * (margin.right ?? 0.8));
  const bottom = Math.max(top + 1, height - below);
  let [across, up] = [x.domain, y.domain];
  if (equal) {
    const perPixel = Math.max(
      (across[1] - across[0]) / (right - left),
      (up[1] - up[0]) / (bottom - top),
    );
    across = widen(across, perPixel * (right - left));
    up = widen(up, perPixel * (bottom - top));
  }
  return {
    ...size,
    left,
    right,
    top,
    bottom,
    unit: em / USUAL_EM,
    x: makeScale(across, [left, right], x.log),
    y: makeScale(up, [bottom, top], y.log),
  };
}

/** The pixel of a data position. */
export const pixelAt = (area: Area, at: XY): XY => [area.x(at[0]), area.y(at[1])];

/** The data position of a pixel, kept inside the rectangle. */
export const dataAt = (area: Area, [px, py]: XY): XY => [
  area.x.invert(clamp(px, area.left, area.right)),
  area.y.invert(clamp(py, area.top, area.bottom)),
];

/** The data position of a pixel, rounded as it will stand in a link. */
export function placeAt(area: Area, pixel: XY): XY {
  const [x, y] = dataAt(area, pixel);
  const span = ([from, to]: Domain) => to - from;
  return [roundWithin(x, span(area.x.domain())), roundWithin(y, span(area.y.domain()))];
}

/** The range of the finite values, with a share of it added at each end. Never empty. */
export function extent(values: Iterable<number>, padding = 0.05): Domain {
  let [low, high] = [Number.POSITIVE_INFINITY, Number.NEGATIVE_INFINITY];
  for (const value of values) {
    if (!Number.isFinite(value)) continue;
    low = Math.min(low, value);
    high = Math.max(high, value);
  }
  if (low > high) return [-1, 1];
  const room = low === high ? Math.abs(low) / 2 || 1 : padding * (high - low);
  return [low - room, high + room];
}
