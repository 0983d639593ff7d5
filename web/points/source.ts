// Where a lab's points come from before anyone edits them.
import type { TableSource } from "../data/source.ts";
import type { ClassShape, RegressionShape } from "../engine/datasets.ts";
import type { Domain } from "../plot/area.ts";
import type { Point, PointKind } from "./point.ts";

export interface View {
  x: Domain;
  y: Domain;
}

export interface SampleSource {
  sample: RegressionShape | ClassShape;
  options: { size: number; noise: number; seed: number; margin?: number; classes?: number };
}

export interface ColumnsSource {
  table: TableSource;
  /** The columns for x, y and the third number, or null for the first that fit. */
  columns: readonly string[] | null;
  /** In a lab for two classes: the two labels to keep, or null for the last two. */
  pair?: readonly string[] | null;
}

export type PointSource = { kind: PointKind } & (
  | SampleSource
  | ColumnsSource
  | { points: readonly Point[] }
);

export interface Cloud {
  points: readonly Point[];
  /** From a table: the window that holds the points, and the names of axes and classes. */
  view?: View;
  titles?: readonly string[];
  classNames?: readonly string[];
  /** From a table: the columns in use, those that could take each one's place, and all labels. */
  columns?: readonly string[];
  candidates?: readonly (readonly string[])[];
  labels?: readonly string[];
  /** Which rows are not shown, and why. */
  note?: string;
}
