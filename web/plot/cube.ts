// The box that a 3-D view shows. Jobs may use this.
import type { Domain } from "./area.ts";

export type XYZ = readonly [x: number, y: number, z: number];
export type Cube = readonly [x: Domain, y: Domain, z: Domain];

/** Bit a of a corner's index says which end of axis a it is at. */
export const cubeCorners = ([x, y, z]: Cube): XYZ[] =>
  Array.from({ length: 8 }, (_, k) => [x[k & 1], y[(k >> 1) & 1], z[k >> 2]]);

/** A plane, as the scores at the `cubeCorners`. It lies where the score is 0. */
export type Sheet = ArrayLike<number>;
