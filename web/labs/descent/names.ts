import type { AnyLoss } from "../../engine/index.ts";
import type { Penalty } from "../../engine/types.ts";

const NAMES: Partial<Record<AnyLoss, Partial<Record<Penalty, string>>>> = {
  squared: { none: "Least squares", l2: "Ridge", l1: "LASSO", elastic: "Elastic net" },
  absolute: { none: "LAD regression", l1: "LAD-LASSO" },
  logistic: {
    none: "Logistic regression",
    l2: "Regularised logistic regression",
    l1: "Sparse logistic regression",
    elastic: "Elastic-net logistic regression",
  },
  hinge: { l2: "Soft-margin SVM", l1: "1-norm SVM" },
  perceptron: { none: "Perceptron" },
  "zero-one": { none: "The ideal classifier" },
};

/** What the model is usually called, where it has a name. */
export const usualName = (loss: AnyLoss, penalty: Penalty) => NAMES[loss]?.[penalty];
