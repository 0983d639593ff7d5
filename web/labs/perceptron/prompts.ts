import type { Prompt } from "../../ui/LabFrame.tsx";
import { END, type state } from "./state.ts";

export const PROMPTS: Prompt<typeof state.schema>[] = [
  {
    label: "Narrow the margin",
    set: { margin: 0.05, size: 60, step: END },
    says: "A tenth of the margin allows about a hundred times the mistakes. Shuffle: the count changes, but the bound does not.",
  },
  {
    label: "Make every example length 1",
    set: { unit: true, margin: 0.2, size: 40, step: END },
    says: "Without a bias only an example’s direction matters. On the unit circle R = 1, and the bound is just 1/γ².",
  },
  {
    label: "Let the classes overlap",
    set: { data: "overlapping", step: END },
    says: "No line gets every point right, so the perceptron never stops. Press play, and watch each update undo another.",
  },
];
