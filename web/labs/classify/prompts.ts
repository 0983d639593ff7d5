import type { Prompt } from "../../ui/LabFrame.tsx";
import type { state } from "./state.ts";

export const PROMPTS: Prompt<typeof state.schema>[] = [
  {
    label: "Let the classes overlap",
    set: { data: "overlapping", size: 40 },
    says: "No hard margin exists, and the perceptron never settles. The ideal 0-1 line wins in training, but not on held-out points.",
  },
  {
    label: "Widen the margin",
    set: { data: "separable", show: ["logistic", "svm", "maxMargin"], view: "overlay", lambda: 10 },
    says: "A large λ buys a wide margin, and pays in slack: points inside it. Lower λ, and the soft margin shrinks onto the hard one.",
  },
  {
    label: "Beat them by hand",
    set: {
      data: "overlapping",
      size: 40,
      view: "overlay",
      own: true,
      focus: "own",
      show: ["logistic", "svm", "zeroOne"],
    },
    says: "Drag the two handles. No line beats the ideal 0-1 classifier in training; can yours beat it on the held-out points?",
  },
];
