import { whole } from "../../words.ts";

const MEGABYTE = 2 ** 20;
const MAX_FILE_BYTES = 250 * MEGABYTE;
/** Just under the longest string that a browser can hold. */
const MAX_UNPACKED_BYTES = 500 * MEGABYTE;
export const MAX_CELLS = 20_000_000;
export const MAX_ROWS = 10_000_000;
const MAX_COLUMNS = 20_000;
export const MAX_LINE_LENGTH = 2_000_000;

const megabytes = (bytes: number) => `${whole(Math.ceil(bytes / MEGABYTE))} MB`;

function refuse(fact: string, limit: string): never {
  throw new Error(`${fact}, and the limit is ${limit}. Save fewer rows or columns.`);
}

export function requireFileSize(bytes: number): void {
  if (bytes > MAX_FILE_BYTES) refuse(`The file is ${megabytes(bytes)}`, megabytes(MAX_FILE_BYTES));
}

export function requireUnpackedSize(bytes: number): void {
  if (bytes <= MAX_UNPACKED_BYTES) return;
  refuse(`The workbook unpacks to ${megabytes(bytes)}`, megabytes(MAX_UNPACKED_BYTES));
}

/** For a table that is known to have at least this many rows and columns. */
export function requireShape(rows: number, columns: number): void {
  if (columns > MAX_COLUMNS) refuse(`The table has ${whole(columns)} columns`, whole(MAX_COLUMNS));
  if (rows > MAX_ROWS) refuse(`The table has ${whole(rows)} rows or more`, whole(MAX_ROWS));
  if (rows * columns > MAX_CELLS) {
    refuse(`The table has ${whole(rows * columns)} cells or more`, whole(MAX_CELLS));
  }
}
