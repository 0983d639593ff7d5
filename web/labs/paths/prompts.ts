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
    says: "Only 5 of these 200 features matter (◇ marks their true weights). From 60 rows, only the LASSO makes them stand out.",
  },
  {
    label: "Features that move together",
    set: {
      data: "synthetic",
      rows: 30,
      features: 8,
      informative: 3,
      correlation: 0.97,
      ridge: 0.2,
      lasso: 0.1,
    },
    says: "On nearly identical features least squares swings wildly. Roll the dice: ridge’s weights stay small, and the LASSO keeps a few.",
  },
];
