import { readTable } from "../../web/data/read/read-table.ts";

export const read = (text, options) => readTable(new TextEncoder().encode(text), options);

export const columnsOf = (table) =>
  Object.fromEntries(table.columns.map(({ name, values }) => [name, [...values]]));
