// Decides how many columns a table has, and names them.
import { listed, quote } from "../../words.ts";
import { cellType } from "./cell-type.ts";
import { type Cell, type Grid, isFilled, textOf } from "./grid.ts";
import { cleanLabel } from "./labels.ts";
import type { Layout } from "./layout.ts";

export const usedLength = (cells: Cell[]): number => cells.findLastIndex(isFilled) + 1;

/** R and pandas may print row labels in a first column that the header has no cell for. */
function omitsRowLabels({ header, body }: Layout): boolean {
  if (!header || body.length < 2) return false;
  if (body.some(({ cells }) => cells.length !== header.cells.length + 1)) return false;
  if (body.every(({ cells }) => !isFilled(cells.at(-1)))) return false;
  const labels = body.map(({ cells }) => textOf(cells[0]));
  const counting = labels.every((label, i) => Number(label) === Number(labels[0]) + i);
  const named = labels.every((label) => cellType(label) !== "number");
  return (counting && Number(labels[0]) <= 1) || (named && new Set(labels).size === labels.length);
}

/** A name for each column, as written: blank where the file gives none. */
export function writtenNames(layout: Layout, { delimiter }: Grid, notes: string[]): string[] {
  const { header, body } = layout;
  const names = header?.cells.map((cell) => cleanLabel(textOf(cell))) ?? [];
  if (delimiter === " " && names[0] === "#" && names.length > body[0].cells.length) names.shift();
  else if (names[0]?.startsWith("# ") && !names[0].startsWith("# of "))
    names[0] = names[0].slice(2);
  if (omitsRowLabels(layout)) {
    notes.push("The header is one name short, so the first column was taken as row labels.");
    return ["", ...names];
  }
  if (header) return names;
  notes.push("The first row holds data, not names, so the columns are numbered.");
  const lengths = body.map(({ cells }) => cells.length).sort((a, b) => a - b);
  return new Array(lengths[lengths.length >> 1]).fill("");
}

/** Numbers the blank names and the repeats, and leaves every other name as it is. */
export function distinctNames(written: string[], notes: string[]): string[] {
  const taken = new Set(written);
  const copies = new Map<string, number>();
  const renamed: string[] = [];
  const names = written.map((name, j) => {
    if (name !== "" && !copies.has(name)) {
      copies.set(name, 1);
      return name;
    }
    const stem = name || `column ${j + 1}`;
    let unique = stem;
    while (taken.has(unique)) {
      copies.set(stem, (copies.get(stem) ?? 1) + 1);
      unique = `${stem} (${copies.get(stem)})`;
    }
    taken.add(unique);
    if (name !== "") renamed.push(quote(unique));
    return unique;
  });
  if (renamed.length > 0) notes.push(`Repeated column names were numbered: ${listed(renamed)}.`);
  return names;
}
