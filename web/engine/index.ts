import { instantiateEngine } from "./instantiate.ts";

export async function load() {
  const native = (await instantiateEngine()) as { usesSimd(): boolean };
  return { simd: native.usesSimd() };
}

export type Engine = Awaited<ReturnType<typeof load>>;
