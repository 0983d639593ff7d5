import Papa from "papaparse";

export type CsvRow = readonly (string | number | null)[];

/** Text that a spreadsheet would run as a formula. A bare number is harmless. */
const FORMULA = /^(?![-+]?[\d.,]+$)(?:\s*[-+=@－＋＝＠]|[\t\r])/;
const ROWS_AT_A_TIME = 2000;

/** Text as it stands in an exported file, where an apostrophe keeps a spreadsheet from running it. */
export const asWritten = (text: string): string => (FORMULA.test(text) ? `'${text}` : text);

function toText(rows: CsvRow[]): string {
  const cells = rows.map((row) => row.map((cell) => (Number.isNaN(cell) ? null : cell)));
  // In many countries a spreadsheet starts a new cell at an unquoted semicolon.
  const quotes = (cell: unknown) => typeof cell === "string" && /[;\t]/.test(cell);
  return `${Papa.unparse(cells, { escapeFormulae: FORMULA, quotes })}\r\n`;
}

/** A CSV file of `count` rows under a header. Its byte-order mark tells Excel that it is UTF-8. */
export function toCsv(header: CsvRow, count: number, rowAt: (index: number) => CsvRow): Blob {
  const parts = ["\uFEFF", toText([header])];
  for (let start = 0; start < count; start += ROWS_AT_A_TIME) {
    const length = Math.min(ROWS_AT_A_TIME, count - start);
    parts.push(toText(Array.from({ length }, (_, k) => rowAt(start + k))));
  }
  return new Blob(parts, { type: "text/csv" });
}
