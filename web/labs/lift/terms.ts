// The features that the lab can use. The page and the worker both read this.

/** The terms that can be added to x₁ and x₂, with the power of each of those. */
export const TERMS = {
  x1x1: { name: "x₁²", weight: "w₁₁", powers: [2, 0] },
  x2x2: { name: "x₂²", weight: "w₂₂", powers: [0, 2] },
  x1x2: { name: "x₁x₂", weight: "w₁₂", powers: [1, 1] },
} as const;

export type Term = keyof typeof TERMS;

const LINEAR = [
  { name: "x₁", weight: "w₁", powers: [1, 0] },
  { name: "x₂", weight: "w₂", powers: [0, 1] },
] as const;

export const featuresOf = (terms: readonly Term[]) => [
  ...LINEAR,
  ...terms.map((term) => TERMS[term]),
];

/** Up to this many points are drawn large. */
export const FEW = 8;
