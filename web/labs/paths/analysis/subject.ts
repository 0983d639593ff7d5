// For the worker: the one model that the results and exports are about.
import type { Engine } from "../../../engine/index.ts";
import type { FitOptions, Line, Predictor } from "../../../engine/types.ts";
import type { Progress } from "../../../engine/worker/protocol.ts";
import { loadProblem } from "../problem.ts";
import { foldsOf, optionsOf, type Setting, type Slot } from "../setting.ts";

/** A panel's model at its cursor. */
export interface Subject extends Setting {
  slot: Slot;
  lambda: number;
  folds: number;
}

/** The one hyperplane of a model, or one for each class. */
export const linesOf = (model: Predictor): Line[] => ("members" in model ? model.members : [model]);

export async function loadSubject(hp: Engine, subject: Subject, progress: Progress) {
  const problem = await loadProblem(hp, subject.data, progress);
  const { X, y, classes } = problem;
  const options: FitOptions = {
    ...optionsOf(subject.slot, subject, !!classes),
    lambda: subject.slot === "plain" ? undefined : subject.lambda,
  };
  const reporting = (doing: string) => ({
    ...options,
    onProgress: (share: number) => progress(share, doing),
  });
  return {
    ...problem,
    options,
    fit: () => hp.fit(X, y, reporting("Fitting")),
    holdOut: () =>
      hp.heldOut(X, y, {
        ...reporting("Predicting held-out rows"),
        ...foldsOf(subject.folds, X.rows),
      }),
  };
}
