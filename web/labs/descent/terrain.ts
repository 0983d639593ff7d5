// For the worker: the objective over the part of weight space that is in view.
import type { Engine } from "../../engine/index.ts";
import type { Box, FlatMatrix } from "../../engine/types.ts";
import type { XY } from "../../plot/area.ts";
import { type Contour, traceContours } from "../../plot/contours.ts";
import { clamp } from "../../plot/format.ts";
import type { Goal } from "./state.ts";

export interface Task {
  X: FlatMatrix;
  y: Float64Array;
  goal: Goal;
}

/** A slice of the plane from the origin outwards. `depth` runs from 0 at the worst to 1. */
interface Wedge {
  corners: XY[];
  depth: number;
}

const NODES = 49;
const LEVELS = 11;
/** How many row losses a picture may cost. A longer sum is smoother, and needs fewer samples. */
const BUDGET = { squared: 0, logistic: 6e4, absolute: 3e5, hinge: 3e5, perceptron: 3e5 };

/** Levels rise with the square of their number, so that a bowl's rings are evenly spaced. */
export function contoursOf(hp: Engine, { X, y, goal }: Task, box: Box): Contour[] {
  if (goal.loss === "zero-one") return [];
  const fewest = goal.loss === "squared" ? 4 : 13;
  const samples = clamp(Math.floor(Math.sqrt(BUDGET[goal.loss] / X.rows)), fewest, NODES);
  const grid = hp.surface(X, y, { ...goal, box, size: NODES, samples });
  const [low, high] = [Math.min(...grid.data), Math.max(...grid.data)];
  const level = (k: number) => low + (high - low) * ((k + 1) / (LEVELS + 1)) ** 2;
  return traceContours(
    grid,
    box,
    Array.from({ length: LEVELS }, (_, k) => level(k)),
  );
}

const FAR = 20;
const SIDE_STEPS = 200;
const SQUARE: XY[] = [
  [FAR, FAR],
  [-FAR, FAR],
  [-FAR, -FAR],
  [FAR, -FAR],
];

/** The 0-1 loss depends only on the direction of w, so a walk round the origin maps all of it. */
export function wedgesOf(hp: Engine, { X, y, goal }: Task): Wedge[] {
  if (goal.loss !== "zero-one") return [];
  const runs: { corners: XY[]; value: number }[] = [];
  SQUARE.forEach((from, side) => {
    const to = SQUARE[(side + 1) % SQUARE.length];
    const at = (k: number): XY => [
      from[0] + ((to[0] - from[0]) * k) / SIDE_STEPS,
      from[1] + ((to[1] - from[1]) * k) / SIDE_STEPS,
    ];
    const middles = { from: at(0.5), to: at(SIDE_STEPS - 0.5), size: SIDE_STEPS };
    hp.slice(X, y, { ...goal, ...middles }).values.forEach((value, k) => {
      const last = runs.at(-1);
      if (last?.value !== value) runs.push({ corners: [[0, 0], at(k), at(k + 1)], value });
      else if (k === 0) last.corners.push(at(1));
      else last.corners[last.corners.length - 1] = at(k + 1);
    });
  });
  const values = runs.map(({ value }) => value);
  const [low, high] = [Math.min(...values), Math.max(...values)];
  return runs.map(({ corners, value }) => ({ corners, depth: (high - value) / (high - low || 1) }));
}
