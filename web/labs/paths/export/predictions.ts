import type { CsvRow } from "../../../data/csv.ts";
import type { Engine } from "../../../engine/index.ts";
import type { FlatMatrix, Predictor } from "../../../engine/types.ts";

/** The classes that have a hyperplane of their own: the second of two, or each of more. */
export const positivesOf = (classes: string[]): string[] =>
  classes.slice(classes.length === 2 ? 1 : 0);

/** A model's columns in a file of predictions. With no row of X, `rowAt` gives blanks. */
export function predictionColumns(hp: Engine, model: Predictor, X: FlatMatrix, target: string) {
  const predicted = hp.predict(model, X) as (string | number)[];
  const positives = positivesOf(model.classes?.map(String) ?? []);
  const chances = model.classes ? hp.probabilities(model, X) : new Float64Array();
  const header = [`predicted ${target}`, ...positives.map((label) => `probability of ${label}`)];
  const rowAt = (row?: number): CsvRow =>
    row === undefined
      ? header.map(() => null)
      : [predicted[row], ...chances.subarray(row * positives.length, (row + 1) * positives.length)];
  return { header, rowAt };
}
