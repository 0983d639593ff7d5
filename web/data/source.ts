import type { BuiltinName } from "./builtin/catalog.ts";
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

async function bytesOf(source: TableSource): Promise<Uint8Array> {
  if ("builtin" in source) return new TextEncoder().encode(BUILTIN_TEXTS[source.builtin]);
  requireFileSize(source.blob.size);
  return new Uint8Array(await source.blob.arrayBuffer());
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
  const table = await readTable(await bytesOf(source), {
    sheet,
    kinds,
    decimal,
    dateOrder,
    onProgress,
  });
  if (cache === files) files.clear();
  cache.set(key, table);
  return table;
}
