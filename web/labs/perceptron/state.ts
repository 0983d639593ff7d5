import { OTHER_DATA, TWO_CLASS_SHAPES } from "../../classifiers/fields.ts";
import { type PointSetup, pointFields } from "../../points/presets.ts";
import { choice, flag, number, seed } from "../../state/fields.ts";
import { Store } from "../../state/store.ts";

const presets = { ...TWO_CLASS_SHAPES, ...OTHER_DATA };

export const SETUP: PointSetup<keyof typeof presets> = {
  kind: "classes",
  binary: true,
  presets,
  initial: "separable",
  size: 24,
  noise: 0.5,
};

/** A step that stands for the end of any run. */
export const END = 1_000_000;

export const state = new Store({
  ...pointFields(SETUP),
  margin: number({ label: "Margin", initial: 0.5, min: 0.02, max: 2, log: true }),
  bias: flag({ label: "Learn a bias", initial: true }),
  unit: flag({ label: "Scale to length 1", initial: false }),
  /** The seed of the order in which the examples come. With 0 they come as they were made. */
  order: seed({ label: "Shuffle", initial: 0 }),
  pace: choice({
    label: "Step to the next",
    initial: "mistake",
    options: { mistake: "Mistake", example: "Example" },
  }),
  step: number({ label: "Step", initial: 7, min: 0, max: END, integer: true }),
});
