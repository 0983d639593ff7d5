import { addFusedTiles } from "./fused.ts";
import { createHost } from "./host.ts";
import { instantiateEngine } from "./instantiate.ts";
import { ValueBuilder } from "./values.ts";

/** Calls a function that wasm/bindings/ exposes, with its named arguments. */
export type Native = <Result>(name: string, fields?: object) => Result;

/** Under each exposed name is the number by which `invoke` knows the function. */
type Module = Record<string, unknown> & {
  invoke(index: unknown, fields: object): unknown;
  wasmMemory: WebAssembly.Memory;
  wasmTable: WebAssembly.Table;
};

export async function loadNative(): Promise<Native> {
  const module = (await instantiateEngine()) as Module;
  const failures: unknown[] = [];
  const builder = new ValueBuilder(module.wasmMemory);
  module.host = createHost(builder, (error) => failures.push(error));
  const tiles = await addFusedTiles(module.wasmMemory, module.wasmTable);
  if (tiles) module.invoke(module.useTiles, tiles);
  let busy = false;

  return <Result>(name: string, fields: object = {}) => {
    if (busy) throw new Error("The engine cannot be called from inside one of its own calls");
    if (!(name in module)) throw new Error(`The compiled engine has no function "${name}"`);
    busy = true;
    try {
      const result = module.invoke(module[name], fields);
      if (failures.length > 0) throw failures.splice(0)[0];
      return result as Result;
    } finally {
      busy = false;
      builder.forget();
    }
  };
}
