// The data sets and the settings that several classification labs offer.
import type { Preset } from "../points/presets.ts";
import { choice, number } from "../state/fields.ts";

export const TWO_CLASS_SHAPES = {
  separable: { label: "Separable", sample: "separable" },
  overlapping: { label: "Overlapping", sample: "overlapping" },
  unbalanced: { label: "Unbalanced", sample: "unbalanced" },
  outlier: { label: "An outlier", sample: "stray" },
  stretched: { label: "Stretched", sample: "stretched" },
  xor: { label: "Noisy XOR", sample: "xor" },
  circles: { label: "Circles", sample: "circles" },
} as const satisfies Record<string, Preset>;

export const OTHER_DATA = {
  iris: { label: "Iris", table: "iris", columns: ["petal length", "petal width", "species"] },
  penguins: {
    label: "Penguins",
    table: "penguins",
    columns: ["bill length", "flipper length", "species"],
  },
  blank: { label: "Draw your own", points: [] },
} as const satisfies Record<string, Preset>;

export const tuningFields = (lambda: number) => ({
  lambda: number({ label: "Penalty λ", initial: lambda, min: 0.001, max: 1000, log: true }),
  penalty: choice({
    label: "Logistic’s penalty",
    initial: "l2",
    options: { none: "None", l2: "L2", l1: "L1" },
  }),
});
