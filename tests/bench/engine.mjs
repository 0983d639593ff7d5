// What has no native peer in the race: each job at a usual size, and at ten times the rows.
import { rounded, table } from "./report.mjs";
import { inTab } from "./tab.mjs";

const USUAL = { rows: 1000, cols: 20 };
const LOSSES = { squared: 0.05, absolute: 0.02, logistic: 2, hinge: 2 };
const PENALTIES = { none: {}, l2: {}, l1: {}, elastic: { l1Ratio: 0.5 }, norm: { p: 1.5 } };

const grid = Object.entries(LOSSES).flatMap(([loss, lambda]) =>
  Object.entries(PENALTIES).map(([penalty, extra]) => ({
    name: `${loss} + ${penalty}`,
    classes: loss === "logistic" || loss === "hinge" ? 2 : undefined,
    options: { loss, penalty, ...extra, ...(penalty !== "none" && { lambda }) },
  })),
);

const softMargin = { loss: "hinge", penalty: "l2", lambda: 1 };
const JOBS = [
  ...grid,
  {
    name: "logistic + l1, cross-validated",
    call: "crossValidate",
    classes: 2,
    options: { loss: "logistic", penalty: "l1" },
  },
  {
    name: "logistic + norm, path",
    call: "path",
    classes: 2,
    options: { loss: "logistic", penalty: "norm", p: 1.5 },
  },
  { name: "hinge + l2, path", call: "path", classes: 2, options: { loss: "hinge", penalty: "l2" } },
  { name: "one-vs-rest SVM, 6 classes", classes: 6, options: { ...softMargin, multiclass: "ovr" } },
  { name: "one-vs-one SVM, 6 classes", classes: 6, options: { ...softMargin, multiclass: "ovo" } },
  { name: "perceptron", classes: 2, options: { method: "perceptron" } },
  { name: "0-1 loss", rows: 500, cols: 2, classes: 2, options: { loss: "zero-one" } },
  { name: "least squares from `number[][]`", form: "nested", options: {} },
  { name: "`readTable`", form: "csv", rows: 10_000, cols: 50 },
];

async function timeJob(
  hp,
  { makeProblem, nested, asCsv, time },
  { call = "fit", form, options, ...shape },
) {
  const problem = makeProblem(shape);
  const X = form === "nested" ? nested(problem.X) : problem.X;
  const bytes = form === "csv" && new TextEncoder().encode(asCsv(problem));
  const { ms } = await time(() => (bytes ? hp.readTable(bytes) : hp[call](X, problem.y, options)));
  return ms;
}

export async function benchEngine({ browser, seed, rho }) {
  const row = table("The rest of the engine", ["Job", "Size", "ms", "ms at 10× the rows"]);
  for (const { name, ...rest } of JOBS) {
    const job = { ...USUAL, ...rest, seed, rho };
    const usual = await inTab(browser, timeJob, job);
    const large = await inTab(browser, timeJob, { ...job, rows: 10 * job.rows });
    row(name, `${job.rows}×${job.cols}`, rounded(usual), rounded(large));
  }
}
