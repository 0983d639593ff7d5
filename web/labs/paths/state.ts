import { BUILTINS } from "../../data/builtin/catalog.ts";
import {
  choice,
  type Field,
  flag,
  names,
  number,
  optional,
  parseNumber,
  seed,
  text,
} from "../../state/fields.ts";
import { Store } from "../../state/store.ts";

/** A value of λ, or the one that cross-validation picks. */
export type CursorSetting = number | "min" | "1se";

export const LAMBDAS = { min: 1e-300, max: 1e300 };

const cursor: Field<CursorSetting> = {
  kind: "cursor",
  initial: "1se",
  parse: (value) => (value === "min" || value === "1se" ? value : parseNumber(value, LAMBDAS)),
  print: String,
};

const NAME = { initial: "", maxLength: 1000 };

export const state = new Store({
  data: choice({
    label: "Data",
    initial: "diabetes",
    options: {
      diabetes: BUILTINS.diabetes.title,
      cars: BUILTINS.cars.title,
      penguins: BUILTINS.penguins.title,
      iris: BUILTINS.iris.title,
      wine: BUILTINS.wine.title,
      synthetic: "Synthetic",
      file: "Your file",
    },
  }),
  target: optional(text({ ...NAME, label: "Target" })),
  columns: optional(names({ label: "Columns", initial: [] })),
  /** Number columns of a built-in set that count as categories. A file keeps its own kinds. */
  categories: names({ initial: [] }),

  rows: number({ label: "Rows", initial: 50, min: 5, max: 2000, log: true, integer: true }),
  features: number({ label: "Features", initial: 12, min: 1, max: 5000, log: true, integer: true }),
  informative: number({
    label: "That matter",
    initial: 4,
    min: 1,
    max: 100,
    log: true,
    integer: true,
  }),
  correlation: number({ label: "Correlation", initial: 0.3, min: 0, max: 0.99 }),
  noise: number({ label: "Noise", initial: 1.5, min: 0, max: 10, step: 0.1 }),
  seed: seed({ label: "New sample", initial: 1 }),

  standardize: flag({ label: "Standardise features", initial: true }),
  third: choice({
    label: "Third panel",
    initial: "lasso",
    options: { lasso: "LASSO (L1)", elastic: "Elastic net" },
  }),
  l1Ratio: number({ label: "Share of L1", initial: 0.5, min: 0.05, max: 0.95, step: 0.05 }),
  folds: number({ label: "Folds", initial: 10, min: 2, max: 20, integer: true }),
  /** Among three classes or more: the one whose weights against the rest are drawn. */
  against: optional(text({ ...NAME, label: "Class against the rest" })),

  axis: choice({
    label: "x-axis",
    initial: "lambda",
    options: { lambda: "log λ", norm: "norm of w" },
  }),
  ridge: cursor,
  lasso: cursor,
  link: flag({ label: "Link at equal norm", initial: false }),
  /** While the cursors are linked: the one that the other follows. */
  leader: choice({ initial: "lasso", options: { ridge: "Ridge", lasso: "LASSO" } }),
  feature: optional(text({ ...NAME, label: "Highlight" })),
  /** The panel whose model is analysed below the paths. */
  model: choice({
    label: "Model to analyse",
    initial: "lasso",
    options: { plain: "No penalty", ridge: "Ridge", lasso: "LASSO" },
  }),
});

/** What makes sense for one table only, and goes back to its default with the next. */
export const FOR_NEW_DATA = {
  target: null,
  columns: null,
  categories: [],
  against: null,
  feature: null,
  ridge: "1se",
  lasso: "1se",
} as const;
