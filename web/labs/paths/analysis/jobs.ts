import type { Engine } from "../../../engine/index.ts";
import type { Confusion } from "../../../engine/types.ts";
import type { Progress } from "../../../engine/worker/protocol.ts";
import type { XY } from "../../../plot/area.ts";
import { loadSubject, type Subject } from "./subject.ts";

const MOST_POINTS = 2000;
const MOST_CORNERS = 400;

export interface RegressionReport {
  /** Some of the rows, evenly spaced, if there are too many to draw. */
  points: { actual: number; predicted: number; residual: number }[];
  rows: number;
  error: number;
  r2?: number;
}

export interface ClassReport {
  confusion: Confusion;
  /** For the second of two classes, or for each of more. */
  curves: { positive: number; auc: number; corners: XY[] }[];
}

/** At most `most` indices below `count`, from the first to the last. */
function spaced(count: number, most: number): number[] {
  const length = Math.min(count, most);
  return Array.from({ length }, (_, k) => Math.round((k * (count - 1)) / Math.max(1, length - 1)));
}

export async function heldOutReport(
  hp: Engine,
  subject: Subject,
  progress: Progress,
): Promise<RegressionReport | ClassReport> {
  const { y, classes, holdOut } = await loadSubject(hp, subject, progress);
  const { predictions, scores } = holdOut();
  if (classes) {
    const curves = [...classes.keys()].slice(classes.length === 2 ? 1 : 0).map((positive) => {
      const { falsePositiveRates, truePositiveRates, auc } = hp.roc(y, scores, {
        positive: classes[positive],
      });
      const corners = spaced(truePositiveRates.length, MOST_CORNERS).map(
        (k): XY => [falsePositiveRates[k], truePositiveRates[k]],
      );
      return { positive, auc, corners };
    });
    return { confusion: hp.confusion(y, predictions, { classes }), curves };
  }
  // The line f(x) = x, on the predictions, measures them as they are.
  const rows = scores.length;
  const {
    error,
    r2,
    residuals = [],
  } = hp.evaluate({ weights: [1], bias: 0 }, { rows, cols: 1, data: scores }, y);
  const points = spaced(rows, MOST_POINTS).map((i) => ({
    actual: y[i] as number,
    predicted: scores[i],
    residual: residuals[i],
  }));
  return { points, rows, error, r2 };
}
