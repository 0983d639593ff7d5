import type { Prompt } from "../../ui/LabFrame.tsx";
import type { state } from "./state.ts";

export const LEADS = {
  line: "Least squares picks the line whose squares have the least total area. Can your line beat it?",
  polynomial:
    "A polynomial is still linear in its weights. A high degree chases the noise; a penalty calms it.",
  plane: "With two features the model is a plane, and residuals are still measured straight up.",
};

export const QUARTET =
  "Anscombe’s four sets (1973, rescaled) share one line and one squared error. Pick each under Data.";

const polynomial = { view: "polynomial", data: "curve" } as const;

export const PROMPTS: Record<keyof typeof LEADS, Prompt<typeof state.schema>[]> = {
  line: [
    {
      label: "One bad point",
      set: { data: "outlier", noise: 0.3, models: ["ls", "lad"] },
      says: "One huge square tilts least squares. Least absolute deviations (LAD) sums distances, and stays put: drag the outlier.",
    },
    {
      label: "Shrink the slope",
      set: { models: ["ls", "ridge", "lasso"], lambda: 10, residuals: "none" },
      says: "Both penalties flatten the line. Ridge’s slope only shrinks, however large λ is; the LASSO’s is exactly 0.",
    },
    {
      label: "Anscombe’s quartet",
      set: { data: "anscombe-2", models: ["ls"], residuals: "lines" },
      says: QUARTET,
    },
  ],
  polynomial: [
    {
      label: "Too stiff",
      set: { ...polynomial, models: ["ls"], degree: 1 },
      says: "A line misses training and held-out points alike. Raise the degree, and watch the two errors part.",
    },
    {
      label: "Overfit",
      set: { ...polynomial, models: ["ls"], degree: 9 },
      says: "With ten unknowns the curve meets all ten training points. It needs huge weights, and misses the held-out points.",
    },
    {
      label: "Cure it with the LASSO",
      set: { ...polynomial, models: ["lasso"], degree: 15, lambda: 0.02 },
      says: "Even at degree 15 the penalty keeps the curve calm, and the LASSO drops most of the powers.",
    },
  ],
  plane: [
    {
      label: "Drop a feature",
      set: { view: "plane", models: ["lasso"], lambda: 3, turn: [60, 10] },
      says: "The LASSO sets the weaker weight to exactly 0, so the plane is level along x₂.",
    },
    {
      label: "Real cars",
      set: { view: "plane", data: "cars", residuals: "none" },
      says: "Lighter and newer cars go further on a gallon. The points curve a little, which no plane can follow.",
    },
  ],
};
