import type { Column, Table } from "../table.ts";

/**
 * What `readTable` makes of a built-in set. These have no quotes, units or dates to look for, and
 * warming up the code that looks would take a tenth of the page's start.
 */
export function readBuiltin(text: string): Table {
  const [names, ...rows] = text
    .trimEnd()
    .split(/\r?\n/)
    .map((line) => line.split(","));
  const columns = names.map((name, j): Column => {
    const cells = rows.map((row) => row[j] || null);
    return Number.isNaN(Number(cells.find(Boolean)))
      ? { name, kind: "category", values: cells }
      : {
          name,
          kind: "number",
          values: Float64Array.from(cells, (cell) => Number(cell ?? Number.NaN)),
        };
  });
  return { columns, notes: [], assumed: {}, plainDelimiter: "," };
}
