// For the worker: two or three columns of a table as points.

import { resolveChoice, tellsWhen } from "../data/choice.ts";
import { completeRows } from "../data/design.ts";
import { loadTable } from "../data/source.ts";
import { summarise, type TableSummary } from "../data/summary.ts";
import { type Column, columnNamed, rowCount, type Table } from "../data/table.ts";
import type { Engine } from "../engine/index.ts";
import { extent } from "../plot/area.ts";
import { count } from "../words.ts";
import { MAX_CLASSES, MAX_POINTS } from "./limits.ts";
import type { Point, PointKind } from "./point.ts";
import type { Cloud, ColumnsSource } from "./source.ts";

const NEEDS = {
  curve: "two columns of numbers",
  surface: "three columns of numbers",
  classes: `two columns of numbers and one with 2 to ${MAX_CLASSES} classes`,
};

/** The table's own target if it will do, and otherwise the likeliest of `names`. */
function likeliestTarget(summary: TableSummary, names: string[], classes?: "two" | "many") {
  const usual = resolveChoice(summary).target;
  const likely = summary.columns.filter(
    (column) => names.includes(column.name) && !column.unsuitable && !tellsWhen(column),
  );
  const apt = likely.filter(({ distinct }) => !classes || distinct > 2 === (classes === "many"));
  const passedOver = classes === "many" && apt.length > 0 && !apt.some((c) => c.name === usual);
  if (names.includes(usual) && !passedOver) return usual;
  return (classes ? apt[0] : apt.at(-1))?.name ?? likely.at(-1)?.name ?? names.at(-1);
}

/** For each of a point's numbers, the columns that could give it, and the one that does. */
function chooseColumns(table: Table, kind: PointKind, { columns: wanted, pair }: ColumnsSource) {
  const summary = summarise(table);
  const ranked = summary.columns.toSorted(
    (a, b) => Number(!!a.unsuitable) - Number(!!b.unsuitable),
  );
  const numbers = ranked.filter((c) => c.kind === "number" && c.distinct > 0).map((c) => c.name);
  const labels = ranked
    .filter((c) => c.distinct >= 2 && c.distinct <= MAX_CLASSES)
    .map((c) => c.name);
  const targets = kind === "classes" ? labels : numbers;
  const candidates = kind === "curve" ? [numbers, targets] : [numbers, numbers, targets];
  if (wanted && candidates.every((names, i) => names.includes(wanted[i]))) {
    return { candidates, columns: wanted.slice(0, candidates.length) };
  }
  const classes = pair === undefined ? "many" : "two";
  const target = likeliestTarget(summary, targets, kind === "classes" ? classes : undefined);
  const features = numbers.filter((name) => name !== target).slice(0, candidates.length - 1);
  if (target === undefined || features.length < candidates.length - 1) {
    throw new Error(`This lab needs ${NEEDS[kind]}, which this table does not have.`);
  }
  return { candidates, columns: [...features, target] };
}

function classesOf(column: Column, rows: number[], pair: ColumnsSource["pair"]) {
  const labelOf = (row: number) => String(column.values[row]);
  const labels = [...new Set(rows.map(labelOf))].sort((a, b) =>
    a.localeCompare(b, "en", { numeric: true }),
  );
  if (pair === undefined) return { labels, classNames: labels, labelOf };
  const usable =
    pair?.length === 2 && pair[0] !== pair[1] && pair.every((label) => labels.includes(label));
  return { labels, classNames: usable ? pair : labels.slice(-2), labelOf };
}

/** At most MAX_POINTS of the rows, evenly spaced. */
function thinned(rows: number[]): number[] {
  if (rows.length <= MAX_POINTS) return rows;
  return Array.from(
    { length: MAX_POINTS },
    (_, k) => rows[Math.floor((k * rows.length) / MAX_POINTS)],
  );
}

/** Features of a plane are standardised, so that they share one scale round the origin. */
export async function pointsFromTable(
  hp: Engine,
  kind: PointKind,
  source: ColumnsSource,
): Promise<Cloud> {
  const table = await loadTable(source.table);
  const choice = chooseColumns(table, kind, source);
  const used = choice.columns.map((name) => columnNamed(table, name));
  const complete = completeRows(used, rowCount(table));
  const classes =
    kind === "classes" ? classesOf(used[2], [...complete.rows], source.pair) : undefined;
  const classOf = (row: number) => classes?.classNames.indexOf(classes.labelOf(row)) ?? 0;
  const eligible = [...complete.rows].filter((row) => classOf(row) >= 0);
  const rows = thinned(eligible);
  if (rows.length === 0) throw new Error("No row has a value in all of these columns.");

  const numeric = classes ? used.slice(0, 2) : used;
  let values = rows.map((row) => numeric.map((column) => column.values[row] as number));
  if (kind !== "curve") {
    const { data, cols } = hp.standardize(values).X;
    values = values.map((row, i) => row.map((_, j) => Number(data[i * cols + j].toFixed(3))));
  }
  const points = values.map(([x, y, third], i): Point => [x, y, third ?? classOf(rows[i])]);
  const gaps = complete.leftOut.count;
  const notes = [
    rows.length < eligible.length &&
      `Showing ${count(rows.length, "row")}, evenly spaced, of ${count(eligible.length, "row")}.`,
    gaps > 0 && `${count(gaps, "row")} with a missing value left out.`,
  ];
  return {
    ...choice,
    points,
    view: {
      x: extent(
        points.map(([x]) => x),
        0.1,
      ),
      y: extent(
        points.map(([, y]) => y),
        0.1,
      ),
    },
    titles: numeric.map(({ name }) => (kind === "curve" ? name : `${name} (standardised)`)),
    classNames: classes?.classNames,
    labels: classes?.labels,
    note: notes.filter(Boolean).join(" "),
  };
}
