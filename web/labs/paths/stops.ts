// The values of λ at which a path is computed, and so the places where a cursor can rest.

const MOST_KNOTS = 200;
const MOST_DECADES = 16;

/**
 * Falling values with two significant digits, from just above the engine's own range to its end,
 * together with the knots and any values that were asked for.
 */
export function stopsFor(
  range: readonly number[],
  perDecade: number,
  knots: readonly number[],
  asked: readonly number[],
): number[] {
  const positive = range.filter((lambda) => lambda > 0);
  const top = Math.log10(positive[0] ?? 1) + 0.15;
  const bottom = Math.max(top - MOST_DECADES, Math.min(top - 2, Math.log10(positive.at(-1) ?? 1)));
  const stops = new Set(asked);
  for (let k = Math.ceil(top * perDecade); k >= Math.floor(bottom * perDecade); k--) {
    stops.add(Number((10 ** (k / perDecade)).toPrecision(2)));
  }
  if (knots.length <= MOST_KNOTS)
    for (const knot of knots) if (knot >= 10 ** bottom) stops.add(knot);
  return [...stops].sort((a, b) => b - a);
}
