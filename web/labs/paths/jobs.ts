import type { Engine } from "../../engine/index.ts";
import type { MulticlassPath, Path } from "../../engine/types.ts";
import type { Progress } from "../../engine/worker/protocol.ts";
import { loadProblem, type Problem } from "./problem.ts";
import { bySlot, foldsOf, optionsOf, type Setting, SLOTS, type Slot } from "./setting.ts";
import { stopsFor } from "./stops.ts";
import { type Curve, type Paths, rankFeatures, toTrack } from "./track.ts";

const membersOf = (path: Path | MulticlassPath): Path[] =>
  "members" in path ? path.members : [path];

/** Cross-validation adds up the members' losses, so the training error beside it does too. */
const totalErrors = (members: Path[]): number[] =>
  members[0].errors.map((_, k) => members.reduce((total, { errors }) => total + errors[k], 0));

/** Each panel gets a third of the progress bar. */
const reporter = (progress: Progress, slot: Slot, doing: string) => (share: number) =>
  progress((SLOTS.indexOf(slot) + share) / SLOTS.length, doing);

/** Closed-form paths can afford more stops than those that are solved at each. */
function stopsPerDecade({ X, classes }: Problem, setting: Setting): number {
  const closedForm = !classes && setting.l1Ratio === undefined;
  return closedForm && X.cols <= 200 ? 40 : 12;
}

interface PathsInput extends Setting {
  /** Values of λ that must be among each panel's stops. */
  asked: Record<Slot, number[]>;
}

export async function fitPaths(hp: Engine, input: PathsInput, progress: Progress): Promise<Paths> {
  const problem = await loadProblem(hp, input.data, progress);
  const { X, y, classes, names, target, truth } = problem;
  const paths = bySlot((slot) => {
    const options = {
      ...optionsOf(slot, input, !!classes),
      onProgress: reporter(progress, slot, "Fitting"),
    };
    const whole = membersOf(hp.path(X, y, options));
    if (slot === "plain") return whole;
    const { knots } = whole[0];
    const lambdas = stopsFor(whole[0], stopsPerDecade(problem, input), input.asked[slot]);
    return membersOf(hp.path(X, y, { ...options, lambdas })).map((path) => ({ ...path, knots }));
  });
  const members = paths.plain.map((_, k) => {
    const tracks = bySlot((slot) => ({
      ...toTrack(paths[slot][k]),
      errors: totalErrors(paths[slot]),
    }));
    return { tracks, ranking: rankFeatures(tracks, names.length) };
  });
  const { scales } = paths.plain[0];
  return {
    rows: X.rows,
    names,
    target,
    classes,
    members,
    deviations: input.standardize ? scales : hp.standardize(X).scales,
    truth: truth?.map((weight, j) => weight * scales[j]),
  };
}

interface ValidationInput extends Setting {
  folds: number;
  stops: Record<Slot, number[]>;
}

export async function validate(
  hp: Engine,
  input: ValidationInput,
  progress: Progress,
): Promise<Record<Slot, Curve>> {
  const { X, y, classes } = await loadProblem(hp, input.data, progress);
  return bySlot((slot) => {
    const { mean, se, best, oneSe } = hp.crossValidate(X, y, {
      ...optionsOf(slot, input, !!classes),
      lambdas: slot === "plain" ? undefined : input.stops[slot],
      ...foldsOf(input.folds, X.rows),
      onProgress: reporter(progress, slot, "Cross-validating"),
    });
    return { mean, se, best, oneSe };
  });
}
