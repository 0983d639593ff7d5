// The engine's heap: level over many refits, and its peak beside a large X.
import { rounded, table } from "./report.mjs";
import { inTab } from "./tab.mjs";

const LARGE = { rows: 100_000, cols: 50 };
const JOBS = [
  ["least squares", "fit", {}],
  ["LASSO, cross-validated", "crossValidate", { penalty: "l1" }],
  ["ridge, cross-validated, wide", "crossValidate", { penalty: "l2" }, { rows: 500, cols: 10_000 }],
  ["LAD", "fit", { loss: "absolute" }],
  ["logistic", "fit", { loss: "logistic", penalty: "l2", lambda: 1 }, { classes: 2 }],
  ["SVM", "fit", { loss: "hinge", penalty: "l2", lambda: 1 }, { classes: 2 }],
];

function peakCopies(hp, { makeProblem }, { call, options, shape }) {
  const { X, y } = makeProblem(shape);
  const before = hp.memory().peak;
  hp[call](X, y, options);
  return (hp.memory().peak - before) / X.data.byteLength;
}

function growthOverRefits(hp, { makeProblem }, shape) {
  const { X, y } = makeProblem(shape);
  const losses = ["squared", "absolute", "logistic", "hinge"];
  const refit = (k) =>
    hp.fit(X, y, { loss: losses[k % 4], penalty: k % 3 ? "l2" : "l1", lambda: 0.1 });
  for (let k = 0; k < 12; k++) refit(k);
  const before = hp.memory().used;
  for (let k = 0; k < 10_000; k++) refit(k);
  return hp.memory().used - before;
}

export async function benchMemory({ browser, seed, rho }) {
  const row = table("Memory", ["Job", "Engine’s heap"]);
  const growth = await inTab(browser, growthOverRefits, {
    rows: 200,
    cols: 3,
    classes: 2,
    seed,
    rho,
  });
  row("10,000 refits", `grows by ${growth} bytes`);
  for (const [name, call, options, extra] of JOBS) {
    const shape = { ...LARGE, ...extra, seed, rho };
    const copies = await inTab(browser, peakCopies, { call, options, shape });
    row(`${name}, ${shape.rows}×${shape.cols}`, `peaks at ${rounded(copies)} copies of X`);
  }
}
