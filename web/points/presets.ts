// The part of a lab's state that says which points it has.
import type { BuiltinName } from "../data/builtin/catalog.ts";
import { choice, names, number, optional, seed } from "../state/fields.ts";
import { MAX_POINTS } from "./limits.ts";
import { type Point, type PointKind, pointsField } from "./point.ts";
import type { SampleSource, View } from "./source.ts";

/** A `fixed` sample has no size, noise or seed. */
export type Preset = { label: string; view?: View } & (
  | { sample: SampleSource["sample"]; fixed?: boolean }
  | { table: BuiltinName; columns?: readonly string[] }
  | { points: readonly Point[] }
);

export interface PointSetup<K extends string = string> {
  kind: PointKind;
  presets: Record<K, Preset>;
  initial: NoInfer<K>;
  size: number;
  noise: number;
  /** For `classes`: the lab takes just two. */
  binary?: boolean;
  /** For presets that have no view of their own. By default ±5. */
  view?: View;
}

export const labelsOf = (presets: Record<string, Preset>): Record<string, string> =>
  Object.fromEntries(Object.entries(presets).map(([key, { label }]) => [key, label]));

/** Spread these into a lab's schema. `points` is null until someone edits the preset. */
export function pointFields<K extends string>({
  kind,
  presets,
  initial,
  size,
  noise,
  binary,
}: PointSetup<K>) {
  const options = { ...labelsOf(presets), file: "Your file" } as Record<K | "file", string>;
  return {
    data: choice<K | "file">({ label: "Data", initial, options }),
    size: number({
      label: "Points",
      initial: size,
      min: 2,
      max: MAX_POINTS,
      log: true,
      integer: true,
    }),
    noise: number({ label: "Noise", initial: noise, min: 0, max: 2, step: 0.05 }),
    seed: seed({ label: "New sample", initial: 1 }),
    columns: optional(names({ label: "Columns", initial: [] })),
    pair: optional(names({ initial: [] })),
    points: { ...pointsField(kind, binary ? 2 : undefined), label: "Editing points" },
  };
}

export type PointFields = ReturnType<typeof pointFields<string>>;
