// The six linear classifiers, as the labs name them and as the engine takes them.
import type { Classifying, FitOptions } from "../engine/types.ts";

/** The keys are also those of the models' colours. */
export const CLASSIFIERS = {
  prototype: "Prototype",
  perceptron: "Perceptron",
  logistic: "Logistic",
  svm: "Soft-margin SVM",
  maxMargin: "Hard-margin SVM",
  zeroOne: "Ideal 0-1",
};

export type Kind = keyof typeof CLASSIFIERS;

export interface Tuning {
  lambda: number;
  /** Of logistic regression. The soft-margin SVM always has `l2`. */
  penalty: "none" | "l2" | "l1";
}

const PERCEPTRON_PASSES = 200;

export function optionsOf(kind: Kind, { lambda, penalty }: Tuning): FitOptions & Classifying {
  switch (kind) {
    case "prototype":
      return { method: "prototype" };
    case "perceptron":
      return { method: "perceptron", maxPasses: PERCEPTRON_PASSES };
    case "logistic":
      return penalty === "none" ? { loss: "logistic" } : { loss: "logistic", penalty, lambda };
    case "svm":
      return { loss: "hinge", penalty: "l2", lambda };
    case "maxMargin":
      return { method: "max-margin" };
    case "zeroOne":
      return { loss: "zero-one" };
  }
}
