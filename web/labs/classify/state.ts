import { OTHER_DATA, TWO_CLASS_SHAPES, tuningFields } from "../../classifiers/fields.ts";
import { CLASSIFIERS, type Kind } from "../../classifiers/kinds.ts";
import { type PointSetup, pointFields } from "../../points/presets.ts";
import { choice, flag, subset, vector } from "../../state/fields.ts";
import { Store } from "../../state/store.ts";

export const NAMES = { ...CLASSIFIERS, own: "Your line" };
export type Player = keyof typeof NAMES;

const presets = { ...TWO_CLASS_SHAPES, ...OTHER_DATA };

export const SETUP: PointSetup<keyof typeof presets> = {
  kind: "classes",
  binary: true,
  presets,
  initial: "outlier",
  size: 30,
  noise: 0.5,
  view: { x: [-5, 5], y: [-3.8, 3.8] },
};

export const state = new Store({
  ...pointFields(SETUP),
  ...tuningFields(3),
  view: choice({
    label: "View",
    initial: "grid",
    options: { grid: "Side by side", overlay: "Overlaid" },
  }),
  show: subset({
    label: "Classifiers",
    initial: Object.keys(CLASSIFIERS) as Kind[],
    options: CLASSIFIERS,
  }),
  /** The one whose objective and margins are shown. */
  focus: choice({ initial: "svm", options: NAMES }),
  own: flag({ label: "Your line", initial: false }),
  /** Two points on it. Class +1 is to the right of the way from the first to the second. */
  line: vector({ initial: [0, -2, 0, 2], min: -1e6, max: 1e6 }),
});
