// A classifier's line in the plane, in the form in which it is drawn. Jobs may use this.
import type { Engine } from "../engine/index.ts";
import type { Line } from "../engine/types.ts";
import type { XY } from "../plot/area.ts";

/** Where the score is s, the position along `normal` is `offset + s · spacing`. */
export interface Boundary {
  /** w/‖w‖ */
  normal: XY;
  offset: number;
  /** 1/‖w‖ */
  spacing: number;
}

/** A solver's w = 0 can come back as rounding error, whose direction means nothing. */
const NEGLIGIBLE = 1e-9;

/** Where w = 0 there is no line. */
export function boundaryOf(hp: Engine, { weights, bias }: Line): Boundary | undefined {
  const [length] = hp.norms([weights], 2);
  if (length <= NEGLIGIBLE) return undefined;
  const normal: XY = [weights[0] / length, weights[1] / length];
  return { normal, offset: -bias / length, spacing: 1 / length };
}
