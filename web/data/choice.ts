import type { TableSource } from "./source.ts";
import type { ColumnSummary, TableSummary } from "./summary.ts";

/** Which column to predict, and from which. What is left out takes its default. */
export interface Choice {
  target?: string;
  features?: string[];
}

/** A table, and what to use of it. */
export interface Selection extends Choice {
  table: TableSource;
}

const OUTCOME_NAME = /^(target|label|class|outcome|response)$/i;
const FLAG = /^(t|f|true|false|train|test)$/i;
const CALENDAR_NAME = /^(year|quarter|month|week|day|date)$/i;
/** Beyond this, a category is more likely a place or a product than a class. */
const LIKELY_CLASSES = 12;

/** It says when a row was recorded, which is seldom what anyone wants to predict. */
export const tellsWhen = ({ name, time }: ColumnSummary): boolean =>
  Boolean(time) || CALENDAR_NAME.test(name);

function defaultTarget({ columns }: TableSummary): string {
  const suitable = columns.filter((column) => !column.unsuitable);
  const named = (pattern: RegExp) => suitable.find(({ name }) => pattern.test(name));
  const isOutcome = ({ labels, distinct }: ColumnSummary) =>
    !labels || (distinct <= LIKELY_CLASSES && !labels.every((label) => FLAG.test(label)));
  const target =
    named(OUTCOME_NAME) ??
    (named(/^z$/i) ? undefined : named(/^y$/i)) ??
    suitable.findLast((column) => isOutcome(column) && !tellsWhen(column)) ??
    suitable.at(-1) ??
    columns.findLast(({ kind }) => kind === "number") ??
    columns[columns.length - 1];
  return target.name;
}

function defaultFeatures({ columns }: TableSummary, target: string): string[] {
  const others = columns.filter(({ name }) => name !== target);
  const suitable = others.filter((column) => !column.unsuitable);
  const varying = others.filter(({ kind, distinct }) => kind === "number" && distinct > 1);
  return (suitable.length > 0 ? suitable : varying).map(({ name }) => name);
}

export function resolveChoice(summary: TableSummary, choice: Choice = {}): Required<Choice> {
  const target = choice.target ?? defaultTarget(summary);
  const features = choice.features ?? defaultFeatures(summary, target);
  return { target, features: features.filter((name) => name !== target) };
}

/** The choice after picking another target: the old one becomes a feature, if it suits. */
export function retarget(
  { columns }: TableSummary,
  old: Required<Choice>,
  target: string,
): Required<Choice> {
  const used = new Set(old.features);
  const features = columns.filter(
    ({ name, unsuitable }) =>
      name !== target && (used.has(name) || (name === old.target && !unsuitable)),
  );
  return { target, features: features.map(({ name }) => name) };
}
