import { OTHER_DATA, TWO_CLASS_SHAPES } from "../../classifiers/fields.ts";
import { turnField } from "../../plot/Scene.tsx";
import { type PointSetup, pointFields } from "../../points/presets.ts";
import { type Field, parseNumber, subset } from "../../state/fields.ts";
import { Store } from "../../state/store.ts";
import { TERMS } from "./terms.ts";

const presets = {
  corners: {
    label: "XOR",
    points: [
      [0, 0, 1],
      [0, 1, 0],
      [1, 0, 0],
      [1, 1, 1],
    ],
    view: { x: [-0.25, 1.25], y: [-0.25, 1.25] },
  },
  xor: TWO_CLASS_SHAPES.xor,
  circles: TWO_CLASS_SHAPES.circles,
  ...OTHER_DATA,
} as const;

export const SETUP: PointSetup<keyof typeof presets> = {
  kind: "classes",
  binary: true,
  presets,
  initial: "corners",
  size: 80,
  noise: 0.5,
};

export const WEIGHTS = { min: -1e6, max: 1e6 };

/** The weights of the features in use and then the bias; or `fit`; or null, for the lab to choose. */
const weights: Field<readonly number[] | "fit" | null> = {
  kind: "weights",
  label: "Weights",
  initial: null,
  parse: (text) =>
    text === "fit" ? text : text.split(",").map((part) => parseNumber(part, WEIGHTS)),
  print: String,
};

export const state = new Store({
  ...pointFields(SETUP),
  terms: subset({
    label: "Added features",
    initial: ["x1x2"],
    options: { x1x1: TERMS.x1x1.name, x2x2: TERMS.x2x2.name, x1x2: TERMS.x1x2.name },
  }),
  weights,
  turn: turnField(-28, 14),
});

const TEXTBOOK = [-1, -1, 2, 0.5];

/** The weights that are set by hand, if any: XOR with x₁x₂ starts at the textbook's. */
export function handWeights(): readonly number[] | null {
  const { data, points, terms, weights } = state.values;
  if (weights === "fit") return null;
  if (weights?.length === terms.length + 3) return weights;
  return data === "corners" && !points && terms.join() === "x1x2" ? TEXTBOOK : null;
}
