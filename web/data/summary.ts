import {
  type CategoryColumn,
  type Column,
  type ColumnKind,
  isMissing,
  type NumberColumn,
  rowCount,
  type Table,
} from "./table.ts";

/** A category with more labels than this is neither a target nor, by default, a feature. */
export const MANY_LABELS = 50;
const ROW_ID = "looks like a row id";
const BINS = 16;

export interface ColumnSummary {
  name: string;
  kind: ColumnKind;
  time?: NumberColumn["time"];
  missing: number;
  /** The number of different values; for numbers, counted no further than MANY_LABELS + 1. */
  distinct: number;
  /** A histogram of numbers, or the counts of the commonest labels. */
  counts: number[];
  range?: [number, number];
  /** The commonest labels, in the order of `counts`. */
  labels?: string[];
  /** Why the column is not used unless asked for. */
  unsuitable?: string;
}

/** All that the page needs of a table: small, however many rows it has. */
export interface TableSummary extends Omit<Table, "columns"> {
  rows: number;
  columns: ColumnSummary[];
}

type Spread = Pick<ColumnSummary, "missing" | "distinct" | "counts" | "range" | "labels" | "time">;

function spreadOfNumbers({ values, time }: NumberColumn): Spread {
  const seen = new Set<number>();
  let [missing, low, high] = [0, Infinity, -Infinity];
  for (let i = 0; i < values.length; i++) {
    const value = values[i];
    if (Number.isNaN(value)) missing++;
    else if (seen.size <= MANY_LABELS) seen.add(value);
    if (value < low) low = value;
    if (value > high) high = value;
  }
  if (seen.size === 0) return { missing, distinct: 0, counts: [] };
  const counts = new Array<number>(BINS).fill(0);
  for (let i = 0; i < values.length; i++) {
    if (Number.isNaN(values[i])) continue;
    counts[Math.min(BINS - 1, Math.floor(((values[i] - low) / (high - low)) * BINS) || 0)]++;
  }
  return { missing, distinct: seen.size, counts, range: [low, high], time };
}

function spreadOfLabels({ values }: CategoryColumn): Spread {
  const tally = new Map<string, number>();
  let missing = 0;
  for (const label of values) {
    if (label === null) missing++;
    else tally.set(label, (tally.get(label) ?? 0) + 1);
  }
  const commonest = [...tally].sort((a, b) => b[1] - a[1]).slice(0, BINS);
  return {
    missing,
    distinct: tally.size,
    counts: commonest.map(([, count]) => count),
    labels: commonest.map(([label]) => label),
  };
}

const ID_NAME =
  /^(#|no\.?|nr\.?|rows?|row ?names?|index|idx|obs|unnamed.*)$|(^|[\s_.-])id$|^id[\s_.-]/i;
const CAMEL_CASE_ID = /[a-z]I[dD]$/;
const SPLIT_NAME = /^(is[\s_.]?)?(train(ing)?|test|split|fold|subset|partition)([\s_.]?set)?$/i;

function looksLikeId(column: NumberColumn, { columns }: Table): boolean {
  const { name, values } = column;
  const first = column === columns[0] && columns.length > 2;
  const unnamed = first && name === "column 1" && columns[1].name !== "column 2";
  if (unnamed || ID_NAME.test(name) || CAMEL_CASE_ID.test(name))
    return values.every((value) => !(value % 1));
  // A first column that counts the rows.
  const start = values[0];
  return first && (start === 0 || start === 1) && values.every((value, i) => value === start + i);
}

function whyUnsuitable(
  table: Table,
  column: Column,
  { missing, distinct }: Spread,
): string | undefined {
  const present = column.values.length - missing;
  if (present === 0) return "empty";
  if (distinct === 1) return "constant";
  if (SPLIT_NAME.test(column.name) && distinct <= (column.kind === "number" ? 2 : 10)) {
    return "marks a split";
  }
  if (column.kind === "number") {
    return looksLikeId(column, table) ? ROW_ID : undefined;
  }
  if (distinct === present && present > 2) return ROW_ID;
  const sparse = distinct > 10 && distinct > present / 2;
  return distinct > MANY_LABELS || sparse ? "too many labels" : undefined;
}

/** Takes columns from the fullest on, and marks each that would leave under half of the rows. */
function markGappy(table: Table, columns: ColumnSummary[]): void {
  const gappy = [...columns.keys()].filter((j) => !columns[j].unsuitable && columns[j].missing > 0);
  let complete = Uint32Array.from(table.columns[0].values.keys());
  for (const j of gappy.sort((a, b) => columns[a].missing - columns[b].missing)) {
    const rest = complete.filter((i) => !isMissing(table.columns[j].values[i]));
    if (2 * rest.length >= rowCount(table)) complete = rest;
    else columns[j].unsuitable = "too many gaps";
  }
}

const summaries = new WeakMap<Table, TableSummary>();

export function summarise(table: Table): TableSummary {
  const known = summaries.get(table);
  if (known) return known;
  const columns = table.columns.map((column): ColumnSummary => {
    const spread = column.kind === "number" ? spreadOfNumbers(column) : spreadOfLabels(column);
    const unsuitable = whyUnsuitable(table, column, spread);
    return { name: column.name, kind: column.kind, ...spread, unsuitable };
  });
  markGappy(table, columns);
  const summary = { ...table, rows: rowCount(table), columns };
  summaries.set(table, summary);
  return summary;
}
