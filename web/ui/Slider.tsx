import { useId } from "preact/hooks";
import { formatNumber } from "../plot/format.ts";
import type { NumberField } from "../state/fields.ts";
import { isHidden } from "../state/page.ts";
import type { Binding } from "../state/store.ts";
import { NumberInput } from "./NumberInput.tsx";

interface SliderProps {
  of: Binding<NumberField>;
  disabled?: boolean;
  /** The only values that the thumb rests on, rising: for a range that ends in ∞, say. */
  stops?: readonly number[];
}

const MANTISSAS = [1, 1.2, 1.5, 2, 2.5, 3, 4, 5, 6, 8];

/** Round values that are about evenly spaced on a log scale. */
function logStops({ min, max, integer }: NumberField): number[] {
  const stops = new Set([min]);
  for (let power = Math.floor(Math.log10(min)); power <= Math.log10(max); power++) {
    for (const mantissa of MANTISSAS) {
      const value = Number(`${mantissa}e${power}`);
      if (value > min && value < max) stops.add(integer ? Math.round(value) : value);
    }
  }
  return [...stops.add(max)];
}

function nearestStop(stops: readonly number[], value: number): number {
  const above = stops.findIndex((stop) => stop >= value);
  if (above <= 0) return above === 0 ? 0 : stops.length - 1;
  return stops[above] - value <= value - stops[above - 1] ? above : above - 1;
}

/** A slider whose value can also be typed. */
export function Slider({ of, disabled, stops: given }: SliderProps) {
  const id = useId();
  if (isHidden(of.key)) return null;
  const { field, value } = of;
  const stops = given ?? (field.log ? logStops(field) : undefined);
  const track = stops
    ? { min: 0, max: stops.length - 1, step: 1, value: nearestStop(stops, value) }
    : { min: field.min, max: field.max, step: field.step ?? (field.integer ? 1 : 0.01), value };

  return (
    <div class="control slider">
      <label class="control-label" for={id}>
        {field.label}
      </label>
      <NumberInput
        label={field.label}
        value={value}
        range={field}
        disabled={disabled}
        onChange={of.set}
      />
      <input
        id={id}
        type="range"
        {...track}
        disabled={disabled}
        aria-valuetext={formatNumber(value)}
        style={{ "--filled": `${(100 * (track.value - track.min)) / (track.max - track.min)}%` }}
        onInput={({ currentTarget: { valueAsNumber } }) =>
          of.set(stops ? stops[valueAsNumber] : valueAsNumber)
        }
      />
    </div>
  );
}
