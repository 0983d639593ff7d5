// What wasm/bindings/convert.cpp calls in JavaScript.
import { copyFinite, copyRows, describe, isRecord, lengthOf, reject, shapeOf } from "./input.ts";

/** Adding 0 turns −0, which JSON cannot hold, into 0. */
function list(view: Float64Array, start = 0, length = view.length): number[] {
  const values = new Array<number>(length);
  for (let i = 0; i < length; i++) values[i] = view[start + i] + 0;
  return values;
}

function lists(view: Float64Array, count: number, length: number): number[][] {
  const runs: number[][] = [];
  for (let k = 0; k < count; k++) runs.push(list(view, k * length, length));
  return runs;
}

/** Apart from `list`, so that each loop sees one kind of array and stays fast. */
function integerList(view: Int32Array): number[] {
  const values = new Array<number>(view.length);
  for (let i = 0; i < view.length; i++) values[i] = view[i];
  return values;
}

function notify(listener: unknown, share: number): void {
  if (typeof listener !== "function") reject("onProgress", "a function", listener);
  listener(share);
}

const services = {
  describe,
  lengthOf,
  shapeOf,
  copyFinite,
  copyRows,
  copyFields: (value: unknown, name: string) =>
    isRecord(value) ? { ...value } : reject(name, "an object", value),
  list,
  lists,
  integerList,
  copy: (view: Float64Array | Int32Array) => view.slice(),
  push: (array: unknown[], item: unknown) => array.push(item),
  notify,
};

type Service = (first: unknown, second: unknown, third: unknown) => unknown;

/**
 * An exception must not pass through C++ frames, whose memory would never be freed. So a service
 * that throws hands its error to `onFailure` and returns nothing, upon which C++ unwinds itself.
 */
export function createHost(onFailure: (error: unknown) => void): Record<string, Service> {
  const host: Record<string, Service> = {
    fail(message) {
      onFailure(new Error(message as string));
      return null;
    },
  };
  for (const [name, service] of Object.entries(services as Record<string, unknown>)) {
    host[name] = (first, second, third) => {
      try {
        return (service as Service)(first, second, third) ?? null;
      } catch (error) {
        onFailure(error);
        return undefined;
      }
    };
  }
  return host;
}
