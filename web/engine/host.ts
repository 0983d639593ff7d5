// What wasm/bindings/ calls in JavaScript.
import { copyFinite, copyRows, describe, isRecord, lengthOf, reject, shapeOf } from "./input.ts";
import type { ValueBuilder } from "./values.ts";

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
  notify,
};

type Service = (first: unknown, second: unknown, third: unknown) => unknown;

/**
 * An exception must not pass through C++ frames, whose memory would never be freed. So a service
 * that throws hands its error to `onFailure` and returns nothing, upon which C++ unwinds itself.
 */
export function createHost(
  builder: ValueBuilder,
  onFailure: (error: unknown) => void,
): Record<string, Service> {
  const host: Record<string, Service> = {
    fail(message) {
      onFailure(new Error(message as string));
      return null;
    },
  };
  const all: Record<string, unknown> = { ...services, play: builder.play.bind(builder) };
  for (const [name, service] of Object.entries(all)) {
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
