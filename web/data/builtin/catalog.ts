// What the page says about the built-in sets. Their rows are in texts.ts, for the worker alone.

interface BuiltinInfo {
  title: string;
  description: string;
  credit: string;
}

export const BUILTINS = {
  diabetes: {
    title: "Diabetes",
    description: "How far the disease went in a year, from ten measurements of 442 patients.",
    credit: "Efron, Hastie, Johnstone and Tibshirani (2004)",
  },
  cars: {
    title: "Cars",
    description: "Miles per gallon of 406 cars from 1970 to 1982, from their build and origin.",
    credit: "Ramos and Donoho (1983), from StatLib",
  },
  penguins: {
    title: "Penguins",
    description: "The species of 344 Antarctic penguins, from their size, sex and island.",
    credit: "Gorman and Palmer Station LTER; Horst, Hill and Gorman (2020), CC0",
  },
  iris: {
    title: "Iris",
    description: "The species of 150 irises, from the size of their sepals and petals.",
    credit: "Anderson (1935) and Fisher (1936)",
  },
  wine: {
    title: "Wine",
    description: "The cultivar of 178 Italian wines, from thirteen chemical measurements.",
    credit: "Forina and others, from the UCI Machine Learning Repository",
  },
} as const satisfies Record<string, BuiltinInfo>;

/** Not a table: the engine has its four series as samples. */
export const QUARTET = {
  title: "Anscombe’s quartet",
  description: "Four series of eleven points that share one least-squares line.",
  credit: "Anscombe (1973)",
};

export type BuiltinName = keyof typeof BUILTINS;
