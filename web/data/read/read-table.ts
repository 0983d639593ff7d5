import type { Column, ReadOptions, Table } from "../table.ts";
import { counted, quote, whole } from "../words.ts";
import { scanBody } from "./body.ts";
import { Cells } from "./cells.ts";
import { fileConventions } from "./conventions.ts";
import { distinctNames, usedLength, writtenNames } from "./frame.ts";
import { type Grid, sampleRows } from "./grid.ts";
import { cleanLabel, toCategory } from "./labels.ts";
import { findLayout, type Layout } from "./layout.ts";
import { MAX_CELLS, requireFileSize, requireShape } from "./limits.ts";
import { Form } from "./numbers.ts";
import { requireOptions } from "./options.ts";
import { type Context, endsInTotal, toNumbers } from "./quantities.ts";
import { type Quantity, survey } from "./survey.ts";
import { textGrid } from "./text.ts";
import { isZip, workbookGrid } from "./workbook.ts";

const MOST_NOTES = 40;
const CELLS_PER_REPORT = 100_000;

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
function isPlain({ cells, quantity }: Draft, { values }: Column): boolean {
  const { padded, counts, entries } = cells;
  if (padded || counts[Form.Comma] + counts[Form.CommaOrGroup] > 0) return false;
  return entries.every(
    ({ text, first }) =>
      text === "NA" ||
      (!quantity && values[first] === text && text === cleanLabel(text) && !/["\\\n]/.test(text)),
  );
}

function toTable(grid: Grid, options: ReadOptions): Table {
  const sample = sampleRows(grid);
  if (sample.length === 0) throw new Error(`The ${grid.delimiter ? "file" : "sheet"} is empty.`);
  const layout = findLayout(sample);
  if (layout.body.length === 0)
    throw new Error("The table has a row of names but no rows of data.");
  const notes: string[] = [];
  const written = structuredClone(writtenNames(layout, grid, notes));
  const width = written.length;
  requireShape(grid.leastRows - layout.firstRow, usedLength(written) || width);
  requireShape(0, width);

  const body = gather(grid, layout, width, [...written.keys()], false, options.onProgress);
  const rows = body.rowNumbers.length;
  if (rows === 0) throw new Error("The table has a row of names but no rows of data.");
  notes.push(...body.notes);
  const regular = notes.length === 0 && layout.header?.number === 1;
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

  // Labels such as 007 and 1.50 were kept only as numbers, so their columns are read again.
  const mixed = drafts.filter(({ cells, quantity }) => !quantity && cells.bareNumbers > 0);
  if (mixed.length > 0) {
    const { columns } = gather(
      grid,
      layout,
      width,
      mixed.map(({ index }) => index),
      true,
    );
    mixed.forEach((draft, k) => {
      if (!kinds.has(draft.name) && 2 * draft.cells.bareNumbers >= rows) {
        notes.push(
          `${quote(draft.name)} has text such as ${quote(draft.cells.entries[0].text)} among its numbers, so it was read as a category.`,
        );
      }
      draft.cells = columns[k];
    });
  }

  const { delimiter } = grid;
  const conventions = fileConventions(drafts, delimiter, options);
  const context: Context = {
    conventions,
    delimiter,
    rowNumbers: body.rowNumbers,
    assumed: {},
    notes,
  };
  const columns = drafts.map(({ name, cells, quantity }) =>
    quantity ? toNumbers(name, cells, quantity, context) : toCategory(name, cells, notes),
  );
  const last = columns
    .filter((column) => column.kind === "number")
    .filter(({ values }) => !Number.isNaN(values[rows - 1]));
  if (last.length > 0 && last.every(endsInTotal)) {
    notes.push(
      `Row ${whole(body.rowNumbers[rows - 1])} is the sum of the rows above it. If it is a total, delete it.`,
    );
  }
  if (notes.length > MOST_NOTES)
    notes.splice(MOST_NOTES, Infinity, `And ${counted(notes.length - MOST_NOTES, "more note")}.`);

  const table: Table = { columns, notes, assumed: context.assumed };
  const plain =
    regular &&
    delimiter &&
    delimiter !== " " &&
    kept.length === width &&
    conventions.decimal === "point" &&
    body.rowNumbers[rows - 1] === rows + 1 &&
    drafts.every((draft, k) => isPlain(draft, columns[k]));
  return plain ? { ...table, plainDelimiter: delimiter } : table;
}

/** Reads CSV, TSV, space-aligned text or an .xlsx workbook. */
export async function readTable(bytes: Uint8Array, options: ReadOptions = {}): Promise<Table> {
  if (!ArrayBuffer.isView(bytes))
    throw new Error("readTable takes the bytes of a file, as a Uint8Array.");
  requireOptions(options);
  requireFileSize(bytes.length);
  if (!isZip(bytes)) return toTable(textGrid(bytes), options);
  const { sheet, sheets, ...grid } = await workbookGrid(bytes, options.sheet);
  const table = toTable(grid, options);
  if (sheets.length > 1)
    table.notes.unshift(`Read the sheet ${quote(sheet)}, one of ${sheets.length}.`);
  return { ...table, sheet, sheets };
}
