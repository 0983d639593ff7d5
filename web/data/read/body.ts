// Walks the rows of data, and sets aside those that are something else.
import { count, listed, quote, whole } from "../../words.ts";
import { cellType } from "./cell-type.ts";
import { usedLength } from "./frame.ts";
import { type Cell, type Grid, isFilled, isSpacer, type Row, textOf } from "./grid.ts";
import type { Layout } from "./layout.ts";

/** How many rows at the end may be totals and footnotes. */
const FOOT = 12;
/** With more than this share of rows the wrong length, it is the reading that is wrong. */
const TOLERATED_RAGGED = 0.1;
const TOTAL =
  /^((grand|sub)[ -]?)?(totals?|sum|summe|gesamt|totaal|totale|mean|average|median|sd|std)\s*(\(.*\))?:?$/i;
const FOOTNOTE = /^[#*†(©]|^(sources?|notes?)\b|\s.+\s/i;

/** Counts rows of one sort, and remembers the first few. */
class RowList {
  count = 0;
  readonly first: Row[] = [];

  add(row: Row): void {
    if (this.count++ < 3) this.first.push(row);
  }

  /** As in: row 1 (“Trial 4”) and row 2 (“kg, cm”). */
  toString(): string {
    const shown = this.first.map(
      ({ cells, number }) =>
        `row ${whole(number)} (${quote(cells.map(textOf).filter(isFilled).join(", "))})`,
    );
    return listed(shown, this.count);
  }
}

const isLone = (cells: Cell[]) => usedLength(cells) === 1 && cellType(cells[0]) === "text";
const firstText = ({ cells }: Row) => textOf(cells.find(isFilled));

function isFooter(row: Row, above: Row, width: number, { body }: Layout): boolean {
  const label = firstText(row);
  if (TOTAL.test(label)) {
    // Unless it is a label like any other.
    return !body.some((other) => other.number < row.number && firstText(other) === label);
  }
  const standsApart = row.cells.length === 1 || row.number > above.number + 1;
  return width > 1 && isLone(row.cells) && (standsApart || FOOTNOTE.test(label));
}

function raggedMessage(ragged: RowList, width: number, { delimiter }: Grid): string {
  const { cells, number } = ragged.first[0];
  const advice =
    delimiter === " "
      ? "Write NA for a missing value, or save the table as CSV."
      : `A value with a ${quote(delimiter ?? "")} in it, such as a decimal mark, must be in quotation marks.`;
  const others = ragged.count > 1 ? ` (${count(ragged.count - 1, "more row")} likewise)` : "";
  return `Row ${whole(number)} has ${count(usedLength(cells), "value")} for ${count(width, "column")}${others}. ${advice}`;
}

/** Hands each row of data to `take`, and returns notes on the others. */
export function scanBody(
  grid: Grid,
  layout: Layout,
  width: number,
  take: (row: Row) => void,
): string[] {
  const [skipped, ragged, short] = [new RowList(), new RowList(), new RowList()];
  for (const row of layout.skipped) skipped.add(row);
  const header = layout.header?.cells;
  const repeatsHeader = (cells: Cell[]) => header?.every((name, j) => name === cells[j]);
  const isComment = (cells: Cell[]) =>
    width > 1 && textOf(cells[0]).startsWith("#") && isLone(cells);
  let taken = 0;

  function sort(row: Row): void {
    const { cells } = row;
    // Blanks leave no trace of which value is missing.
    const lacking = cells.length < width;
    if (repeatsHeader(cells) || isComment(cells)) skipped.add(row);
    else if (lacking ? grid.delimiter === " " : cells.length > width && usedLength(cells) > width)
      ragged.add(row);
    else {
      if (lacking && header && cells.length < usedLength(header)) short.add(row);
      taken++;
      take(row);
    }
  }

  const tail: Row[] = [];
  grid.scan((row) => {
    if (row.number < layout.firstRow || isSpacer(row.cells)) return;
    if (tail.push(row) > FOOT) sort(tail.shift() as Row);
  });
  let end = tail.length;
  while (end > 1 && isFooter(tail[end - 1], tail[end - 2], width, layout)) end--;
  for (const row of tail.slice(0, end)) sort(row);
  for (const row of tail.slice(end)) skipped.add(row);

  if (ragged.count > TOLERATED_RAGGED * taken) throw new Error(raggedMessage(ragged, width, grid));
  const notes = [];
  if (skipped.count > 0) notes.push(`Skipped as not data: ${skipped}.`);
  if (ragged.count > 0)
    notes.push(`Skipped ${count(ragged.count, "row")}. ${raggedMessage(ragged, width, grid)}`);
  if (short.count > 0)
    notes.push(`The last values count as missing in rows that end early: ${short}.`);
  return notes;
}
