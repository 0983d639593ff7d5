// How the classifiers are scored. The page and the worker both read this.
import type { Domain } from "../../plot/area.ts";
import type { Player } from "./state.ts";

export const TEST_SIZE = 1000;
export const FOLDS = 5;

/** Each has the colour of the classifier that minimises it. */
export const LOSSES = {
  "zero-one": { name: "0-1", of: "zeroOne" },
  perceptron: { name: "perceptron", of: "perceptron" },
  logistic: { name: "logistic", of: "logistic" },
  hinge: { name: "hinge", of: "svm" },
} as const satisfies Record<string, { name: string; of: Player }>;

export type LossName = keyof typeof LOSSES;

/** With `anyScale`, a longer w would do just as well, so margins are shown for ‖w‖ = 1. */
export const LOSS_OF: Record<Player, { loss: LossName; anyScale?: boolean }> = {
  prototype: { loss: "zero-one", anyScale: true },
  perceptron: { loss: "perceptron", anyScale: true },
  logistic: { loss: "logistic" },
  svm: { loss: "hinge" },
  maxMargin: { loss: "hinge" },
  zeroOne: { loss: "zero-one", anyScale: true },
  own: { loss: "zero-one", anyScale: true },
};

export const MARGIN_RANGE: Domain = [-3, 5];

/** Where the curves are sampled: every tenth, and just past the step of the 0-1 loss. */
export const MARGINS = Array.from(
  { length: 10 * (MARGIN_RANGE[1] - MARGIN_RANGE[0]) + 1 },
  (_, k) => MARGIN_RANGE[0] + k / 10,
).flatMap((margin) => (margin === 0 ? [0, 1e-9] : [margin]));
