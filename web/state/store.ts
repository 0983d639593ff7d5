import { type Signal, signal } from "@preact/signals";
import { equal } from "./equal.ts";
import type { Field } from "./fields.ts";

export type Schema = Record<string, Field<unknown>>;
export type Values<S extends Schema> = { readonly [K in keyof S]: S[K]["initial"] };

/** One field of one store: all that a control needs. */
export interface Binding<F extends Field<unknown>> {
  readonly key: string;
  readonly field: F;
  readonly value: F["initial"];
  set(value: F["initial"]): void;
}

/** The state of a lab, or of the page. A component that reads `values` follows it. */
export class Store<S extends Schema = Schema> {
  readonly schema: S;
  readonly defaults: Values<S>;
  private readonly current: Signal<Values<S>>;
  private readonly bindings = new Map<string, { parts: unknown[]; binding: unknown }>();

  constructor(schema: S) {
    this.schema = schema;
    const entries = Object.entries(schema).map(([key, field]) => [key, field.initial]);
    this.defaults = Object.fromEntries(entries) as Values<S>;
    this.current = signal(this.defaults);
  }

  get values(): Values<S> {
    return this.current.value;
  }

  set(changes: Partial<Values<S>>): void {
    const before = this.current.peek();
    const after = { ...before, ...changes };
    if (!equal(before, after)) this.current.value = after;
  }

  /** Goes back to the defaults, apart from `changes`. */
  reset(changes: Partial<Values<S>> = {}): void {
    this.set({ ...this.defaults, ...changes });
  }

  /** `alongside` is set with every change: a new preset drops the edited points, for one. */
  bind<K extends keyof S & string>(key: K, alongside: Partial<Values<S>> = {}): Binding<S[K]> {
    return this.binding(key, this.schema[key], this.values[key], alongside);
  }

  /** For a key that holds `optional(field)`: its control shows `usual` until someone sets it. */
  bindOr<F extends Field<unknown>>(
    key: keyof S & string,
    field: F,
    usual: F["initial"],
  ): Binding<F> {
    return this.binding(key, field, this.values[key] ?? usual, {});
  }

  /** The same object for as long as nothing in it changes, so that its control is not rendered again. */
  private binding<F extends Field<unknown>>(
    key: string,
    field: F,
    value: unknown,
    alongside: Partial<Values<S>>,
  ): Binding<F> {
    const set = (next: unknown) => this.set({ ...alongside, [key]: next });
    const made = { parts: [field, value, alongside], binding: { key, field, value, set } };
    const known = this.bindings.get(key);
    if (known && equal(known.parts, made.parts)) return known.binding as Binding<F>;
    this.bindings.set(key, made);
    return made.binding;
  }
}
