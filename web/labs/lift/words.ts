import { count } from "../../words.ts";

/** The classifier among the added features has this colour in every panel. */
export const PLANE_COLOUR = "purple";

export const verdictOf = (mistakes: number): string =>
  mistakes === 0 ? "no mistakes" : count(mistakes, "mistake");

export const ORIGINS = {
  hand: "Set by hand.",
  "zero-one": "Fitted for the fewest mistakes.",
  "max-margin": "Fitted for the widest margin.",
  logistic: "They overlap: logistic regression.",
};
