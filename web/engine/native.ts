import { createHost } from "./host.ts";
import { instantiateEngine } from "./instantiate.ts";

/** Calls a function that wasm/bindings/ exposes, with its named arguments. */
export type Native = <Result>(name: string, fields?: object) => Result;

/** Under each exposed name is the number by which `invoke` knows the function. */
type Module = Record<string, unknown> & { invoke(index: unknown, fields: object): unknown };

export async function loadNative(): Promise<Native> {
  const module = (await instantiateEngine()) as Module;
  const failures: unknown[] = [];
  module.host = createHost((error) => failures.push(error));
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
    }
  };
}
