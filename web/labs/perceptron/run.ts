// A run of the perceptron, and the moment in it that is on show. The page and the worker read this.
import type { Boundary } from "../../classifiers/boundary.ts";
import type { BinaryModel, Line, MistakeBound } from "../../engine/types.ts";
import type { XY } from "../../plot/area.ts";
import type { Point } from "../../points/point.ts";

export type Pace = "mistake" | "example";

export interface Run {
  /** As the perceptron sees them: scaled, if that was asked for. */
  points: readonly Point[];
  hasBias: boolean;
  /** For each update, how many examples had been seen by then. */
  times: number[];
  /** w at the start and after each update. */
  trail: XY[];
  /** How many examples are seen in the part of the run that can be shown. */
  length: number;
  /** Whether that part ends in a pass without mistakes. */
  finishes: boolean;
  cycle: BinaryModel["cycle"];
  bound: MistakeBound;
  /** The line with the margin γ, and the index of the longest example. */
  widest?: Boundary;
  longest: number;
}

export interface Moment {
  seen: number;
  mistakes: number;
  /** The example just seen, with its score before any update. There is none at the start or end. */
  example?: { index: number; score: number; updated: boolean };
  before: Line;
  after: Line;
  oldBoundary?: Boundary;
  boundary?: Boundary;
  /** How many of all the points `after` gets wrong. */
  wrong: number;
}

/** A run that finishes has one more step than mistakes: the clean pass. */
export const lastStep = ({ times, length, finishes }: Run, pace: Pace): number =>
  pace === "example" ? length : times.length + Number(finishes);

export const seenAt = ({ times, length }: Run, pace: Pace, step: number): number =>
  pace === "example" ? Math.min(step, length) : step === 0 ? 0 : (times[step - 1] ?? length);

export const mistakesBy = ({ times }: Run, seen: number): number =>
  times.findLastIndex((time) => time <= seen) + 1;

/** The last step at which no more than `seen` examples have been seen. */
export function stepAt(run: Run, pace: Pace, seen: number): number {
  if (pace === "example") return seen;
  return seen >= run.length ? lastStep(run, pace) : mistakesBy(run, seen);
}
