import { boundaryOf } from "../../classifiers/boundary.ts";
import type { Engine } from "../../engine/index.ts";
import type { BinaryModel, Line, MistakeBound } from "../../engine/types.ts";
import type { XY } from "../../plot/area.ts";
import { canClassify, type Point, toRows } from "../../points/point.ts";
import { type Moment, mistakesBy, type Pace, type Run, seenAt } from "./run.ts";

/** The most examples that are looked at, and the most updates shown of runs that end or do not. */
const MAX_EXAMPLES = 200_000;
const MAX_UPDATES = { solved: 2000, endless: 150 };

const START: Line = { weights: [0, 0], bias: 0 };

interface WatchInput {
  points: readonly Point[];
  bias: boolean;
  unit: boolean;
  order: number;
  pace: Pace;
  step: number;
}

const lengthsOf = (hp: Engine, points: readonly Point[]) =>
  hp.norms(toRows("classes", points).X, 2);

/** A point at the origin has no direction, and stays there. */
function toUnitLength(hp: Engine, points: readonly Point[]): Point[] {
  const lengths = lengthsOf(hp, points).map((length) => length || 1);
  return points.map(([x, y, label], i) => [x / lengths[i], y / lengths[i], label]);
}

function train(hp: Engine, examples: readonly Point[], intercept: boolean): BinaryModel {
  const { X, y } = toRows("classes", examples);
  const maxPasses = Math.ceil(MAX_EXAMPLES / examples.length);
  const options = { method: "perceptron", intercept, maxPasses } as const;
  const { status } = hp.fit(X, y, options);
  const trace = MAX_UPDATES[status === "solved" ? "solved" : "endless"];
  return hp.fit(X, y, { ...options, trace }) as BinaryModel;
}

function runOf(hp: Engine, model: BinaryModel, points: readonly Point[], hasBias: boolean): Run {
  const { trace = [], passes = 0, cycle } = model;
  const bound = model.bound as MistakeBound;
  const times = trace.map(({ pass, row }) => pass * points.length + row + 1);
  const finishes = model.status === "solved" && trace.length === model.updates;
  const lengths = lengthsOf(hp, points);
  return {
    points,
    hasBias,
    times,
    trail: [START, ...trace].map(({ weights }): XY => [weights[0], weights[1]]),
    length: finishes ? passes * points.length : times[times.length - 1],
    finishes,
    cycle,
    bound,
    widest: bound.direction && boundaryOf(hp, bound.direction),
    longest: lengths.indexOf(Math.max(...lengths)),
  };
}

/** The whole run and one moment of it, or nothing unless both classes have a point. */
export function watch(hp: Engine, input: WatchInput): { run: Run; moment: Moment } | null {
  if (!canClassify(input.points)) return null;
  const points = input.unit ? toUnitLength(hp, input.points) : input.points;
  const order = input.order ? hp.permutation(points.length, input.order) : [...points.keys()];
  const examples = order.map((index) => points[index]);
  const model = train(hp, examples, input.bias);
  const run = runOf(hp, model, points, input.bias);

  const seen = seenAt(run, input.pace, input.step);
  const mistakes = mistakesBy(run, seen);
  const updated = run.times[mistakes - 1] === seen;
  const lineAfter = (updates: number): Line => model.trace?.[updates - 1] ?? START;
  const [before, after] = [lineAfter(mistakes - Number(updated)), lineAfter(mistakes)];
  const { X, y } = toRows("classes", points);
  const index = order[(seen - 1) % points.length];
  const between = seen > 0 && !(run.finishes && seen === run.length);
  const moment: Moment = {
    seen,
    mistakes,
    example: between ? { index, score: hp.scores(before, [X[index]])[0], updated } : undefined,
    before,
    after,
    oldBoundary: updated ? boundaryOf(hp, before) : undefined,
    boundary: boundaryOf(hp, after),
    wrong: hp.evaluate({ ...after, classes: [0, 1] }, X, y).mistakes ?? 0,
  };
  return { run, moment };
}
