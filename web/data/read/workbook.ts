import { unzipSync, zipSync } from "fflate";
import readXlsxFile, { type Sheet } from "read-excel-file/universal";
import { listed, quote } from "../../words.ts";
import type { Cell, Grid } from "./grid.ts";
import { requireShape, requireUnpackedSize } from "./limits.ts";

const isXml = (name: string) => /\.(xml|rels)$/.test(name);
const ADDRESS = /<(?:\w+:)?(?:c|row)\s[^<>]*?\br=["']([A-Z]*)(\d+)["'][^<>]*>/g;

/** The sheet reader fills the rectangle from A1 to the furthest value, however empty it is. */
function requireSheetShapes(parts: Uint8Array[]): void {
  let earlierCells = 0;
  for (const part of parts) {
    let [rows, lastColumn] = [0, ""];
    for (const [tag, letters, row] of new TextDecoder().decode(part).matchAll(ADDRESS)) {
      if (letters === "") requireShape(Number(row), 1);
      if (letters === "" || tag.endsWith("/>")) continue;
      rows = Math.max(rows, Number(row));
      if ((letters.length - lastColumn.length || +(letters > lastColumn)) > 0) lastColumn = letters;
    }
    const columns = [...lastColumn].reduce(
      (sum, letter) => 26 * sum + letter.charCodeAt(0) - 64,
      0,
    );
    if (columns > 0) requireShape(rows + Math.floor(earlierCells / columns), columns);
    earlierCells += rows * columns;
  }
}

function unreadable(): never {
  throw new Error(
    "This file is not an .xlsx workbook, or it is damaged. Open it in a spreadsheet, and save it as .xlsx or as “CSV UTF-8”.",
  );
}

function unzip(bytes: Uint8Array, wanted: (name: string, size: number) => boolean) {
  try {
    return unzipSync(bytes, { filter: ({ name, originalSize }) => wanted(name, originalSize) });
  } catch {
    return unreadable();
  }
}

/**
 * Checks the limits, and packs the parts again without compression: the sheet reader would start
 * workers of its own to inflate them, which neither Node nor every frame allows.
 */
function checkedArchive(bytes: Uint8Array): Uint8Array<ArrayBuffer> {
  let unpacked = 0;
  unzip(bytes, (name, size) => {
    if (isXml(name)) unpacked += size;
    return false;
  });
  requireUnpackedSize(unpacked);
  const parts = unzip(bytes, isXml);
  requireSheetShapes(
    Object.keys(parts)
      .filter((name) => !name.endsWith("calcChain.xml"))
      .map((name) => parts[name]),
  );
  return zipSync(parts, { level: 0 });
}

function toCell(value: unknown): Cell {
  if (typeof value === "number") return Number.isFinite(value) ? value : String(value);
  if (typeof value === "boolean") return value ? "TRUE" : "FALSE";
  if (!(value instanceof Date)) return String(value ?? "");
  // Stored times are fractions of a day, a hair off the second that was typed.
  const stamp = new Date(Math.round(value.getTime() / 1000) * 1000).toJSON() ?? "#DATE!";
  // A time of day comes as a time on the calendar's day zero.
  return /^(1899-12-3|1904-01-01)/.test(stamp)
    ? stamp.slice(11, 19)
    : stamp.replace(/(T00:00:00)?\.000Z$/, "");
}

/** The first sheet that is more than a cover or a page of remarks. */
function mainSheet(sheets: Sheet[]): Sheet {
  const sizes = sheets.map(({ data }) => {
    const rows = data.filter((row) => row.filter((value) => value !== null).length > 1);
    return (
      rows.length * (rows.some((row) => row.some((value) => typeof value === "number")) ? 10 : 1)
    );
  });
  const largest = Math.max(...sizes);
  return sheets[sizes.findIndex((size) => size * 4 >= largest)];
}

export async function workbookGrid(
  bytes: Uint8Array,
  wanted?: string,
): Promise<Grid & { sheet: string; sheets: string[] }> {
  const all = await readXlsxFile(checkedArchive(bytes).buffer).catch(unreadable);
  if (all.length === 0) unreadable();
  const sheets = all.map(({ sheet }) => sheet);
  if (wanted !== undefined && !sheets.includes(wanted)) {
    throw new Error(
      `The workbook has no sheet named ${quote(wanted)}; it has ${listed(sheets.map(quote))}.`,
    );
  }
  const { sheet, data } = all.find(({ sheet }) => sheet === wanted) ?? mainSheet(all);
  return {
    sheet,
    sheets,
    height: data.length,
    leastRows: 0,
    scan(visit) {
      data.every((row, i) => visit({ cells: row.map(toCell), number: i + 1 }) !== false);
    },
  };
}
