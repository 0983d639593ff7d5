import type { Prompt } from "../../ui/LabFrame.tsx";
import type { state } from "./state.ts";

export const PROMPTS: Prompt<typeof state.schema>[] = [
  {
    label: "Give both the same budget",
    set: { axis: "norm", link: true },
    says: "Both have the same ‖w‖₁ to spend. Ridge spreads it over every feature; the LASSO spends it on a few. Drag either cursor.",
  },
  {
    label: "More features than rows",
    set: {
      data: "synthetic",
      rows: 60,
      features: 200,
      informative: 5,
      noise: 1,
      correlation: 0,
      ridge: "min",
    },
    says: "Only 5 of these 200 features matter (◇ marks their true weights). From 60 rows, the LASSO alone finds them.",
  },
  {
    label: "Features that move together",
    set: {
      data: "synthetic",
      rows: 30,
      features: 8,
      informative: 3,
      correlation: 0.97,
      ridge: "min",
      lasso: "min",
    },
    says: "With nearly identical features, least squares swings wildly. Roll the dice for new samples and see which weights hold still.",
  },
];
