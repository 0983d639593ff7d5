import { type Boundary, boundaryOf } from "../../classifiers/boundary.ts";
import type { DescentRule, Engine } from "../../engine/index.ts";
import { classifies } from "../../engine/labels.ts";
import type { Box, LinearModel } from "../../engine/types.ts";
import type { XY } from "../../plot/area.ts";
import { heightsAtEdges } from "../../points/window.ts";
import type { Goal } from "./state.ts";
import { contoursOf, type Task, wedgesOf } from "./terrain.ts";

/** `points` lists x, y and the class of each point in turn. */
interface Setting {
  points: Float64Array;
  goal: Goal;
}

/** What a point of weight space looks like on the data: a line's two ends, or a boundary. */
export interface Look {
  heights?: number[];
  boundary?: Boundary;
}

/** Why the lowest value is not found at one point alone. */
export type Oddity = "one-class" | "separable" | "flat" | "origin" | "wedge";

interface Minimum {
  point?: XY;
  objective?: number;
  oddity?: Oddity;
}

function taskOf({ points, goal }: Setting): Task {
  const [rows, cols] = [points.length / 3, classifies(goal.loss) ? 2 : 1];
  const target = (i: number) => (cols === 2 ? Math.sign(points[3 * i + 2]) : points[3 * i + 1]);
  const [data, y] = [new Float64Array(rows * cols), new Float64Array(rows)];
  for (let i = 0; i < rows; i++) {
    for (let j = 0; j < cols; j++) data[i * cols + j] = points[3 * i + j];
    y[i] = target(i);
  }
  return { X: { rows, cols, data }, y, goal };
}

const isConstant = (values: Float64Array): boolean => values.every((value) => value === values[0]);

function minimumOf(hp: Engine, { X, y, goal }: Task): Minimum {
  const { loss } = goal;
  if (loss === "perceptron") return { point: [0, 0], objective: 0, oddity: "origin" };
  if (classifies(loss) && isConstant(y)) return { oddity: "one-class" };
  const { weights, bias, objective, status } = hp.fit(X, y, { ...goal, loss }) as LinearModel;
  if (status === "separable") return { objective: 0, oddity: "separable" };
  const point: XY = [weights[0], weights[1] ?? bias];
  if (loss === "zero-one") {
    const [across, up] = boundaryOf(hp, { weights, bias })?.normal ?? point;
    return { point: [across, up], objective, oddity: "wedge" };
  }
  const unpinned = (loss === "hinge" && objective < 1e-6) || (X.cols === 1 && isConstant(X.data));
  return { point, objective, oddity: goal.penalty === "none" && unpinned ? "flat" : undefined };
}

function looksOf(hp: Engine, goal: Goal, points: readonly (readonly number[])[]): Look[] {
  if (classifies(goal.loss)) {
    return points.map((weights) => ({
      boundary: boundaryOf(hp, { weights: [...weights], bias: 0 }),
    }));
  }
  return heightsAtEdges(hp, points).map((heights) => ({ heights }));
}

export function survey(hp: Engine, input: Setting & { box: Box }) {
  const task = taskOf(input);
  if (task.X.rows === 0) return { contours: [], wedges: [] };
  return { contours: contoursOf(hp, task, input.box), wedges: wedgesOf(hp, task) };
}

interface RunSetting extends Setting {
  rules: readonly DescentRule[];
  descent: {
    start: readonly number[];
    stepSize: number;
    decay: number;
    steps: number;
    seed: number;
  };
}

function locate(hp: Engine, task: Task): Minimum & { look?: Look } {
  if (task.X.rows === 0) return {};
  const minimum = minimumOf(hp, task);
  return { ...minimum, look: minimum.point && looksOf(hp, task.goal, [minimum.point])[0] };
}

export function descend(hp: Engine, input: RunSetting) {
  const task = taskOf(input);
  const { X, y, goal } = task;
  const minimum = locate(hp, task);
  const runs = (X.rows > 0 ? input.rules : []).map((rule) => {
    const run = hp.descend(X, y, { ...goal, ...input.descent, rule, target: minimum.point });
    return {
      ...run,
      rule,
      points: run.points.map(([first, second]): XY => [first, second]),
      heights: run.objectives.map((objective) => objective - (minimum.objective ?? 0)),
      looks: looksOf(hp, goal, run.points),
    };
  });
  return { minimum, runs };
}

export function cut(
  hp: Engine,
  input: Setting & { from: readonly number[]; to: readonly number[] },
) {
  const task = taskOf(input);
  const { X, y, goal } = task;
  const { from, to } = input;
  const size = goal.loss === "zero-one" ? 401 : 81;
  return {
    minimum: locate(hp, task),
    looks: looksOf(hp, goal, [from, to]),
    slice: X.rows > 0 ? hp.slice(X, y, { ...goal, from, to, size }) : undefined,
  };
}

export type Terrain = ReturnType<typeof survey>;
export type Located = ReturnType<typeof locate>;
export type Run = ReturnType<typeof descend>["runs"][number];
