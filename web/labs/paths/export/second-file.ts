// Predictions for the rows of another file with the same columns.
import { type CsvRow, toCsv } from "../../../data/csv.ts";
import { type Design, toMatrix } from "../../../data/design.ts";
import { readFile } from "../../../data/source.ts";
import { type Column, isMissing, rowCount, type Table } from "../../../data/table.ts";
import type { Engine } from "../../../engine/index.ts";
import type { Predictor } from "../../../engine/types.ts";
import { count, listed, quote } from "../../../words.ts";
import { predictionColumns } from "./predictions.ts";

type Features = Pick<Design, "terms" | "baselines">;

const loosely = (name: string) => name.toLowerCase().replace(/[\s_]+/g, "");

/** Each feature's name in the new file, which may differ in case and spacing. */
function matchNames(features: Column[], names: string[]): string[] {
  const exact = new Set(names);
  const matches = features.map(({ name }) => {
    const alike = exact.has(name)
      ? [name]
      : names.filter((other) => loosely(other) === loosely(name));
    const claimed = alike[0] !== name && features.some((feature) => feature.name === alike[0]);
    return alike.length === 1 && !claimed ? alike[0] : undefined;
  });
  const absent = features.filter((_, k) => matches[k] === undefined).map(({ name }) => quote(name));
  if (absent.length > 0)
    throw new Error(`It has no column named ${listed(absent)}, which the model needs.`);
  return matches as string[];
}

const timeOf = (column: Column) => (column.kind === "number" ? column.time : undefined);

/** For each row that cannot be predicted, why not. */
function obstacles(columns: Column[], { terms, baselines }: Features): string[] {
  const reasons = new Array<string>(columns[0].values.length).fill("");
  for (const { name, kind, values } of columns) {
    const known =
      kind === "category" &&
      new Set<unknown>(
        [...terms, ...baselines].filter(({ column }) => column === name).map(({ label }) => label),
      );
    for (let i = 0; i < values.length; i++) {
      if (isMissing(values[i])) reasons[i] ||= `no value for ${quote(name)}`;
      else if (known && !known.has(values[i]))
        reasons[i] ||= `the model has never seen ${quote(String(values[i]))} in ${quote(name)}`;
    }
  }
  return reasons;
}

interface Trained extends Features {
  model: Predictor;
  target: string;
  /** The table that the model was fitted to, or one with its columns. */
  table: Pick<Table, "columns" | "assumed">;
}

/** The file's own cells as they were written, with the predictions beside them. */
export async function predictFile(hp: Engine, trained: Trained, blob: Blob) {
  const { model, terms, target, table } = trained;
  const used = new Set(terms.map(({ column }) => column));
  const features = table.columns.filter(({ name }) => used.has(name));
  const names = (await readFile(blob)).columns.map(({ name }) => name);
  const matches = matchNames(features, names);
  const verbatim = Object.fromEntries(names.map((name) => [name, "category" as const]));
  const kinds = {
    ...verbatim,
    ...Object.fromEntries(features.map(({ kind }, k) => [matches[k], kind])),
  };
  const read = await readFile(blob, { ...table.assumed, kinds });
  const columns = features.map((feature, k): Column => {
    const column = read.columns[names.indexOf(matches[k])];
    if (timeOf(column) !== timeOf(feature) && column.values.some((value) => !isMissing(value))) {
      throw new Error(`${quote(feature.name)} holds dates or times in only one of the two files.`);
    }
    return { ...column, name: feature.name };
  });

  const reasons = obstacles(columns, trained);
  const rows = Uint32Array.from(reasons.keys()).filter((i) => reasons[i] === "");
  if (rows.length === 0)
    throw new Error(
      `No row can be predicted. In the first, ${reasons[0].replace(/^no/, "there is no")}.`,
    );
  const predictions = predictionColumns(hp, model, toMatrix({ columns }, terms, rows), target);
  const places = new Map(Array.from(rows, (row, k) => [row, k]));
  const written = (await readFile(blob, { kinds: verbatim })).columns;
  const rowAt = (i: number): CsvRow => [
    ...written.map(({ values }) => values[i]),
    ...predictions.rowAt(places.get(i)),
    reasons[i],
  ];
  const skipped = reasons.length - rows.length;
  return {
    csv: toCsv([...names, ...predictions.header, "why not predicted"], rowCount(read), rowAt),
    notes: [
      `Predicted ${count(rows.length, "row")}.${skipped > 0 ? ` The last column says why ${count(skipped, "other")} could not be.` : ""}`,
      ...read.notes,
    ],
  };
}
