import { subscript, superscript } from "../words.ts";
import { checkOptions, reject } from "./input.ts";
import type { Native } from "./native.ts";
import type { FlatMatrix, Numbers, Rows } from "./options.ts";

export interface Dataset {
  X: FlatMatrix;
  y: Float64Array;
}

export interface GenerateOptions {
  /** Default 100. */
  rows?: number;
  /** Default 10. */
  features?: number;
  /** How many features, the first ones, have a true weight other than 0. Default 3. */
  informative?: number;
  /** Between every two features, from 0 (the default) to 1. */
  correlation?: number;
  /** The standard deviation of y about wᵀx. Default 1. */
  noise?: number;
  seed?: number;
}

/** One feature and a number to predict; `plane` and `cloud` have two features. */
export type RegressionShape =
  "line" | "flat" | "curve" | "outlier" | `anscombe-${1 | 2 | 3 | 4}` | "plane" | "cloud";

/** Two features and a class, counted from 0. */
export type ClassShape =
  | "separable"
  | "overlapping"
  | "unbalanced"
  | "stray"
  | "stretched"
  | "xor"
  | "circles"
  | "blobs"
  | "row";

export interface SampleOptions {
  /** Default 30. Anscombe's sets always have their 11 points. */
  size?: number;
  /** The standard deviation of the jitter that is added to the shape. Default 0.5. */
  noise?: number;
  /** For `separable`: no point is nearer than this to the dividing line. Default 0.8. */
  margin?: number;
  /** For `blobs` and `row`: from 2 to 12. Default 3. */
  classes?: number;
  seed?: number;
}

/** Give `degree` or `terms`. */
export interface FeatureOptions {
  /** Every product of up to this many columns. */
  degree?: number;
  /** Each term as the power of every column: x₁²x₂ is `[2, 1]`. */
  terms?: Rows;
}

export interface FeatureMap {
  X: FlatMatrix;
  terms: number[][];
  /** Such as `x₁²x₂`, or `x³` where X has one column. */
  names: string[];
}

export interface Standardized {
  X: FlatMatrix;
  means: number[];
  /** Standard deviations (divisor m); 1 for a constant column. */
  scales: number[];
}

function termName(powers: number[]): string {
  const factors = powers.map((power, column) => {
    if (power === 0) return "";
    const index = powers.length > 1 ? subscript(column + 1) : "";
    return `x${index}${power > 1 ? superscript(power) : ""}`;
  });
  return factors.join("");
}

export const datasetCalls = (native: Native) => ({
  /** A seeded table with y = wᵀx + noise, and its true `weights`. */
  generate(options?: GenerateOptions) {
    checkOptions(options, ["rows", "features", "informative", "correlation", "noise", "seed"]);
    return native<Dataset & { weights: number[] }>("generate", { ...options });
  },

  /** Seeded points of a named shape within [−5, 5]. A larger size extends the same sample. */
  sample(name: RegressionShape | ClassShape, options?: SampleOptions) {
    if (typeof name !== "string") reject("The shape", "a name", name);
    checkOptions(options, ["size", "noise", "margin", "classes", "seed"]);
    return native<Dataset>("sample", { ...options, name: [name] });
  },

  /** 0 … count − 1 in a seeded random order. */
  permutation: (count: number, seed?: number) => native<number[]>("permutation", { count, seed }),

  /** Remakes two-feature data to have exactly this correlation and these least-squares weights. */
  steer(X: Rows, y: Numbers, options: { correlation: number; weights: Numbers }) {
    return native<Dataset>("steer", { ...checkOptions(options, ["correlation", "weights"]), X, y });
  },

  /** Gives each column mean 0 and standard deviation 1. A constant column becomes zeros. */
  standardize: (X: Rows) => native<Standardized>("standardize", { X }),

  /** Polynomial terms and products of the columns. */
  features(X: Rows, options: FeatureOptions): FeatureMap {
    checkOptions(options, ["degree", "terms"]);
    const map = native<Omit<FeatureMap, "names">>("features", { ...options, X });
    return { ...map, names: map.terms.map(termName) };
  },
});
