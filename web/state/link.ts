// The link format: `#v=1&lab=paths&data=cars`. Only values that differ from the defaults appear.
import { equal } from "./equal.ts";
import type { Schema, Store, Values } from "./store.ts";

export const LINK_VERSION = 1;

/** Escapes what a fragment cannot hold, and leaves the list separators readable. */
const escapeValue = (value: string): string =>
  encodeURIComponent(value).replace(/%2C|%3B|%3A/g, decodeURIComponent);

export function printLink(lab: string, stores: readonly Store[]): string {
  const parts = stores.flatMap(({ schema, values, defaults }) =>
    Object.keys(schema)
      .filter((key) => !equal(values[key], defaults[key]))
      .map((key) => `${key}=${escapeValue(schema[key].print(values[key]))}`),
  );
  return `#${[`v=${LINK_VERSION}`, `lab=${lab}`, ...parts].join("&")}`;
}

/** The values that a link gives for one schema. What cannot be read is added to `problems`. */
export function readValues<S extends Schema>(
  schema: S,
  parameters: URLSearchParams,
  problems: string[],
): Partial<Values<S>> {
  const values: Record<string, unknown> = {};
  for (const [key, field] of Object.entries(schema)) {
    const text = parameters.get(key);
    if (text === null) continue;
    try {
      values[key] = field.parse(text);
    } catch (error) {
      problems.push(`“${key}” should be ${(error as Error).message}`);
    }
  }
  return values as Partial<Values<S>>;
}
