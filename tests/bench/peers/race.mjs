// The engine in a tab against the fastest native library, on one thread each.
import { execFileSync } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { provision } from "../../../wasm/toolchain/provision.mjs";
import { rounded, table } from "../report.mjs";
import { inTab } from "../tab.mjs";
import {
  isDetermined,
  KIND_NAMES,
  makeJob,
  OTHER_SHAPES,
  objectives,
  USUAL_JOBS,
} from "./jobs.mjs";

/** A peer runs at its default tolerance, and counts if it comes this near the best objective. */
const PEER_TOLERANCE = 1e-3;

const script = (name) => fileURLToPath(new URL(name, import.meta.url));

/** Installs them if need be. That prints, so it must come before a table starts. */
const findInterpreters = () => ({
  python: join(provision(["python=3.12", "scikit-learn=1.9"]), "bin/python"),
  r: join(provision(["r-glmnet", "r-quantreg", "r-jsonlite"]), "bin/Rscript"),
});

function timePeers({ kind, options, X, y }, { python, r }) {
  // OpenBLAS is left to choose its fastest kernels.
  const inherited = Object.entries(process.env).filter(([name]) => !name.startsWith("OPENBLAS"));
  const env = { ...Object.fromEntries(inherited), OMP_NUM_THREADS: "1", OPENBLAS_NUM_THREADS: "1" };
  const cwd = mkdtempSync(join(tmpdir(), "hyperplane-bench-"));
  try {
    writeFileSync(join(cwd, "X"), X.data);
    writeFileSync(join(cwd, "y"), y);
    writeFileSync(join(cwd, "job"), JSON.stringify({ kind, ...options }));
    const ask = (program, file) =>
      JSON.parse(execFileSync(program, [script(file)], { cwd, env, maxBuffer: 2 ** 30 }));
    return [...ask(python, "sklearn_peers.py"), ...ask(r, "r_peers.R")];
  } finally {
    rmSync(cwd, { recursive: true });
  }
}

async function timeEngine(hp, { makeProblem, time }, { call, options, shape }) {
  const { X, y } = makeProblem(shape);
  const { ms, answer } = await time(() => hp[call](X, y, options));
  if (call === "crossValidate") return { ms };
  if (call === "fit") return { ms, weights: [answer.weights], biases: [answer.bias] };
  return { ms, weights: answer.weights, biases: answer.biases };
}

/** How far each contender is above the best objective, at its worst λ. */
function excesses(job, contenders) {
  const values = contenders.map((contender) => objectives(job, contender));
  const best = values[0].map((_, k) => Math.min(...values.map((each) => each[k])));
  return values.map((each) => Math.max(...each.map((value, k) => value / best[k] - 1)));
}

/** Our run and the fastest accurate peer's, each with its excess. */
async function race(name, { browser, seed, rho }, interpreters) {
  const job = makeJob(name, seed, rho);
  const peers = timePeers(job, interpreters).sort((a, b) => a.ms - b.ms);
  const { call, options, shape } = job;
  const ours = await inTab(browser, timeEngine, { call, options, shape });
  const [excess, ...theirs] = ours.weights ? excesses(job, [ours, ...peers]) : [];
  const rival = Math.max(
    0,
    theirs.findIndex((each) => each <= PEER_TOLERANCE),
  );
  return {
    ours: { ms: ours.ms, excess },
    peer: { ...peers[rival], excess: theirs[rival] },
    ratio: peers[rival].ms / ours.ms,
  };
}

const times = (ratio) => `${rounded(ratio)}×`;
const meanOf = (ratios) =>
  `**${times(ratios.reduce((product, ratio) => product * ratio ** (1 / ratios.length), 1))}**`;

export async function benchPeers({ jobs, ...setting }) {
  const columns = [
    "Job",
    "Hyperplane, ms",
    "Peer, ms",
    "Ratio",
    "Fastest peer",
    "Our excess",
    "Peer’s excess",
  ];
  const interpreters = findInterpreters();
  const row = table("Against native libraries", columns);
  const shown = ({ excess }) =>
    excess === undefined ? "–" : excess < 1e-12 ? "0" : excess.toExponential(0);
  const ratios = [];
  for (const name of jobs.length > 0 ? jobs : USUAL_JOBS) {
    const { ours, peer, ratio } = await race(name, setting, interpreters);
    ratios.push(ratio);
    row(
      name,
      rounded(ours.ms),
      rounded(peer.ms),
      times(ratio),
      peer.name,
      ...[ours, peer].map(shown),
    );
  }
  row("**Geometric mean**", "", "", meanOf(ratios), "", "", "");
}

export async function benchShapes(setting) {
  const interpreters = findInterpreters();
  const row = table("Other shapes", ["Kind", ...OTHER_SHAPES]);
  const columns = OTHER_SHAPES.map(() => []);
  for (const kind of KIND_NAMES) {
    const cells = [];
    for (const [k, shape] of OTHER_SHAPES.entries()) {
      const ratio = isDetermined(kind, shape)
        ? (await race(`${kind}:${shape}`, setting, interpreters)).ratio
        : undefined;
      if (ratio) columns[k].push(ratio);
      cells.push(ratio ? times(ratio) : "–");
    }
    row(kind, ...cells);
  }
  row("**Geometric mean**", ...columns.map(meanOf));
}
