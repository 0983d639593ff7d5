export type ColumnKind = "number" | "category";

export interface NumberColumn {
  name: string;
  kind: "number";
  /** NaN where missing. */
  values: Float64Array;
  /** Set where the file held dates, which count days from 1970, or times of day, in hours. */
  time?: "days" | "hours";
}

export interface CategoryColumn {
  name: string;
  kind: "category";
  /** Null where missing. */
  values: (string | null)[];
}

export type Column = NumberColumn | CategoryColumn;

export interface Table {
  /** Equally long, with distinct names. */
  columns: Column[];
  /** What the reader skipped, assumed or found odd, a sentence each. */
  notes: string[];
  /** For a workbook: the sheet that was read, and all that it has. */
  sheet?: string;
  sheets?: string[];
}

export interface ReadOptions {
  /** The sheet of a workbook; by default the first that holds a table. */
  sheet?: string;
  /** Overrules the kind of the named columns. */
  kinds?: Record<string, ColumnKind>;
  /** Called now and then with the fraction read, from 0 to 1. */
  onProgress?: (fraction: number) => void;
}

export const rowCount = (table: Table): number => table.columns[0]?.values.length ?? 0;

export function isMissing(value: number | string | null): boolean {
  return value === null || Number.isNaN(value);
}

export function columnNamed(table: Table, name: string): Column {
  const column = table.columns.find((candidate) => candidate.name === name);
  if (!column) throw new Error(`The table has no column named “${name}”.`);
  return column;
}
