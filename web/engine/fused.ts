import { fusedWasm } from "virtual:engine";

/**
 * Puts the tiles of wasm/bindings/fused/ into the engine's table of functions, and returns their
 * places. Without relaxed SIMD there are none, and the engine keeps its own.
 */
export async function addFusedTiles(memory: WebAssembly.Memory, table: WebAssembly.Table) {
  if (!WebAssembly.validate(fusedWasm)) return undefined;
  const { exports } = (await WebAssembly.instantiate(fusedWasm, { env: { memory } })).instance;
  return { double: table.grow(1, exports.double), float: table.grow(1, exports.float) };
}
