import { count, listed, quote, whole } from "../words.ts";
import { type Choice, resolveChoice } from "./choice.ts";
import { MANY_LABELS, summarise } from "./summary.ts";
import { type Column, columnNamed, isMissing, rowCount, type Table } from "./table.ts";

const MAX_TERMS = 20_000;
const MAX_CELLS = 25_000_000;

/** A column of X: a number column of the table, or the 0/1 dummy for one label of a category. */
export interface Term {
  column: string;
  label?: string;
}

interface LeftOut {
  count: number;
  /** The columns with gaps, worst first. One row may miss several. */
  causes: { column: string; missing: number }[];
}

export interface Design extends Required<Choice> {
  X: { rows: number; cols: number; data: Float64Array };
  y: Float64Array | string[];
  /** The sorted labels of a class target. */
  classes?: string[];
  /** For each column of X. */
  names: string[];
  terms: Term[];
  /** For each category, the label that has no dummy: the one that the others are compared with. */
  baselines: Required<Term>[];
  /** For each row of X, its row in the table. */
  rows: Uint32Array;
  leftOut: LeftOut;
}

/** The rows that have a value in all of the columns. */
export function completeRows(columns: Column[], total: number) {
  const gaps = new Uint8Array(total);
  const causes: LeftOut["causes"] = [];
  for (const { name, values } of columns) {
    let missing = 0;
    for (let i = 0; i < total; i++) {
      if (!isMissing(values[i])) continue;
      gaps[i] = 1;
      missing++;
    }
    if (missing > 0) causes.push({ column: name, missing });
  }
  causes.sort((a, b) => b.missing - a.missing);
  const rows = Uint32Array.from(gaps.keys()).filter((i) => gaps[i] === 0);
  return { rows, leftOut: { count: total - rows.length, causes } };
}

function requireSize(rows: number, cols: number): void {
  if (cols > MAX_TERMS || rows * cols > MAX_CELLS) {
    throw new Error(
      `These features make ${count(cols, "column")} of ${count(rows, "row")}; the limits are ${whole(MAX_TERMS)} columns and ${whole(MAX_CELLS)} cells. Untick some, such as categories with many labels.`,
    );
  }
}

/** The given rows and terms of a table as a matrix, row by row. */
export function toMatrix(
  table: Pick<Table, "columns">,
  terms: Term[],
  rows: Uint32Array,
): Design["X"] {
  const cols = terms.length;
  requireSize(rows.length, cols);
  const data = new Float64Array(rows.length * cols);
  const byName = new Map(table.columns.map((column) => [column.name, column]));
  // A block of rows at a time, so that the part of the matrix being written stays in the cache.
  for (let start = 0; start < rows.length; start += 512) {
    const end = Math.min(rows.length, start + 512);
    terms.forEach((term, j) => {
      const { kind, values } = byName.get(term.column) as Column;
      if (kind === "number") for (let i = start; i < end; i++) data[i * cols + j] = values[rows[i]];
      else for (let i = start; i < end; i++) data[i * cols + j] = +(values[rows[i]] === term.label);
    });
  }
  return { rows: rows.length, cols, data };
}

const labelsAt = (values: (string | null)[], rows: Uint32Array) =>
  Array.from(rows, (i) => values[i] as string);
const sortedSet = (labels: string[]) => [...new Set(labels)].sort();

function toOutcome(target: Column, rows: Uint32Array): Pick<Design, "y" | "classes"> {
  if (target.kind === "number") return { y: Float64Array.from(rows, (i) => target.values[i]) };
  const y = labelsAt(target.values, rows);
  const classes = sortedSet(y);
  if (classes.length < 2 || classes.length > MANY_LABELS) {
    throw new Error(
      `The target ${quote(target.name)} has ${count(classes.length, "label")}, and a classifier takes from 2 to ${MANY_LABELS}. Pick another target.`,
    );
  }
  return { y, classes };
}

function toTerms(features: Column[], rows: Uint32Array): Pick<Design, "terms" | "baselines"> {
  const baselines: Design["baselines"] = [];
  const terms = features.flatMap(({ name: column, kind, values }): Term[] => {
    if (kind === "number") return [{ column }];
    const [baseline, ...others] = sortedSet(labelsAt(values, rows));
    baselines.push({ column, label: baseline });
    return others.map((label) => ({ column, label }));
  });
  return { terms, baselines };
}

/** All of a design but X itself. It refuses whatever `toDesign` does. */
export function planDesign(table: Table, choice: Choice = {}): Omit<Design, "X"> {
  if (table.columns.length < 2) {
    throw new Error(
      "The table has only one column. A model needs a target and at least one feature.",
    );
  }
  const { target, features } = resolveChoice(summarise(table), choice);
  const used = [target, ...features].map((name) => columnNamed(table, name));
  const { rows, leftOut } = completeRows(used, rowCount(table));
  if (rows.length < 2) {
    const gaps = leftOut.causes.map(
      ({ column, missing }) => `${quote(column)} (${whole(missing)})`,
    );
    const cause = gaps.length > 0 ? ` Values are missing in ${listed(gaps)}.` : "";
    throw new Error(
      `A model needs at least 2 complete rows, and the table has ${rows.length}.${cause}`,
    );
  }
  const { terms, baselines } = toTerms(used.slice(1), rows);
  if (terms.length === 0) {
    throw new Error(
      `There is nothing to predict ${quote(target)} from. Tick a feature that varies.`,
    );
  }
  requireSize(rows.length, terms.length);
  return {
    ...toOutcome(used[0], rows),
    names: terms.map(({ column, label }) => (label === undefined ? column : `${column}: ${label}`)),
    target,
    features,
    terms,
    baselines,
    rows,
    leftOut,
  };
}

/** Turns the chosen columns into X and y, without the rows that miss any of them. */
export function toDesign(table: Table, choice: Choice = {}): Design {
  const plan = planDesign(table, choice);
  return { ...plan, X: toMatrix(table, plan.terms, plan.rows) };
}
