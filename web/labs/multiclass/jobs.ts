import { type Boundary, boundaryOf } from "../../classifiers/boundary.ts";
import { type Kind, optionsOf, type Tuning } from "../../classifiers/kinds.ts";
import type { Engine } from "../../engine/index.ts";
import type { Ambiguity, Box, Line, Multiclass, Regions } from "../../engine/types.ts";
import { canClassify, type Point, toRows } from "../../points/point.ts";

/** One binary classifier. Its classes are those of the points; without `negative`, all the others. */
export interface Member {
  positive: number;
  negative?: number;
  line: Line;
  boundary?: Boundary;
  /** Absent where there is no such classifier: a hard margin on overlapping classes. */
  mistakes?: number;
}

/** What the members decide together. */
export interface Verdict {
  regions: Regions;
  /** `counts[a][p]` points of the a-th class were given the p-th. */
  counts: number[][];
  mistakes: number;
  /** How many points lie where the members do not settle it. */
  unsettled: Record<Ambiguity, number>;
}

export interface Committee {
  /** The classes that have a point. A region's `winner` is an index into these. */
  classes: number[];
  members: Member[];
  /** Absent unless every member exists. */
  verdict?: Verdict;
}

interface Input extends Tuning {
  points: readonly Point[];
  base: Kind;
  box: Box;
}

function convene(hp: Engine, input: Input, multiclass: Multiclass): Committee {
  const { X, y } = toRows("classes", input.points);
  const model = hp.fit(X, y, { ...optionsOf(input.base, input), multiclass });
  const classes = model.classes as number[];
  const fits = "members" in model ? model.members : [{ ...model, positive: 1, negative: 0 }];
  const members = fits.map(({ positive, negative, weights, bias, status, mistakes }): Member => {
    const line = { weights, bias };
    const contest = { positive: classes[positive], negative: classes[negative ?? -1], line };
    if (status === "not-separable") return contest;
    return { ...contest, boundary: boundaryOf(hp, line), mistakes };
  });
  if (members.some((member) => member.mistakes === undefined)) return { classes, members };

  const { winners, ambiguities } = hp.decide(model, X);
  const predictions = Array.from(winners, (winner) => classes[winner]);
  const [nobody, several, tie] = [1, 2, 3].map(
    (code) => ambiguities.filter((a) => a === code).length,
  );
  const verdict = {
    regions: hp.regions(model, input.box),
    counts: hp.confusion(y, predictions, { classes }).counts,
    mistakes: predictions.filter((label, row) => label !== y[row]).length,
    unsettled: { nobody, several, tie },
  };
  return { classes, members, verdict };
}

/** Both schemes, or nothing unless two classes have a point. */
export function compare(hp: Engine, input: Input): Record<Multiclass, Committee> | null {
  if (!canClassify(input.points)) return null;
  return { ovr: convene(hp, input, "ovr"), ovo: convene(hp, input, "ovo") };
}
