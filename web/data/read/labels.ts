import { listed, quote } from "../../words.ts";
import type { CategoryColumn } from "../table.ts";
import { NO_VALUE } from "./cell-type.ts";
import type { Cells } from "./cells.ts";
import { Form } from "./numbers.ts";

/** One spelling for accents and spaces that look the same. */
export const cleanLabel = (text: string): string =>
  text.normalize().replace(/[\u00a0\u202f]/g, " ");

/** Groups of labels that differ only in case, accents, spacing or a final full stop. */
function lookalikes(labels: Set<string>): string[][] {
  const groups = new Map<string, string[]>();
  for (const label of labels) {
    const key = label
      .toLowerCase()
      .normalize("NFKD")
      .replace(/\s|[\u0300-\u036f]|\.$/g, "");
    const group = groups.get(key);
    if (group) group.push(label);
    else groups.set(key, [label]);
  }
  return [...groups.values()].filter((group) => group.length > 1);
}

/** Beyond this many labels a column is free text, and no dummies will be made of it. */
const MOST_COMPARED = 10_000;

/** Makes a category of cells that hold no bare numbers. */
export function toCategory(name: string, cells: Cells, notes: string[]): CategoryColumn {
  // A slice of the file's text would keep all of that text in memory; a clone does not.
  const labels = structuredClone(
    cells.entries.map(({ text }) => (NO_VALUE.test(text) ? null : cleanLabel(text))),
  );
  const alike =
    labels.length > MOST_COMPARED
      ? []
      : lookalikes(new Set(labels.filter((label) => label !== null)));
  if (alike.length > 0) {
    const groups = alike.map((group) => group.slice(0, 4).map(quote).join(" / "));
    notes.push(
      `In ${quote(name)}, labels that differ only in case, spacing or accents count as different: ${listed(groups, groups.length, 3)}.`,
    );
  }
  const values = Array.from({ length: cells.length }, (_, i) =>
    cells.forms[i] === Form.Text ? labels[cells.values[i]] : null,
  );
  return { name, kind: "category", values };
}
