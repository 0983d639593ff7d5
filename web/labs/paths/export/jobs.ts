import { asWritten, type CsvRow, toCsv } from "../../../data/csv.ts";
import { loadTable } from "../../../data/source.ts";
import type { Column } from "../../../data/table.ts";
import type { Engine } from "../../../engine/index.ts";
import type { Progress } from "../../../engine/worker/protocol.ts";
import { linesOf, loadSubject, type Subject } from "../analysis/subject.ts";
import { SLOTS, type Slot } from "../setting.ts";
import type { Paths } from "../track.ts";
import { positivesOf, predictionColumns } from "./predictions.ts";
import { pythonScript } from "./python.ts";
import { rScript } from "./r.ts";
import type { Recipe } from "./recipe.ts";
import { predictFile } from "./second-file.ts";

const BIAS = "(bias)";
const csvOf = (header: CsvRow, rows: CsvRow[]) => toCsv(header, rows.length, (i) => rows[i]);
/** The cell that says which class a row is about, where there are classes. */
const classCell = (classes: string[] | undefined, member: number) =>
  positivesOf(classes ?? []).slice(member, member + 1);

export async function coefficientsCsv(
  hp: Engine,
  subject: Subject,
  progress: Progress,
): Promise<Blob> {
  const { X, names, classes, options, fit } = await loadSubject(hp, subject, progress);
  const { scales } = hp.standardize(X);
  const rows = linesOf(fit()).flatMap(({ weights, bias }, member) =>
    [[BIAS, bias, null], ...weights.map((weight, j) => [names[j], weight, weight * scales[j]])].map(
      (row) => [...row, options.lambda ?? 0, ...classCell(classes, member)],
    ),
  );
  return csvOf(
    ["feature", "weight", "standardised weight", "lambda", ...(classes ? ["class"] : [])],
    rows,
  );
}

export function pathsCsv(
  _: Engine,
  { paths, models }: { paths: Paths; models: Record<Slot, string> },
): Blob {
  const { members, classes, names } = paths;
  const rows = SLOTS.flatMap((slot) =>
    members.flatMap(({ tracks: { [slot]: track } }, member) =>
      track.lambdas.map((lambda, k) => [
        models[slot],
        ...classCell(classes, member),
        lambda,
        track.biases[k],
        ...track.weights[k].map((weight, j) => weight / track.scales[j]),
      ]),
    ),
  );
  return csvOf(["model", ...(classes ? ["class"] : []), "lambda", BIAS, ...names], rows);
}

/** A line for every row of the table, used or not, so that it can be pasted beside them. */
export async function predictionsCsv(
  hp: Engine,
  subject: Subject,
  progress: Progress,
): Promise<Blob> {
  const { X, y, target, design, fit, holdOut } = await loadSubject(hp, subject, progress);
  const fitted = predictionColumns(hp, fit(), X, target);
  const heldOut = holdOut().predictions as (string | number)[];
  const places = new Map(Array.from(design?.rows ?? y.keys(), (row, k) => [row, k]));
  return toCsv(
    ["row", `actual ${target}`, ...fitted.header, "held-out prediction"],
    X.rows + (design?.leftOut.count ?? 0),
    (i) => {
      const k = places.get(i);
      return [
        i + 1,
        k === undefined ? null : y[k],
        ...fitted.rowAt(k),
        k === undefined ? null : heldOut[k],
      ];
    },
  );
}

export async function secondFileCsv(
  hp: Engine,
  { blob, ...subject }: Subject & { blob: Blob },
  progress: Progress,
) {
  const { design, names, target, fit } = await loadSubject(hp, subject, progress);
  const generated = (name: string): Column => ({
    name,
    kind: "number",
    values: new Float64Array(),
  });
  const table =
    "table" in subject.data
      ? await loadTable(subject.data.table)
      : { columns: names.map(generated), assumed: {} };
  const { terms, baselines } = design ?? {
    terms: names.map((column) => ({ column })),
    baselines: [],
  };
  return predictFile(hp, { model: fit(), target, table, terms, baselines }, blob);
}

/** X with y as its last column: the rows as they were fitted. */
export async function tidyCsv(hp: Engine, subject: Subject, progress: Progress): Promise<Blob> {
  const { X, y, names, target } = await loadSubject(hp, subject, progress);
  return toCsv([...names, target], X.rows, (i) => [
    ...X.data.subarray(i * X.cols, (i + 1) * X.cols),
    y[i],
  ]);
}

export interface Scripts {
  python?: string;
  r: string;
  /** The file that they read, and whether that is the user's own. */
  file: string;
  own: boolean;
}

/** The scripts read the user's file if any CSV reader would get it right, else `tidyName`. */
export async function scripts(
  hp: Engine,
  input: Subject & { tidyName: string },
  progress: Progress,
): Promise<Scripts> {
  const { X, target, classes, design, options, fit } = await loadSubject(hp, input, progress);
  const { penalty, lambda = 0, l1Ratio = penalty === "l1" ? 1 : 0 } = options;
  const model = penalty ? undefined : fit();
  if (model?.status === "separable") {
    throw new Error(
      "These classes can be separated, so logistic regression with no penalty has no best fit for a script to find. Choose a model with a penalty.",
    );
  }
  const source = "table" in input.data ? input.data.table : undefined;
  const saved = source && "blob" in source && source.blob instanceof File ? source : undefined;
  const delimiter = saved && (await loadTable(saved)).plainDelimiter;
  const reading: Pick<Recipe, "file" | "delimiter" | "columns" | "categories" | "positives"> =
    saved && delimiter && design
      ? {
          file: saved.name,
          delimiter,
          columns: design,
          categories: [
            ...design.baselines.map(({ column }) => column),
            ...(classes ? [target] : []),
          ],
          positives: classes && positivesOf(classes),
        }
      : {
          file: input.tidyName,
          delimiter: ",",
          categories: classes ? [asWritten(target)] : [],
          positives: classes && positivesOf(classes).map(asWritten),
        };
  const recipe: Recipe = {
    ...reading,
    standardize: input.standardize,
    penalty: penalty && { lambda, l1Ratio },
    deficient: model !== undefined && "rank" in model && (model.rank as number) < X.cols,
  };
  return {
    python: pythonScript(recipe),
    r: rScript(recipe),
    file: recipe.file,
    own: !!recipe.columns,
  };
}
