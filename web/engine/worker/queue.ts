// Feeds jobs to the worker one at a time. WASM cannot be interrupted without threads, so to
// cancel a running job is to replace the worker.
import { signal } from "@preact/signals";
import type { Reply, Request } from "./protocol.ts";
import { packTuples, unpackTuples } from "./tuples.ts";

export type Outcome = { value: unknown } | { problem: string; retry: boolean };

export interface Task {
  request: Request;
  /** Nothing in view waits for it. */
  quiet?: boolean;
  settle(outcome: Outcome): void;
}

/** A job that nobody wants any more may run this long, since a new worker starts cold. */
const PATIENCE_MS = 800;
const SLOW_MS = 300;
/** An answer waits this long for those behind it, so that the page renders once for them all. */
const GATHER_MS = 16;

export const CANCELLED = "Cancelled.";

/** Whether any job, but for quiet ones, is running or waiting. */
export const working = signal(false);
/** Set while a job has run long enough for a person to wait for it. */
export const slowJob = signal<{ fraction?: number; doing?: string } | null>(null);

let worker: Worker | undefined;
let waiting: Task[] = [];
const answered: [Task, Outcome][] = [];
let gathering: number | undefined;
let running: { task: Task; since: number; timers: number[] } | undefined;

function startWorker(): Worker {
  if (worker) return worker;
  worker = takeWorker();
  worker.onmessage = ({ data }: MessageEvent<Reply>) => receive(data);
  worker.onerror = (event) => {
    event.preventDefault();
    receive({ kind: "crashed", message: event.message || "no reason given" });
  };
  return worker;
}

function stopWorker(): void {
  worker?.terminate();
  worker = undefined;
}

function receive(reply: Reply): void {
  if (reply.kind === "progress") {
    if (slowJob.peek()) slowJob.value = reply;
  } else if (reply.kind === "done") {
    finish({ value: unpackTuples(reply.value) });
  } else if (reply.kind === "failed") {
    finish({ problem: reply.message, retry: false });
  } else {
    stopWorker();
    const problem = `The engine stopped (${reply.message}) and has been restarted. Your points and settings are kept.`;
    finish({ problem, retry: true });
  }
}

function finish(outcome: Outcome): void {
  const finished = running;
  running = undefined;
  for (const timer of finished?.timers ?? []) clearTimeout(timer);
  slowJob.value = null;
  if (finished) answered.push([finished.task, outcome]);
  if (waiting.every((task) => task.quiet)) deliver();
  else gathering ??= window.setTimeout(deliver, GATHER_MS);
  advance();
}

function deliver(): void {
  clearTimeout(gathering);
  gathering = undefined;
  for (const [task, outcome] of answered.splice(0)) task.settle(outcome);
}

function advance(): void {
  const task = running ? undefined : waiting.shift();
  if (task) {
    const slow = window.setTimeout(() => {
      slowJob.value = {};
    }, SLOW_MS);
    running = { task, since: performance.now(), timers: [slow] };
    startWorker().postMessage({ ...task.request, input: packTuples(task.request.input) });
  }
  working.value = [running?.task, ...waiting].some((next) => next && !next.quiet);
}

function abortRunning(): void {
  stopWorker();
  finish({ problem: CANCELLED, retry: true });
}

export function submit(task: Task): void {
  waiting.push(task);
  advance();
}

/** Says that a task's answer is out of date. If it is already running, it may still settle. */
export function withdraw(task: Task): void {
  waiting = waiting.filter((other) => other !== task);
  advance();
  if (running?.task !== task) return;
  running.timers.push(
    window.setTimeout(abortRunning, running.since + PATIENCE_MS - performance.now()),
  );
}

export function cancelAll(): void {
  for (const task of waiting.splice(0)) task.settle({ problem: CANCELLED, retry: true });
  if (running) abortRunning();
}
