import { count, quote, whole } from "../../words.ts";
import type { Column, ReadOptions, Table } from "../table.ts";
import { scanBody } from "./body.ts";
import { Cells } from "./cells.ts";
import { fileConventions } from "./conventions.ts";
import { distinctNames, usedLength, writtenNames } from "./frame.ts";
import { type Grid, type Row, sampleRows } from "./grid.ts";
import { toCategory } from "./labels.ts";
import { findLayout, type Layout } from "./layout.ts";
import { MAX_CELLS, requireFileSize, requireShape } from "./limits.ts";
import { Form } from "./numbers.ts";
import { requireOptions } from "./options.ts";
import { type Context, endsInTotals, toNumbers } from "./quantities.ts";
import { type Quantity, survey } from "./survey.ts";
import { textGrid } from "./text.ts";

const NO_ROWS = "The table has a row of names but no rows of data.";
const MOST_NOTES = 40;
const NEEDS_CARE = /["\\\n]/;
const CELLS_PER_REPORT = 100_000;

const isZip = (bytes: Uint8Array): boolean =>
  [0x50, 0x4b, 3, 4].every((byte, i) => bytes[i] === byte);

interface Draft {
  name: string;
  /** Where the column is in the file. */
  index: number;
  cells: Cells;
  quantity?: Quantity;
}

/** One pass over the file: the cells of the columns at `indices`. */
function gather(
  grid: Grid,
  layout: Layout,
  width: number,
  indices: number[],
  verbatim: boolean,
  onProgress?: ReadOptions["onProgress"],
) {
  const capacity = Math.min(grid.height, Math.floor(MAX_CELLS / width));
  const columns = indices.map(() => new Cells(capacity, verbatim));
  const rowNumbers = new Uint32Array(capacity);
  const stride = Math.ceil(CELLS_PER_REPORT / width);
  let rows = 0;
  const notes = scanBody(grid, layout, width, ({ cells, number }) => {
    requireShape(rows + 1, width);
    rowNumbers[rows++] = number;
    for (let k = 0; k < indices.length; k++) columns[k].add(cells[indices[k]]);
    if (rows % stride === 0) onProgress?.(number / grid.height);
  });
  return { columns, rowNumbers: rowNumbers.subarray(0, rows), notes };
}

/** Whether pandas and R would read these cells as they were read here, with no help. */
function isPlain(
  { name, index, cells, quantity }: Draft,
  { values }: Column,
  header?: Row,
): boolean {
  if (name !== header?.cells[index] || NEEDS_CARE.test(name) || name === "NA") return false;
  const { padded, counts, entries } = cells;
  if (padded || counts[Form.Comma] + counts[Form.CommaOrGroup] > 0) return false;
  return entries.every(
    ({ text, first }) =>
      text === "NA" || (!quantity && values[first] === text && !NEEDS_CARE.test(text)),
  );
}

/** Reads every column's cells, and decides its kind. */
function draftColumns(grid: Grid, layout: Layout, options: ReadOptions, notes: string[]) {
  const written = structuredClone(writtenNames(layout, grid, notes));
  const width = written.length;
  requireShape(0, width);
  requireShape(grid.leastRows - layout.firstRow, usedLength(written) || width);
  const body = gather(grid, layout, width, [...written.keys()], false, options.onProgress);
  const rows = body.rowNumbers.length;
  if (rows === 0) throw new Error(NO_ROWS);
  notes.push(...body.notes);

  const kept = [...written.keys()].filter(
    (j) => written[j] !== "" || body.columns[j].counts[Form.Blank] < rows,
  );
  const kinds = new Map(Object.entries(options.kinds ?? {}));
  const drafts = distinctNames(
    kept.map((j) => written[j]),
    notes,
  ).map((name, k): Draft => {
    const cells = body.columns[kept[k]];
    return { name, index: kept[k], cells, quantity: survey(cells, kinds.get(name)) };
  });
  const complete =
    notes.length === 0 && kept.length === width && body.rowNumbers[rows - 1] === rows + 1;

  // Labels such as 007 and 1.50 were kept only as numbers, so their columns are read again.
  const mixed = drafts.filter(({ cells, quantity }) => !quantity && cells.bareNumbers > 0);
  const indices = mixed.map(({ index }) => index);
  const labels = mixed.length > 0 ? gather(grid, layout, width, indices, true).columns : [];
  mixed.forEach((draft, k) => {
    const { name, cells } = draft;
    if (!kinds.has(name) && 2 * cells.bareNumbers >= rows) {
      notes.push(
        `${quote(name)} has text such as ${quote(cells.entries[0].text)} among its numbers, so it was read as a category.`,
      );
    }
    draft.cells = labels[k];
  });
  return { drafts, rowNumbers: body.rowNumbers, complete };
}

function toTable(grid: Grid, options: ReadOptions): Table {
  const sample = sampleRows(grid);
  if (sample.length === 0) throw new Error(`The ${grid.delimiter ? "file" : "sheet"} is empty.`);
  const layout = findLayout(sample);
  if (layout.body.length === 0) throw new Error(NO_ROWS);
  const notes: string[] = [];
  const { drafts, rowNumbers, complete } = draftColumns(grid, layout, options, notes);

  const { delimiter = " " } = grid;
  const conventions = fileConventions(drafts, delimiter, options);
  const context: Context = { conventions, delimiter, rowNumbers, assumed: {}, notes, remarks: [] };
  const columns = drafts.map(({ name, cells, quantity }) =>
    quantity ? toNumbers(name, cells, quantity, context) : toCategory(name, cells, notes),
  );
  if (endsInTotals(columns)) {
    notes.push(
      `Row ${whole(rowNumbers[rowNumbers.length - 1])} is the sum of the rows above it. If it is a total, delete it.`,
    );
  }
  notes.push(...context.remarks);
  if (notes.length > MOST_NOTES)
    notes.splice(MOST_NOTES, Infinity, `And ${count(notes.length - MOST_NOTES, "more note")}.`);

  const plain =
    complete &&
    delimiter !== " " &&
    conventions.decimal === "point" &&
    drafts.every((draft, k) => isPlain(draft, columns[k], layout.header));
  return { columns, notes, assumed: context.assumed, ...(plain && { plainDelimiter: delimiter }) };
}

/** Reads CSV, TSV, space-aligned text or an .xlsx workbook. */
export async function readTable(bytes: Uint8Array, options: ReadOptions = {}): Promise<Table> {
  if (!ArrayBuffer.isView(bytes))
    throw new Error("readTable takes the bytes of a file, as a Uint8Array.");
  requireOptions(options);
  requireFileSize(bytes.length);
  if (!isZip(bytes)) return toTable(textGrid(bytes), options);
  // In the same bundle, but set up only now: the unzipper builds its tables when it is imported.
  const { workbookGrid } = await import("./workbook.ts");
  const { sheet, sheets, ...grid } = await workbookGrid(bytes, options.sheet);
  const table = toTable(grid, options);
  if (sheets.length > 1)
    table.notes.unshift(`Read the sheet ${quote(sheet)}, one of ${sheets.length}.`);
  return { ...table, sheet, sheets };
}
