import type { Engine } from "../index.ts";

/** Reports how much of a long job is done, from 0 to 1, and what it is doing. */
export type Progress = (fraction: number, doing?: string) => void;

/** Runs in the worker. Its input and its result are copied between the threads. */
export type Job = (hp: Engine, input: never, progress: Progress) => unknown;

export interface Request {
  folder: string;
  name: string;
  input: unknown;
}

export type Reply =
  | { kind: "progress"; fraction: number; doing?: string }
  | { kind: "done"; value: unknown }
  | { kind: "failed" | "crashed"; message: string };
