import Papa from "papaparse";
import type { Column, ReadOptions, Table } from "../table.ts";

export async function readTable(bytes: Uint8Array, options: ReadOptions = {}): Promise<Table> {
  const text = new TextDecoder("utf-8", { fatal: true }).decode(bytes);
  const [names, ...rows] = Papa.parse<string[]>(text, { skipEmptyLines: "greedy" }).data;
  if (rows.length === 0) throw new Error("The file has no rows of data.");
  const columns = names.map((name, j): Column => {
    const cells = rows.map((row) => row[j]?.trim() || null);
    const numeric = cells.every((cell) => !Number.isNaN(Number(cell)));
    return numeric && options.kinds?.[name] !== "category"
      ? { name, kind: "number", values: Float64Array.from(cells, (cell) => Number(cell ?? NaN)) }
      : { name, kind: "category", values: cells };
  });
  return { columns, notes: [] };
}
