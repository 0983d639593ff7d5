import type { Prompt } from "../../ui/LabFrame.tsx";
import type { state } from "./state.ts";

export const PROMPTS: Prompt<typeof state.schema>[] = [
  {
    label: "Take x₁x₂ away",
    set: { terms: [] },
    says: "On the floor, a plane is no better than a line: one corner is always wrong. Switch x₁x₂ on, and watch (1, 1) rise.",
  },
  {
    label: "Lower the bias",
    set: { weights: [-1, -1, 2, 0.3] },
    says: "The cross opens into a hyperbola, and all four are still right. At b = −0.5, both points of class +1 go wrong.",
  },
  {
    label: "Lift a ring into a bowl",
    set: { data: "circles", terms: ["x1x1", "x2x2"] },
    says: "The squares lift the outer ring above the inner disc. A plane slices the bowl, and from above its cut is an ellipse.",
  },
];
