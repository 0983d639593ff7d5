/** Only a workbook has numbers; in a text file every cell is text. Blank is "". */
export type Cell = string | number;

export interface Row {
  cells: Cell[];
  /** As a spreadsheet would show it: from 1, with empty rows counted. */
  number: number;
}

/** The cells of a file, before anything is known of titles, names or kinds. */
export interface Grid {
  /** What parts the cells of a text file; " " stands for any run of blanks. */
  delimiter?: string;
  /** No row's number is higher. */
  height: number;
  /** At least this many rows hold something. */
  leastRows: number;
  /** Hands over each row in turn, until `visit` returns false. */
  scan(visit: (row: Row) => unknown): void;
}

export const textOf = (cell: Cell | undefined): string => String(cell ?? "").trim();

export const isFilled = (cell: Cell | undefined): boolean => textOf(cell) !== "";

const RULE = /^[-=_:+\s]{3,}$|^[,;|]{2,}$|^```/;

/** Whether a row is blank, or only a line drawn across the table. */
export function isSpacer(cells: Cell[]): boolean {
  return cells.every((cell) => typeof cell === "string" && (!isFilled(cell) || RULE.test(cell)));
}

/** The first rows that hold something. */
export function sampleRows(grid: Pick<Grid, "scan">): Row[] {
  const rows: Row[] = [];
  let cells = 0;
  grid.scan((row) => {
    if (isSpacer(row.cells)) return true;
    rows.push(row);
    cells += row.cells.length;
    return rows.length < 200 && (rows.length < 10 || cells < 20_000);
  });
  return rows;
}

/** The commonest of some numbers; of equally common ones, the last to get there. */
export function commonest(numbers: number[]): number {
  const tally = new Map<number, number>();
  let best = 0;
  for (const number of numbers) {
    tally.set(number, (tally.get(number) ?? 0) + 1);
    if ((tally.get(number) ?? 0) >= (tally.get(best) ?? 0)) best = number;
  }
  return best;
}
