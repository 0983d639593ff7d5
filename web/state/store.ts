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
    return {
      key,
      field: this.schema[key],
      value: this.values[key],
      set: (value) => this.set({ ...alongside, [key]: value }),
    };
  }

  /** For a key that holds `optional(field)`: its control shows `usual` until someone sets it. */
  bindOr<F extends Field<unknown>>(
    key: keyof S & string,
    field: F,
    usual: F["initial"],
  ): Binding<F> {
    const { value, set } = this.bind(key);
    return { key, field, value: value ?? usual, set };
  }
}
