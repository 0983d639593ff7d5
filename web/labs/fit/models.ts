import type { FitOptions, Regressing } from "../../engine/types.ts";

export const MODELS = {
  ls: { loss: "squared", penalty: "none" },
  ridge: { loss: "squared", penalty: "l2" },
  lasso: { loss: "squared", penalty: "l1" },
  lad: { loss: "absolute", penalty: "none" },
} as const satisfies Record<string, FitOptions>;

export type ModelKey = keyof typeof MODELS;
/** A fitted model, or the student's own line. */
export type LineKey = ModelKey | "own";

export const MAX_DEGREE = 15;
export const LAMBDAS = { min: 1e-8, max: 100 };

export const isFitted = (key: LineKey): key is ModelKey => key !== "own";
export const isPenalised = (key: LineKey): boolean => key === "ridge" || key === "lasso";

export function optionsOf(
  key: ModelKey,
  lambda: number,
  standardize: boolean,
): FitOptions & Regressing {
  return { ...MODELS[key], standardize, lambda: isPenalised(key) ? lambda : undefined };
}
