import type { Prompt } from "../../ui/LabFrame.tsx";
import type { state } from "./state.ts";

export const LEADS = {
  steps: "Pick a loss and a penalty, drag the start, and press play to walk downhill.",
  chord: "On a convex objective no slice rises above its chord, so there is no false bottom.",
};

export const PROMPTS: Record<keyof typeof LEADS, Prompt<typeof state.schema>[]> = {
  steps: [
    {
      label: "Land on an exact zero",
      set: {
        data: "flat",
        penalty: "l1",
        lambda: 5,
        rules: ["plain", "stochastic", "proximal"],
        stepSize: 0.03,
      },
      says: "Plain and stochastic steps hop across w = 0 for ever. Only the proximal step lands on it.",
    },
    {
      label: "Zigzag",
      set: { rules: ["plain"], stepSize: 0.13, start: [-0.9, -1.6] },
      says: "A long step overshoots across the steep direction, and still makes progress along the flat one.",
    },
    {
      label: "Too large a step",
      set: { rules: ["plain"], stepSize: 0.16, start: [0.35, -1.6] },
      says: "Each overshoot is now larger than the last, and the objective grows without limit.",
    },
  ],
  chord: [
    {
      label: "The 0-1 loss",
      set: { view: "chord", loss: "zero-one" },
      says: "Counting mistakes gives a staircase that rises above its chord: it is not convex.",
    },
    {
      label: "Its convex stand-in",
      set: { view: "chord", loss: "hinge" },
      says: "The hinge loss lies above the 0-1 loss and is convex, so its minimum is easy to find.",
    },
    {
      label: "A kink is fine",
      set: { view: "chord", penalty: "l1", lambda: 30 },
      says: "The L1 penalty folds the surface along w = 0, and the slice still stays under its chord.",
    },
  ],
};
