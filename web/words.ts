// Pieces of sentences, for the page, the worker and the library alike.
import { format } from "d3-format";

const LONGEST_QUOTE = 40;

export function quote(text: string): string {
  return `“${text.length > LONGEST_QUOTE ? `${text.slice(0, LONGEST_QUOTE)}…` : text}”`;
}

/** Not Intl's, whose locale data would have to load before the first picture. */
export const whole: (n: number) => string = format(",");

/** "1 row", "1,200 rows". */
export const count = (n: number, noun: string, plural = `${noun}s`): string =>
  `${whole(n)} ${n === 1 ? noun : plural}`;

const spelt = (n: number, digits: string): string =>
  String(n).replace(/\d/g, (digit) => digits[Number(digit)]);

export const subscript = (n: number): string => spelt(n, "₀₁₂₃₄₅₆₇₈₉");
export const superscript = (n: number): string => spelt(n, "⁰¹²³⁴⁵⁶⁷⁸⁹").replace("-", "⁻");

/** "a, b, c and 4 more", where `items` are the first of `total`. */
export function listed(items: string[], total = items.length, most = 5): string {
  const shown = items.slice(0, most);
  if (total > shown.length) shown.push(`${whole(total - shown.length)} more`);
  return new Intl.ListFormat("en-GB").format(shown);
}

/** A date that counts days from 1970, as 2024-01-31 or 2024-01-31 14:30. */
export function dateText(days: number): string {
  return new Date(Math.round(days * 86_400) * 1000)
    .toISOString()
    .slice(0, 16)
    .replace("T00:00", "")
    .replace("T", " ");
}
