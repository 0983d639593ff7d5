// For the worker: the points, the plane that they came from and the classifier, in three dimensions.
//
// With several added features, the height is their sum as the classifier weighs them. Its score is
// then still linear in x₁, x₂ and the height, so its plane is drawn exactly.
import type { Engine } from "../../engine/index.ts";
import type { Box, FlatMatrix, Line, Rows } from "../../engine/types.ts";
import { type Domain, extent, type XY } from "../../plot/area.ts";
import { type Cube, cubeCorners, type Sheet, type XYZ } from "../../plot/cube.ts";
import type { Point } from "../../points/point.ts";
import type { Term } from "./terms.ts";

const MESH = { lines: 7, nodes: 41 };

export interface Room {
  cube: Cube;
  /** What each added feature is multiplied by in the height. */
  mix: number[];
  points: XYZ[];
  /** The lines of a grid on the original plane, and the classifier's boundary on it. */
  mesh: XYZ[][];
  seam: XYZ[][];
  sheet?: Sheet;
}

export const evenly = ([from, to]: Domain, count: number): number[] =>
  Array.from({ length: count }, (_, k) => from + ((to - from) * k) / (count - 1));

interface Setting {
  points: readonly Point[];
  terms: readonly Term[];
  view: Box;
  heights: Domain | null;
  expand(rows: Rows): FlatMatrix;
}

function gridLines({ x, y }: Box): XY[][] {
  const [across, up] = [evenly(x, MESH.nodes), evenly(y, MESH.nodes)];
  return [
    ...evenly(y, MESH.lines).map((at) => across.map((node): XY => [node, at])),
    ...evenly(x, MESH.lines).map((at) => up.map((node): XY => [at, node])),
  ];
}

/** From the floor if nothing is below it, with headroom above the highest. */
function heightRange(heights: number[]): Domain {
  if (heights.every((height) => height === 0)) return [0, 1];
  const [low, high] = extent([0, ...heights], 0.12);
  return [heights.some((height) => height < 0) ? low : 0, high];
}

export function raise(hp: Engine, setting: Setting, plane?: { line: Line; rings: XY[][] }): Room {
  const { terms, view, expand } = setting;
  const added = plane?.line.weights.slice(2) ?? [];
  const largest = added.reduce((a, b) => (Math.abs(b) > Math.abs(a) ? b : a), 0);
  const mix = terms.map((_, k) => (largest === 0 ? 1 : added[k] / largest));

  function raised(places: readonly XY[]): XYZ[] {
    if (places.length === 0) return [];
    const rows = expand(places.map(([x, y]) => [x, y]));
    const heights = hp.scores({ weights: [0, 0, ...mix], bias: 0 }, rows);
    return places.map(([x, y], i) => [x, y, heights[i]]);
  }
  const points = raised(setting.points);
  const cube: Cube = [view.x, view.y, setting.heights ?? heightRange(points.map(([, , z]) => z))];
  const tilt = plane && {
    weights: [...plane.line.weights.slice(0, 2), largest],
    bias: plane.line.bias,
  };
  return {
    cube,
    mix,
    points,
    mesh: gridLines(view).map(raised),
    seam: plane?.rings.map(raised) ?? [],
    sheet: tilt && hp.scores(tilt, cubeCorners(cube)),
  };
}
