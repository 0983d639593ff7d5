// The worker's side. A job is a function exported from any file named jobs.ts.
import { type Engine, load } from "../index.ts";
import type { Job, Reply, Request } from "./protocol.ts";
import { packTuples, unpackTuples } from "./tuples.ts";

const modules = import.meta.glob<Record<string, Job>>("../../**/jobs.ts", { eager: true });
const engine: Promise<Engine> = load();
const reply = (message: Reply): void => postMessage(message);

const PROGRESS_INTERVAL_MS = 80;

addEventListener("message", async ({ data: { folder, name, input } }: MessageEvent<Request>) => {
  let reported = performance.now();
  function progress(fraction: number, doing?: string): void {
    if (performance.now() - reported < PROGRESS_INTERVAL_MS) return;
    reported = performance.now();
    reply({ kind: "progress", fraction, doing });
  }
  try {
    const job = modules[`../../${folder}/jobs.ts`][name];
    const value = await job(await engine, unpackTuples(input) as never, progress);
    reply({ kind: "done", value: packTuples(value) });
  } catch (error) {
    // A trap leaves the engine's memory in an unknown state, and a failed allocation leaves it full.
    const fatal = error instanceof WebAssembly.RuntimeError || error instanceof RangeError;
    reply({ kind: fatal ? "crashed" : "failed", message: (error as Error).message });
  }
});
