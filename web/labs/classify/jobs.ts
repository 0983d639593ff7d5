import { type Boundary, boundaryOf } from "../../classifiers/boundary.ts";
import { type Kind, optionsOf, type Tuning } from "../../classifiers/kinds.ts";
import type { Dataset, Engine } from "../../engine/index.ts";
import type { BinaryModel, Line } from "../../engine/types.ts";
import { canClassify, type Point, toRows } from "../../points/point.ts";
import type { SampleSource } from "../../points/source.ts";
import { FOLDS, LOSS_OF, type LossName, MARGINS, TEST_SIZE } from "./losses.ts";
import type { Player } from "./state.ts";

/** How many of the perceptron's first lines are drawn. */
const EARLY_LINES = 8;
/** Beyond every seed that a link can name, so the test points are never the training points. */
const TEST_SEED = 2 ** 31;

/** One classifier on the current points. */
export interface Entry {
  player: Player;
  model: Line & Partial<BinaryModel>;
  boundary?: Boundary;
  /** The perceptron's first boundaries. */
  earlier?: Boundary[];
  /** Absent where there is no such classifier: a hard margin on overlapping classes. */
  score?: { mistakes: number; testMistakes?: number; margins: Float64Array; losses: Float64Array };
}

interface FieldInput extends Tuning {
  points: readonly Point[];
  kinds: readonly Kind[];
}

interface ContestInput extends FieldInput {
  own: readonly number[] | null;
  test: SampleSource | null;
}

function lineThrough(hp: Engine, [x1, y1, x2, y2]: readonly number[]): Line {
  const weights = [y2 - y1, x1 - x2];
  return { weights, bias: -hp.scores({ weights, bias: 0 }, [[x1, y1]])[0], classes: [0, 1] };
}

function enter(
  hp: Engine,
  player: Player,
  model: Entry["model"],
  { X, y }: ReturnType<typeof toRows>,
  test: Dataset | null,
): Entry {
  if (model.status === "not-separable") return { player, model };
  const boundary = boundaryOf(hp, model);
  const { loss, anyScale } = LOSS_OF[player];
  const line: Line =
    anyScale && boundary
      ? { weights: [...boundary.normal], bias: -boundary.offset, classes: [0, 1] }
      : { weights: model.weights, bias: model.bias, classes: [0, 1] };
  const { mistakes = 0, margins = new Float64Array() } = hp.evaluate(line, X, y);
  const testMistakes = test ? hp.evaluate(line, test.X, test.y).mistakes : undefined;
  return {
    player,
    model,
    boundary,
    earlier: model.trace?.flatMap((update) => boundaryOf(hp, update) ?? []),
    score: { mistakes, testMistakes, margins, losses: hp.lossCurve(loss, margins) },
  };
}

/** Fits every classifier. There are none unless both classes have a point. */
export function compete(hp: Engine, input: ContestInput): Entry[] {
  const rows = toRows("classes", input.points);
  if (!canClassify(input.points)) return [];
  const test =
    input.test &&
    hp.sample(input.test.sample, { ...input.test.options, size: TEST_SIZE, seed: TEST_SEED });
  const entries = input.kinds.map((kind) => {
    const trace = kind === "perceptron" ? EARLY_LINES : undefined;
    const model = hp.fit(rows.X, rows.y, { ...optionsOf(kind, input), trace }) as BinaryModel;
    return enter(hp, kind, model, rows, test);
  });
  if (input.own) entries.push(enter(hp, "own", lineThrough(hp, input.own), rows, test));
  return entries;
}

/** Each classifier's mistakes on points that it was fitted without. */
export function crossValidate(hp: Engine, input: FieldInput): Partial<Record<Player, number>> {
  const { X, y } = toRows("classes", input.points);
  const sizes = [0, 1].map((label) => y.filter((other) => other === label).length);
  if (Math.min(...sizes) < 2) return {};
  const folds = Math.min(FOLDS, y.length);
  return Object.fromEntries(
    input.kinds.map((kind) => {
      const { predictions } = hp.heldOut(X, y, { ...optionsOf(kind, input), folds });
      const { counts } = hp.confusion(y, predictions);
      return [kind, counts[0][1] + counts[1][0]];
    }),
  );
}

export function lossCurves(hp: Engine, losses: readonly LossName[]): Float64Array[] {
  return losses.map((loss) => hp.lossCurve(loss, MARGINS));
}
