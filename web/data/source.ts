import type { BuiltinName } from "./builtin/catalog.ts";
import { readBuiltin } from "./builtin/read.ts";
import { BUILTIN_TEXTS } from "./builtin/texts.ts";
import { requireFileSize } from "./read/limits.ts";
import { readTable } from "./read/read-table.ts";
import type { ReadOptions, Table } from "./table.ts";

export type Reading = Omit<ReadOptions, "onProgress">;

/** A user's file. It stays a Blob, so that a restarted worker can simply read it again. */
export interface FileSource extends Reading {
  /** Differs whenever the content does. */
  id: string;
  name: string;
  blob: Blob;
}

export type TableSource = ({ builtin: BuiltinName } & Reading) | FileSource;

/** The built-in sets are small and all stay; of files, only the one last read does. */
const builtins = new Map<string, Table>();
const files = new Map<string, Table>();

export async function readFile(blob: Blob, options?: ReadOptions): Promise<Table> {
  requireFileSize(blob.size);
  return readTable(new Uint8Array(await blob.arrayBuffer()), options);
}

/** For the worker: the table behind a source. Callers share it and must not change it. */
export async function loadTable(
  source: TableSource,
  onProgress?: ReadOptions["onProgress"],
): Promise<Table> {
  const { sheet, kinds, decimal, dateOrder } = source;
  const [cache, id] = "builtin" in source ? [builtins, source.builtin] : [files, source.id];
  const key = JSON.stringify([id, sheet, kinds ?? {}, decimal, dateOrder]);
  const cached = cache.get(key);
  if (cached) return cached;
  const options = { sheet, kinds, decimal, dateOrder, onProgress };
  let table: Table;
  if (!("builtin" in source)) table = await readFile(source.blob, options);
  else if (Object.keys(kinds ?? {}).length === 0)
    table = readBuiltin(BUILTIN_TEXTS[source.builtin]);
  else table = await readTable(new TextEncoder().encode(BUILTIN_TEXTS[source.builtin]), options);
  if (cache === files) files.clear();
  cache.set(key, table);
  return table;
}
