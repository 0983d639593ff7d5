import { OTHER_DATA, tuningFields } from "../../classifiers/fields.ts";
import { CLASSIFIERS } from "../../classifiers/kinds.ts";
import { MAX_CLASSES } from "../../points/limits.ts";
import { type PointSetup, pointFields } from "../../points/presets.ts";
import { choice, number, optional } from "../../state/fields.ts";
import { Store } from "../../state/store.ts";

const presets = {
  blobs: { label: "In a ring", sample: "blobs" },
  row: { label: "In a row", sample: "row" },
  ...OTHER_DATA,
} as const;

export const SETUP: PointSetup<keyof typeof presets> = {
  kind: "classes",
  presets,
  initial: "blobs",
  size: 120,
  noise: 0.5,
};

const MAX_MEMBERS = (MAX_CLASSES * (MAX_CLASSES - 1)) / 2;

/** The member that is picked out, counted from 0. */
const member = (label: string) =>
  optional(number({ label, initial: 0, min: 0, max: MAX_MEMBERS - 1, integer: true }));

export const state = new Store({
  ...pointFields(SETUP),
  ...tuningFields(1),
  classes: number({ label: "Classes", initial: 4, min: 3, max: MAX_CLASSES, integer: true }),
  base: choice({ label: "Base classifier", initial: "svm", options: CLASSIFIERS }),
  restMember: member("One-vs-rest’s members"),
  pairMember: member("One-vs-one’s members"),
});
