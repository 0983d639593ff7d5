import { useState } from "preact/hooks";
import { clamp } from "../plot/format.ts";

interface NumberInputProps {
  label?: string;
  value: number;
  range: { min: number; max: number; integer?: boolean };
  disabled?: boolean;
  onChange(value: number): void;
}

function read(text: string): number {
  const plain = text
    .trim()
    .replace("−", "-")
    .replace(/^(∞|inf.*)$/i, "Infinity");
  return plain === "" ? Number.NaN : Number(plain);
}

/** A value that can be typed over. What is not a number leaves it as it was. */
export function NumberInput({ label, value, range, disabled, onChange }: NumberInputProps) {
  const [draft, setDraft] = useState<string | null>(null);
  const shown = range.integer ? value : Number(value.toPrecision(3));

  function commit(text: string): void {
    const typed = read(text);
    setDraft(null);
    if (Number.isNaN(typed)) return;
    onChange(clamp(range.integer ? Math.round(typed) : typed, range.min, range.max));
  }
  return (
    <input
      type="text"
      class="number-input"
      aria-label={`Type a value for ${label}`}
      autocomplete="off"
      value={draft ?? String(shown).replace("Infinity", "∞")}
      disabled={disabled}
      onInput={(event) => setDraft(event.currentTarget.value)}
      onChange={(event) => commit(event.currentTarget.value)}
    />
  );
}
