// Every colour, once. Canvas code reads `theme`; style sheets get the same names as variables.

import { computed, effect } from "@preact/signals";
import { media } from "../state/media.ts";
import { page } from "../state/page.ts";

/** [light, dark]. Each hue, and `ink` and `muted`, has a contrast of 4.5 or more on `paper`. */
const COLOURS = {
  paper: ["#ffffff", "#14171d"],
  surface: ["#f4f5f7", "#1e222b"],
  grid: ["#e9ebef", "#262b35"],
  rule: ["#d3d7de", "#394150"],
  faint: ["#8a92a0", "#727c8d"],
  muted: ["#596273", "#a3adbd"],
  ink: ["#1a1f29", "#eceff4"],
  blue: ["#1667cf", "#6aaeff"],
  orange: ["#c04f00", "#ff9d52"],
  green: ["#007d5e", "#3ecfa3"],
  purple: ["#7a48c9", "#bd9bfa"],
  pink: ["#c22e7a", "#ff85bd"],
  ochre: ["#8d6a00", "#e6c04a"],
  teal: ["#007995", "#4fcbe8"],
  brown: ["#8a5140", "#d7a293"],
  olive: ["#587900", "#a9cc57"],
  navy: ["#37447f", "#b4c0f0"],
} as const;

export type Colour = keyof typeof COLOURS;
export type Theme = Record<Colour, string>;

const SERIES = [
  "blue",
  "orange",
  "green",
  "purple",
  "pink",
  "ochre",
  "teal",
  "brown",
  "navy",
  "olive",
] as const;

/** The colour of the i-th feature or class. */
export const seriesColour = (index: number): Colour => SERIES[index % SERIES.length];

/** A model has the same colour in every lab. Classifiers avoid the first two classes' colours. */
export const MODEL_COLOURS = {
  leastSquares: "purple",
  ridge: "blue",
  lasso: "orange",
  elastic: "pink",
  lad: "green",
  prototype: "ochre",
  perceptron: "pink",
  logistic: "green",
  svm: "purple",
  maxMargin: "teal",
  zeroOne: "brown",
  own: "ink",
} as const satisfies Record<string, Colour>;

export const cssColour = (colour: Colour): string => `var(--${colour})`;

const prefersDark = media("(prefers-color-scheme: dark)");

export const isDark = computed(() =>
  page.values.theme === "auto" ? prefersDark.value : page.values.theme === "dark",
);

export const theme = computed(() => {
  const entries = Object.entries(COLOURS).map(([name, pair]) => [name, pair[Number(isDark.value)]]);
  return Object.fromEntries(entries) as Theme;
});

export function applyTheme(): void {
  effect(() => {
    const { style } = document.documentElement;
    style.colorScheme = isDark.value ? "dark" : "light";
    for (const [name, value] of Object.entries(theme.value)) style.setProperty(`--${name}`, value);
  });
}
