import { readTable } from "../data/read/read-table.ts";
import { datasetCalls } from "./datasets.ts";
import { drawingCalls } from "./drawing.ts";
import { fitting } from "./fitting.ts";
import { loadNative } from "./native.ts";
import { predicting } from "./predicting.ts";

export type { Column, ReadOptions, Table } from "../data/table.ts";
export type * from "./datasets.ts";
export type * from "./drawing.ts";
export type * from "./types.ts";

/** Starts an engine. Its calls are synchronous, except for `readTable`. */
export async function load() {
  const native = await loadNative();
  return {
    ...datasetCalls(native),
    ...drawingCalls(native),
    ...fitting(native),
    ...predicting(native),
    readTable,
    /** Whether the engine was compiled with SIMD instructions. */
    simd: native<{ simd: boolean }>("usesSimd").simd,
    /** The bytes of the engine's heap that are in use now, and the most that it has ever held. */
    memory: () => native<{ used: number; peak: number }>("memory"),
  };
}

export type Engine = Awaited<ReturnType<typeof load>>;
