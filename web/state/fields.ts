// The kinds of value that a lab's state can hold. One field drives a default, a control, a link
// parameter and hiding.

export interface Field<T> {
  readonly kind: string;
  readonly initial: T;
  /** Names the field's control. A field without one is set by gestures alone. */
  readonly label?: string;
  /** Holds free text, which may come from a private file and must then stay out of the URL. */
  readonly free?: boolean;
  /** Reads a link's text, or throws an Error that says what was expected. */
  parse(text: string): T;
  print(value: T): string;
}

interface Basics<T> {
  initial: T;
  label?: string;
}

interface Range {
  min: number;
  max: number;
}

export interface NumberField extends Field<number>, Range {
  readonly kind: "number";
  readonly step?: number;
  readonly log?: boolean;
  readonly integer?: boolean;
}

export interface ChoiceField<K extends string = string> extends Field<K> {
  readonly kind: "choice";
  readonly options: Readonly<Record<K, string>>;
}

export interface SubsetField<K extends string = string> extends Field<readonly K[]> {
  readonly kind: "subset";
  readonly options: Readonly<Record<K, string>>;
}

export interface FlagField extends Field<boolean> {
  readonly kind: "flag";
}

export function parseNumber(text: string, { min, max }: Range, integer = false): number {
  const value = text.trim() === "" ? Number.NaN : Number(text);
  if (value >= min && value <= max && (!integer || Number.isInteger(value))) return value;
  throw new Error(`a ${integer ? "whole " : ""}number from ${min} to ${max}`);
}

function parseKey<K extends string>(text: string, options: Record<K, string>): K {
  if (Object.hasOwn(options, text)) return text as K;
  throw new Error(`one of ${Object.keys(options).join(", ")}`);
}

const items = (text: string): string[] => (text === "" ? [] : text.split(","));

/** `step` is the slider's alone; a `log` slider moves in two significant digits. */
export function number(
  spec: Basics<number> & Range & { step?: number; log?: boolean; integer?: boolean },
): NumberField {
  const parse = (text: string) => parseNumber(text, spec, spec.integer);
  return { ...spec, kind: "number", parse, print: String };
}

const MAX_SEED = 2 ** 31 - 1;

export const seed = (spec: Basics<number>): NumberField =>
  number({ ...spec, min: 0, max: MAX_SEED, integer: true });

/** Never 0, which a lab may keep for "not shuffled". */
export const nextSeed = (last: number): number => (last % MAX_SEED) + 1;

/** One key of `options`, which gives each key's label. */
export function choice<K extends string>(
  spec: Basics<NoInfer<K>> & { options: Record<K, string> },
): ChoiceField<K> {
  return { ...spec, kind: "choice", parse: (text) => parseKey(text, spec.options), print: String };
}

/** Any number of the keys of `options`. */
export function subset<K extends string>(
  spec: Basics<readonly NoInfer<K>[]> & { options: Record<K, string> },
): SubsetField<K> {
  const parse = (text: string) => [...new Set(items(text).map((k) => parseKey(k, spec.options)))];
  return { ...spec, kind: "subset", parse, print: (keys) => keys.join(",") };
}

export function flag(spec: Basics<boolean>): FlagField {
  const parse = (text: string) =>
    parseKey(text, { 0: "off", 1: "on" } as Record<string, string>) === "1";
  return { ...spec, kind: "flag", parse, print: (on) => (on ? "1" : "0") };
}

export function text(spec: Basics<string> & { maxLength: number }): Field<string> {
  function parse(value: string): string {
    if (value.length <= spec.maxLength) return value;
    throw new Error(`at most ${spec.maxLength} characters`);
  }
  return { ...spec, kind: "text", free: true, parse, print: String };
}

/** A fixed count of numbers, such as a position or a line's weights. */
export function vector(spec: Basics<readonly number[]> & Range): Field<readonly number[]> {
  function parse(value: string): number[] {
    const parts = items(value);
    if (parts.length !== spec.initial.length) throw new Error(`${spec.initial.length} numbers`);
    return parts.map((part) => parseNumber(part, spec));
  }
  return { ...spec, kind: "vector", parse, print: (values) => values.join(",") };
}

/** Free names, such as a table's columns. A comma or tilde inside one is escaped with a tilde. */
export function names(spec: Basics<readonly string[]>): Field<readonly string[]> {
  const protect = (name: string) => name.replaceAll("~", "~t").replaceAll(",", "~c");
  const restore = (name: string) => name.replaceAll("~c", ",").replaceAll("~t", "~");
  return {
    ...spec,
    kind: "names",
    free: true,
    parse: (value) => items(value).map(restore),
    print: (values) => values.map(protect).join(","),
  };
}

/** The same field, but null until it is set: for "let the lab choose". */
export function optional<T>(field: Field<T>): Field<T | null> {
  return { ...field, kind: "optional", initial: null };
}
