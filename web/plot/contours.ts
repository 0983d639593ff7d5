// Level sets of a grid of values from the engine. Jobs may use this; relief.ts draws the result.
import { contours } from "d3-contour";
import type { Box, FlatMatrix } from "../engine/types.ts";
import type { XY } from "./area.ts";

/** The rings that bound the region where the values are at most `level`. */
export interface Contour {
  level: number;
  rings: XY[][];
}

/** `grid` spans `box`, edges included, with its rows going up. Rings close just outside the box. */
export function traceContours(grid: FlatMatrix, box: Box, levels: readonly number[]): Contour[] {
  const tracer = contours().size([grid.cols, grid.rows]);
  // The tracer bounds what is above a level, and puts node k at k + ½.
  const depths = Array.from(grid.data, (value) => -value);
  const place = ([from, to]: Box["x"], nodes: number, at: number) =>
    from + ((to - from) * (at - 0.5)) / (nodes - 1);
  return levels.map((level) => ({
    level,
    rings: tracer
      .contour(depths, -level)
      .coordinates.flat()
      .map((ring) =>
        ring.map(([i, j]): XY => [place(box.x, grid.cols, i), place(box.y, grid.rows, j)]),
      ),
  }));
}

/** The rows of a two-column matrix, such as an outline from the engine. */
export const pairsOf = ({ rows, data }: FlatMatrix): XY[] =>
  Array.from({ length: rows }, (_, i) => [data[2 * i], data[2 * i + 1]]);
