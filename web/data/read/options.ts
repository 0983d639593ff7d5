import { quote } from "../../words.ts";
import type { ReadOptions } from "../table.ts";

const oneOf =
  (...allowed: unknown[]) =>
  (value: unknown) =>
    allowed.includes(value);

const RULES: Record<keyof ReadOptions, [expected: string, test: (value: unknown) => boolean]> = {
  sheet: ["the name of a sheet", (value) => typeof value === "string"],
  kinds: [
    'an object whose values are "number" or "category"',
    (value) =>
      typeof value === "object" && Object.values(value ?? {}).every(oneOf("number", "category")),
  ],
  decimal: ['"point" or "comma"', oneOf("point", "comma")],
  dateOrder: ['"day-first" or "month-first"', oneOf("day-first", "month-first")],
  onProgress: ["a function", (value) => typeof value === "function"],
};

export function requireOptions(options: ReadOptions): void {
  for (const [name, value] of Object.entries(options)) {
    if (!Object.hasOwn(RULES, name)) throw new Error(`readTable has no option ${quote(name)}.`);
    const [expected, test] = RULES[name as keyof ReadOptions];
    if (value !== undefined && !test(value))
      throw new Error(`The option ${name} must be ${expected}.`);
  }
}
