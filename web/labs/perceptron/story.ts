// The run, told in words.

import { describeLine, SIGNS, tuple } from "../../classifiers/words.tsx";
import { formatNumber } from "../../plot/format.ts";
import { count } from "../../words.ts";
import type { Moment, Run } from "./run.ts";

/** What is seen, and what follows from it. */
export function tellMoment({ points, hasBias }: Run, moment: Moment): [string, string] {
  const { seen, example, before, after, mistakes } = moment;
  if (seen === 0)
    return [
      "At the start w = 0, so every score is 0.",
      "That counts as a mistake, whatever comes first.",
    ];
  if (!example) {
    const line = hasBias ? describeLine(after) : `w = ${tuple(after.weights)}`;
    return [
      "A whole pass without a mistake.",
      `It stops after ${count(mistakes, "mistake")}, at ${line}.`,
    ];
  }
  const [x, y, label] = points[example.index];
  const facts = `Pass ${Math.ceil(seen / points.length)}: x = ${tuple([x, y])} has y = ${SIGNS[label]} and scores ${formatNumber(example.score)}.`;
  if (!example.updated) return [facts, "Right, so nothing changes."];
  const sum = `w = ${tuple(before.weights)} ${label ? "+" : "−"} x = ${tuple(after.weights)}`;
  return [facts, `Wrong, so ${sum}${hasBias ? ` and b = ${formatNumber(after.bias)}` : ""}.`];
}

/** Why the run does not end, if it does not. */
export function tellEnding({ finishes, bound, cycle, hasBias, times }: Run): string | undefined {
  if (finishes) return undefined;
  if (bound.limit !== undefined)
    return `The margin is so thin that only the first ${count(times.length, "mistake")} are shown. The bound says that it will stop.`;
  const cause = `No line ${hasBias ? "" : "through the origin "}separates these classes, so every pass has a mistake.`;
  return cycle
    ? `${cause} Pass ${cycle.start + cycle.length + 1} starts with the w of pass ${cycle.start + 1}, so it cycles for ever.`
    : `${cause} There is no γ, and w goes round for ever.`;
}
