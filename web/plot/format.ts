import { format as makeFormat } from "d3-format";
import { superscript } from "../words.ts";

const formats: Record<string, (value: number) => string> = {};

/** Making a format costs far more than using it. */
function format(specifier: string): (value: number) => string {
  formats[specifier] ??= makeFormat(specifier);
  return formats[specifier];
}

/** A number for reading: `digits` significant digits, a true minus, powers of ten when extreme. */
export function formatNumber(value: number, digits = 3): string {
  if (Number.isNaN(value)) return "–";
  if (!Number.isFinite(value)) return value > 0 ? "∞" : "−∞";
  const size = Math.abs(value);
  if (size >= 10 ** digits && size < 1e6) return format(",.0f")(value);
  if (size === 0 || (size >= 1e-3 && size < 1e6)) return format(`,.${digits}~r`)(value);
  const [mantissa, exponent] = format(`.${digits - 1}~e`)(value).split("e");
  const power = `10${superscript(Number(exponent))}`;
  return /^−?1$/.test(mantissa) ? mantissa.replace("1", power) : `${mantissa}×${power}`;
}

export const clamp = (value: number, a: number, b: number): number =>
  Math.min(Math.max(value, Math.min(a, b)), Math.max(a, b));

/** Rounds to a decimal place that is about a thousandth of `span`, so that links stay short. */
export function roundWithin(value: number, span: number): number {
  const decimals = clamp(Math.round(3 - Math.log10(Math.abs(span))), 0, 20);
  return Number(value.toFixed(decimals)) + 0;
}
