// The engine knows classes by their place in sorted order. Labels are added and removed here.
import { describe, lengthOf, reject } from "./input.ts";
import type { Label, Targets } from "./options.ts";

const MAX_CLASSES = 100;

function isLabel(value: unknown): value is Label {
  return typeof value === "string" || typeof value === "boolean" || Number.isFinite(value);
}

/**
 * The different labels, sorted: numbers by value, strings by UTF-16 code unit, false first. Each
 * row's place among them is in `indices`.
 */
export function numberLabels(labels: Targets, name = "y") {
  const seen: Label[] = [];
  const indices = new Uint8Array(lengthOf(labels, name));
  for (let i = 0; i < indices.length; i++) {
    const label = labels[i];
    const known = placeOf(label, seen);
    indices[i] = known < 0 ? seen.length : known;
    if (known >= 0) continue;
    const place = `${name} in row ${i}`;
    if (!isLabel(label)) reject(place, "a class label: a string, number or boolean", label);
    if (i > 0 && typeof label !== typeof seen[0]) {
      reject(place, `a ${typeof seen[0]}, like the class label in row 0`, label);
    }
    if (seen.push(label === 0 ? 0 : label) > MAX_CLASSES) {
      throw new Error(`${name} has more than ${MAX_CLASSES} classes, which is the limit`);
    }
  }
  const classes = [...seen].sort((a, b) => (a < b ? -1 : 1));
  const ranks = seen.map((label) => classes.indexOf(label));
  for (let i = 0; i < indices.length; i++) indices[i] = ranks[indices[i]];
  return { classes, indices };
}

export const classesOf = (labels: Targets, name = "y"): Label[] =>
  numberLabels(labels, name).classes;

/** As `indexOf`, but with no branch on the label, which a processor would often guess wrong. */
function placeOf(label: Label, classes: readonly Label[]): number {
  let place = -1;
  for (let c = 0; c < classes.length; c++) place += (c + 1) & -Number(classes[c] === label);
  return place;
}

/** Checks the classes that a caller gives, and keeps their order. */
export function checkClasses(classes: Targets, name: string): Label[] {
  if (classesOf(classes, name).length < classes.length) {
    throw new Error(`${name} names a class twice`);
  }
  return Array.from(classes);
}

export function encode(labels: Targets, classes: readonly Label[], name = "y"): Uint8Array {
  const indices = new Uint8Array(lengthOf(labels, name));
  for (let i = 0; i < indices.length; i++) {
    const index = placeOf(labels[i], classes);
    if (index < 0) {
      const known = classes.map(describe).join(", ");
      reject(`${name} in row ${i}`, `one of the classes ${known}`, labels[i]);
    }
    indices[i] = index;
  }
  return indices;
}

/** Predictions from the engine's verdicts: labels if there are classes, or else the scores. */
export function decode(scores: Float64Array, winners: Int32Array, classes?: readonly Label[]) {
  const predictions = new Array<Label>(classes ? winners.length : scores.length);
  for (let i = 0; i < predictions.length; i++) {
    predictions[i] = classes ? classes[winners[i]] : scores[i];
  }
  return predictions;
}

/** Whether a loss compares classes. An unknown name is left for the engine to refuse. */
export function classifies(loss: unknown): boolean {
  return loss === "logistic" || loss === "hinge" || loss === "zero-one" || loss === "perceptron";
}
