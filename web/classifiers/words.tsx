// What the classification labs say about their classes and lines.
import type { Line } from "../engine/types.ts";
import { ClassMark } from "../plot/ClassMark.tsx";
import { formatNumber } from "../plot/format.ts";
import { NO_POINTS } from "../points/draw.ts";
import type { Points } from "../points/use-points.ts";

/** Why nothing can be fitted, where there are fewer than two classes. */
export function tooFewClasses({ shown, classNames, editable }: Points): string {
  if (shown.length === 0) return editable ? NO_POINTS : "There are no points.";
  const fact = `Every point is of class ${classNames[shown[0][2]]}, so there is nothing to tell apart.`;
  return editable ? `${fact} Pick another class and add some.` : fact;
}

/** What is only rounding error beside the largest of the values becomes the 0 that it stands for. */
export function tidied(values: readonly number[]): number[] {
  const noise = 1e-9 * Math.max(...values.map(Math.abs));
  return values.map((value) => (Math.abs(value) <= noise ? 0 : value));
}

export const tuple = (values: readonly number[]): string =>
  `(${tidied(values)
    .map((value) => formatNumber(value))
    .join(", ")})`;

export const describeLine = ({ weights, bias }: Line): string =>
  `w = ${tuple(weights)}, b = ${formatNumber(tidied([bias, ...weights])[0])}`;

export const SIGN_RULE = "predict the sign of f(x) = w·x + b";

export const SIGNS = ["−1", "+1"];

/** Which of two classes is −1, and which +1. */
export function ClassKey({ of }: { of: Points }) {
  return (
    <span class="class-key">
      {SIGNS.map((sign, i) => (
        <span key={sign}>
          <ClassMark index={i} /> {of.classNames[i]}: y = {sign}
        </span>
      ))}
    </span>
  );
}
