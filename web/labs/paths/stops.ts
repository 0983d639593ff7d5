// The values of λ at which a path is computed, and so the places where a cursor can rest.
import type { Path } from "../../engine/types.ts";

const MOST_KNOTS = 200;
const MOST_DECADES = 16;
/** A path is shown from where its norm has this share of its last value to where it lacks it. */
const STILL = 0.01;

/** The powers of ten between which a path on the engine's own grid does its moving. */
function movingRange({ lambdas, l1Norms, knots }: Path): [top: number, bottom: number] {
  const last = l1Norms.at(-1) as number;
  const first = Math.max(0, l1Norms.findIndex((norm) => norm > STILL * last) - 1);
  const settled = l1Norms.findLastIndex((norm) => Math.abs(norm - last) > STILL * last) + 1;
  const smallest = lambdas.findLast((lambda) => lambda > 0) ?? 1;
  const end = Math.min(Math.max(lambdas[settled], smallest), knots.at(-1)?.lambda || Infinity);
  const top = Math.log10(knots[0]?.lambda || lambdas[first] || 1) + 0.15;
  return [top, Math.max(top - MOST_DECADES, Math.min(top - 2, Math.log10(end) - 0.2))];
}

/** Falling values with two significant digits, with the knots and any that were asked for. */
export function stopsFor(path: Path, perDecade: number, asked: readonly number[]): number[] {
  const [top, bottom] = movingRange(path);
  const stops = new Set(asked);
  for (let k = Math.ceil(top * perDecade); k >= Math.floor(bottom * perDecade); k--) {
    stops.add(Number((10 ** (k / perDecade)).toPrecision(2)));
  }
  const knots = path.knots.length <= MOST_KNOTS ? path.knots : [];
  for (const { lambda } of knots) if (lambda >= 10 ** bottom) stops.add(lambda);
  return [...stops].sort((a, b) => b - a);
}
