// What the worker needs to know in order to fit the three models.
import type { Selection } from "../../data/choice.ts";
import type { GenerateOptions } from "../../engine/datasets.ts";
import type { ModelOptions } from "../../engine/options.ts";

export const PENALISED = ["ridge", "lasso"] as const;
export const SLOTS = ["plain", ...PENALISED] as const;

/** A panel. `lasso` is the third, even while the elastic net stands in it. */
export type Slot = (typeof SLOTS)[number];
export type Penalised = (typeof PENALISED)[number];

export type DataSetting = Selection | { synthetic: Required<GenerateOptions> };

export interface Setting {
  data: DataSetting;
  standardize: boolean;
  /** Set when the elastic net stands in the third panel. */
  l1Ratio?: number;
}

export function optionsOf(
  slot: Slot,
  { standardize, l1Ratio }: Setting,
  classifying: boolean,
): ModelOptions {
  const base = { loss: classifying ? "logistic" : "squared", standardize } as const;
  if (slot === "plain") return base;
  if (slot === "ridge") return { ...base, penalty: "l2" };
  return l1Ratio === undefined
    ? { ...base, penalty: "l1" }
    : { ...base, penalty: "elastic", l1Ratio };
}

/** The same folds for every model, so that their held-out errors can be compared. */
export const foldsOf = (folds: number, rows: number) => ({ folds: Math.min(folds, rows), seed: 1 });

export const bySlot = <T>(make: (slot: Slot) => T) =>
  Object.fromEntries(SLOTS.map((slot) => [slot, make(slot)])) as Record<Slot, T>;
