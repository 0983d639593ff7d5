import { readTable } from "../data/read/read-table.ts";
import { instantiateEngine } from "./instantiate.ts";

export async function load() {
  const native = (await instantiateEngine()) as { usesSimd(): boolean };
  return { simd: native.usesSimd(), readTable };
}

export type Engine = Awaited<ReturnType<typeof load>>;
