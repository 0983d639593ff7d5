import { formatNumber } from "../../plot/format.ts";
import { subscript, superscript } from "../../words.ts";

/** Rounding noise, as in the errors of a curve through every point, reads as 0. */
export const tidy = (value: number | undefined, scale: number) =>
  value !== undefined && Math.abs(value) < 1e-12 * scale ? 0 : value;

/** "0.6x − 1.5", or "0.5x₁ + 0x₂ + 2" */
export function equationOf({ weights, bias }: { weights: number[]; bias: number }): string {
  const scale = Math.max(Math.abs(bias), ...weights.map(Math.abs));
  // A plane’s data is rounded after it is standardised, which leaves a trace of a bias.
  const negligible = weights.length > 1 ? 5e-4 : 1e-12;
  const terms = [...weights, bias].map((value, j) => {
    const name = j === weights.length ? "" : `x${weights.length > 1 ? subscript(j + 1) : ""}`;
    return `${formatNumber(Math.abs(value) < negligible * scale ? 0 : value)}${name}`;
  });
  return terms.join(" + ").replaceAll("+ −", "− ");
}

export const powerName = (power: number) => (power === 1 ? "x" : `x${superscript(power)}`);

/** "f(x) = b + w₁x + … + w₉x⁹" */
export function polynomialOf(degree: number): string {
  const terms = Array.from({ length: degree }, (_, j) => `w${subscript(j + 1)}${powerName(j + 1)}`);
  return `f(x) = b + ${(degree > 3 ? [terms[0], "…", terms.at(-1)] : terms).join(" + ")}`;
}
