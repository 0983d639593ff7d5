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

/** How to read values that can be read two ways, where nothing else in the file settles it. */
export interface Conventions {
  /** The decimal mark, for values such as 1,234. */
  decimal?: "point" | "comma";
  /** For dates such as 01/02/2024. */
  dateOrder?: "day-first" | "month-first";
}

export interface Table {
  /** Equally long, with distinct names. */
  columns: Column[];
  /** What the reader skipped, assumed or found odd, a sentence each. */
  notes: string[];
  /** The conventions that some values depended on. Pass others to read those values otherwise. */
  assumed: Conventions;
  /** The delimiter, if the file is so regular that any CSV reader would get these same columns. */
  plainDelimiter?: string;
  /** For a workbook: the sheet that was read, and all that it has. */
  sheet?: string;
  sheets?: string[];
}

export interface ReadOptions extends Conventions {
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
