import type { Prompt } from "../../ui/LabFrame.tsx";
import type { state } from "./state.ts";

export const PROMPTS: Prompt<typeof state.schema>[] = [
  {
    label: "Three classes in a row",
    set: { data: "row", classes: 3, lambda: 10 },
    says: "No line cuts the middle class off from the rest, so one-vs-rest loses half of it. Every pair is easy for one-vs-one.",
  },
  {
    label: "Meet two members",
    set: { restMember: 0, pairMember: 0 },
    says: "A one-vs-rest member trains on every point. A one-vs-one member sees two classes only, yet votes on all of them.",
  },
  {
    label: "Eight classes",
    set: { classes: 8, noise: 0.3, size: 200 },
    says: "One-vs-one now needs 28 classifiers against 8, but each of them trains on only a quarter of the points.",
  },
];
