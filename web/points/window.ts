// A view's own units, in which both of its axes run from −5 to 5 as they do for the presets.

import type { Engine, Numbers } from "../engine/index.ts";
import type { Domain, XY } from "../plot/area.ts";
import { makeScale } from "../plot/scale.ts";
import { EDGE } from "./limits.ts";
import type { Point } from "./point.ts";
import type { View } from "./source.ts";

/** Scales from the data's units to the window's. Their `invert` goes back. */
export function windowOf(view: View) {
  const scale = ([from, to]: View["x"]) =>
    from === -5 && to === 5 ? makeScale([0, 1], [0, 1]) : makeScale([from, to], [-5, 5]);
  return { x: scale(view.x), y: scale(view.y) };
}

export function inWindow(view: View, points: readonly Point[]): Point[] {
  const { x, y } = windowOf(view);
  return points.map((point) => [x(point[0]), y(point[1]), point[2]]);
}

/** For a job: the heights of each line (w, b) at the window's left and right edges. */
export function heightsAtEdges(hp: Engine, lines: readonly Numbers[]): number[][] {
  // f(x) is the same product of (w, b) and (x, 1), whichever of them plays the model.
  const [left, right] = [-5, 5].map((x) => hp.scores({ weights: [x, 1], bias: 0 }, lines));
  return lines.map((_, k) => [left[k], right[k]]);
}

/** A line in the data's units, from its heights in the window's at the left and right edges. */
export function acrossWindow(view: View, heights: readonly number[]): XY[] {
  return view.x.map((x, side) => [x, windowOf(view).y.invert(heights[side])]);
}

/**
 * The view, widened where a point lies beyond it: one placed in a wider plot, say. It keeps its
 * middle, so that the plot in which the point was placed holds still.
 */
export function holding(view: View, points: readonly Point[]): View {
  const [x, y] = [view.x, view.y].map(([from, to], axis): Domain => {
    const middle = (from + to) / 2;
    const reach =
      Math.max(0, ...points.map((point) => Math.abs(point[axis] - middle))) / (1 - EDGE);
    return reach > to - middle ? [middle - reach, middle + reach] : [from, to];
  });
  return { x, y };
}
