// Controls made from the state's fields: `<Select of={state.bind("data")} />`. `hide=` removes any.
import { useId } from "preact/hooks";
import { type Colour, cssColour } from "../plot/theme.ts";
import type { ChoiceField, FlagField, SubsetField } from "../state/fields.ts";
import { isHidden } from "../state/page.ts";
import type { Binding } from "../state/store.ts";

interface OptionsProps<K extends string> {
  /** Offers these in place of the field's own options. */
  options?: Partial<Record<K, string>>;
  disabled?: boolean;
}

const entriesOf = <K extends string>(options: Partial<Record<K, string>>) =>
  Object.entries(options) as [K, string][];

interface MenuProps<K extends string> {
  label?: string;
  value: K;
  options: readonly (readonly [key: K, label: string])[];
  disabled?: boolean;
  onChange(value: K): void;
}

/** A labelled drop-down list that is not tied to a field. */
export function Menu<K extends string>({
  label,
  value,
  options,
  disabled,
  onChange,
}: MenuProps<K>) {
  const id = useId();
  return (
    <div class="control">
      <label class="control-label" for={id}>
        {label}
      </label>
      <select
        id={id}
        value={value}
        disabled={disabled}
        onChange={(event) => onChange(event.currentTarget.value as K)}
      >
        {options.map(([key, name]) => (
          <option key={key} value={key}>
            {name}
          </option>
        ))}
      </select>
    </div>
  );
}

export function Select<K extends string>({
  of,
  options,
  disabled,
}: OptionsProps<K> & { of: Binding<ChoiceField<K>> }) {
  if (isHidden(of.key)) return null;
  const entries = entriesOf(options ?? of.field.options);
  return (
    <Menu
      label={of.field.label}
      value={of.value}
      options={entries}
      disabled={disabled}
      onChange={of.set}
    />
  );
}

/** A few choices, all in view. */
export function Segmented<K extends string>({
  of,
  options,
  disabled,
}: OptionsProps<K> & { of: Binding<ChoiceField<K>> }) {
  const name = useId();
  if (isHidden(of.key)) return null;
  return (
    <fieldset class="control" disabled={disabled}>
      <legend class="control-label">{of.field.label}</legend>
      <div class="segments">
        {entriesOf(options ?? of.field.options).map(([key, label]) => (
          <label key={key}>
            <input
              type="radio"
              name={name}
              checked={key === of.value}
              onChange={() => of.set(key)}
            />
            {label}
          </label>
        ))}
      </div>
    </fieldset>
  );
}

export function Toggle({ of, disabled }: { of: Binding<FlagField>; disabled?: boolean }) {
  if (isHidden(of.key)) return null;
  return (
    <label class="toggle">
      <input
        type="checkbox"
        checked={of.value}
        disabled={disabled}
        onChange={(event) => of.set(event.currentTarget.checked)}
      />
      {of.field.label}
    </label>
  );
}

interface ChipsProps<K extends string> extends OptionsProps<K> {
  of: Binding<SubsetField<K>>;
  colours?: Partial<Record<K, Colour>>;
}

/** Options that switch on and off singly. With colours, they are the plot's legend too. */
export function Chips<K extends string>({ of, options, colours, disabled }: ChipsProps<K>) {
  if (isHidden(of.key)) return null;
  const all = Object.keys(of.field.options) as K[];
  const flip = (key: K) =>
    of.set(all.filter((other) => of.value.includes(other) !== (other === key)));
  return (
    <fieldset class="control" disabled={disabled}>
      <legend class="control-label">{of.field.label}</legend>
      <div class="chips">
        {entriesOf(options ?? of.field.options).map(([key, label]) => (
          <label key={key} style={{ "--tint": cssColour(colours?.[key] ?? "ink") }}>
            <input type="checkbox" checked={of.value.includes(key)} onChange={() => flip(key)} />
            {label}
          </label>
        ))}
      </div>
    </fieldset>
  );
}
