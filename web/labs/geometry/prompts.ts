import type { Prompt } from "../../ui/LabFrame.tsx";
import type { state } from "./state.ts";

export const LEADS = {
  balls:
    "The solution is where a ring of equal loss first touches the ball. At a corner, a weight is 0.",
  norm: "As p grows the ball swells from a diamond to a square. Only p = 1 is both convex and pointed on the axes.",
  stability:
    "When features are nearly copies, least squares slides along a valley from sample to sample. Ridge stays put.",
  lines:
    "Each point of the ball is a line that the model may choose. A smaller ball leaves fewer to choose from.",
};

export const PROMPTS: Record<keyof typeof LEADS, Prompt<typeof state.schema>[]> = {
  balls: [
    {
      label: "Loosen the limit",
      set: { theta: 1.1 },
      says: "The LASSO leaves its corner and w₂ enters the model. The dotted trail is every solution as θ changes.",
    },
    {
      label: "Two equal features",
      set: { optimum: [0.95, 0.95] },
      says: "With equally useful features the contour meets the diamond’s side, and neither weight is dropped.",
    },
    {
      label: "Nearly copies",
      set: { correlation: 0.95, optimum: [1.3, 0.4], theta: 0.8 },
      says: "Ridge shares the weight between correlated features; the LASSO gives it all to one of them.",
    },
  ],
  norm: [
    {
      label: "Just above 1",
      set: { view: "norm", p: 1.2 },
      says: "The corners are barely rounded, and that is enough: w₂ is small, but it is not 0.",
    },
    {
      label: "p = ∞",
      set: { view: "norm", p: Number.POSITIVE_INFINITY },
      says: "The square’s corners are on the diagonals, so this norm likes weights of equal size.",
    },
    {
      label: "Below 1",
      set: { view: "norm", p: 0.5, theta: 0.8 },
      says: "Sharper spikes would select even harder, but the problem is no longer convex.",
    },
  ],
  stability: [
    {
      label: "Unrelated features",
      set: { view: "stability", correlation: 0 },
      says: "The bowl is round and both clouds are tight: ridge has little to fix.",
    },
    {
      label: "Almost collinear",
      set: { view: "stability", correlation: 0.998 },
      says: "The data fix w₁ + w₂ and say almost nothing of w₁ − w₂. Adding λI gives the valley a bottom.",
    },
    {
      label: "Too much ridge",
      set: { view: "stability", lambda: 3 },
      says: "The cloud is tiny, but far from the least-squares weights: variance has been traded for bias.",
    },
  ],
  lines: [
    {
      label: "A roomy ball",
      set: { view: "lines", theta: 1.25 },
      says: "Many lines are allowed, the least-squares line among them, so the limit changes nothing.",
    },
    {
      label: "A tight ball",
      set: { view: "lines", theta: 0.3 },
      says: "Only a few gentle lines are left. They cannot chase noise, and they cannot follow this trend either.",
    },
  ],
};
