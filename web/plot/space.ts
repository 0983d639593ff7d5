// Drawing in three dimensions: an orthographic view of a box, with z upright.
import { ticks as roundValues } from "d3-array";
import type { XY } from "./area.ts";
import { type Cube, cubeCorners, type Sheet, type XYZ } from "./cube.ts";
import { formatNumber } from "./format.ts";
import { type Frame, lines, polygon, text } from "./marks.ts";
import { makeScale } from "./scale.ts";
import type { Colour } from "./theme.ts";

/** A frame whose marks take the positions that `project` gives. */
export interface Space extends Frame {
  cube: Cube;
  project(point: XYZ): XY;
  /** Larger for what is nearer the viewer. */
  nearness(point: XYZ): number;
}

/** The box is drawn 2 wide, 2 deep and twice this high. */
const HALF_HEIGHT = 0.75;
const AXES = [0, 1, 2] as const;

/** `turn` is in degrees: round the z axis, and up from the floor. */
export function spaceOn(frame: Frame, cube: Cube, turn: readonly number[]): Space {
  const [round, up] = turn.map((degrees) => (degrees * Math.PI) / 180);
  const [cos, sin, level, lift] = [Math.cos(round), Math.sin(round), Math.cos(up), Math.sin(up)];
  const [across, deep, high] = cube.map((side) => makeScale(side, [-1, 1]));
  function view(point: XYZ): XYZ {
    const x = across(point[0]);
    const y = deep(point[1]);
    const away = x * sin + y * cos;
    const height = HALF_HEIGHT * high(point[2]);
    return [x * cos - y * sin, away * lift + height * level, height * lift - away * level];
  }
  return { ...frame, cube, project: view, nearness: (point) => view(point)[2] };
}

const replaced = (point: XYZ, axis: number, value: number) =>
  point.with(axis, value) as unknown as XYZ;

const ticksOf = (space: Space, axis: number) => roundValues(...space.cube[axis], 4);

function labelEdge(space: Space, corner: XYZ, axis: number, title: string): void {
  const { cube, project } = space;
  const on = (value: number) => project(replaced(corner, axis, value));
  const [from, to] = cube[axis].map(on);
  const length = Math.hypot(to[0] - from[0], to[1] - from[1]);
  if (length < 0.5) return;
  const middle: XY = [(from[0] + to[0]) / 2, (from[1] + to[1]) / 2];
  const normal = [(to[1] - from[1]) / length, (from[0] - to[0]) / length];
  const outwards = Math.sign(normal[0] * middle[0] + normal[1] * middle[1]) || 1;
  const [dx, dy] = [outwards * normal[0], -outwards * normal[1]];
  lines(space, [[from, to]], { stroke: "faint", width: 1 });
  for (const tick of ticksOf(space, axis).filter((value) => !cube[axis].includes(value))) {
    const style = { fill: "muted", size: 0.85, dx: 13 * dx, dy: 11 * dy } as const;
    text(space, formatNumber(tick), on(tick), style);
  }
  const align = Math.abs(dx) < 0.3 ? "center" : dx > 0 ? "left" : "right";
  const style = { fill: "muted", bold: true, maxWidth: 0.3 * space.width } as const;
  if (axis === 2) text(space, title, to, { ...style, dy: -14 });
  else text(space, title, middle, { ...style, align, dx: 28 * dx, dy: 28 * dy });
}

/** The floor and the two far walls, ruled at the ticks, and the axes along three outer edges. */
export function drawRoom(space: Space, titles: readonly string[]): void {
  const { cube, project, nearness } = space;
  const floor = cubeCorners(cube).slice(0, 4);
  const [far, , , near] = floor.toSorted((a, b) => nearness(a) - nearness(b));
  const outline = [0, 1, 3, 2].map((k) => project(floor[k]));
  polygon(space, outline, { fill: "surface" });
  for (const along of AXES) {
    for (const across of AXES.filter((axis) => axis !== along)) {
      const rules = [...ticksOf(space, across), ...cube[across]].map((tick) =>
        cube[along].map((end) => project(replaced(replaced(far, across, tick), along, end))),
      );
      lines(space, rules, { stroke: "rule", width: 0.7, alpha: 0.7 });
    }
  }
  const [leftmost] = floor.toSorted((a, b) => project(a)[0] - project(b)[0]);
  for (const axis of AXES) labelEdge(space, axis === 2 ? leftmost : near, axis, titles[axis]);
}

/** Where a value that runs from `a` at `from` to `b` at `to` is 0, if it changes sign. */
function crossing(from: XYZ, to: XYZ, a: number, b: number): XYZ[] {
  if (a < 0 === b < 0) return [];
  const at = (axis: number) => from[axis] + ((to[axis] - from[axis]) * a) / (a - b);
  return [[at(0), at(1), at(2)]];
}

/** The polygon in which the sheet cuts the box, its corners in order. */
function cut({ cube, project }: Space, sheet: Sheet): XYZ[] {
  const corners = cubeCorners(cube);
  const found = corners.flatMap((corner, k) =>
    [1, 2, 4].flatMap((bit) =>
      k & bit ? [] : crossing(corner, corners[k | bit], sheet[k], sheet[k | bit]),
    ),
  );
  const offset = (point: XYZ, axis: number) =>
    found.reduce((sum, other) => sum + project(point)[axis] - project(other)[axis], 0);
  const angle = (point: XYZ) => Math.atan2(offset(point, 1), offset(point, 0));
  return found.sort((a, b) => angle(a) - angle(b));
}

/** A see-through plane, ruled at the ticks of x and y. */
export function drawSheet(space: Space, sheet: Sheet, colour: Colour): void {
  const outline = cut(space, sheet);
  const ruling = (axis: number, tick: number) =>
    outline.flatMap((from, k) => {
      const to = outline[(k + 1) % outline.length];
      return crossing(from, to, from[axis] - tick, to[axis] - tick).map(space.project);
    });
  const mesh = [0, 1].flatMap((axis) => ticksOf(space, axis).map((tick) => ruling(axis, tick)));
  polygon(space, outline.map(space.project), { fill: "paper", alpha: 0.4 });
  polygon(space, outline.map(space.project), { fill: colour, alpha: 0.18 });
  lines(space, mesh, { stroke: colour, width: 0.8, alpha: 0.45 });
  polygon(space, outline.map(space.project), { stroke: colour, width: 1.8 });
}

export interface Solid {
  at: XYZ;
  /** Its score, whose sign says on which side of the sheet it is. */
  score: number;
  draw(at: XY): void;
}

/** Draws from back to front: what the sheet veils, the sheet if there is one, and the rest. */
export function drawAround(
  space: Space,
  solids: readonly Solid[],
  sheet: Sheet | undefined,
  colour: Colour,
): void {
  const corners = cubeCorners(space.cube);
  // How fast the score grows towards the viewer: the sum over axes of slope × share of the view.
  const towards = AXES.reduce<number>((sum, axis) => {
    const rise = sheet ? sheet[1 << axis] - sheet[0] : 0;
    const approach = space.nearness(corners[1 << axis]) - space.nearness(corners[0]);
    return sum + (rise * approach) / (axis === 2 ? HALF_HEIGHT ** 2 : 1);
  }, 0);
  const ordered = solids
    .map((solid) => ({ solid, nearness: space.nearness(solid.at) }))
    .sort((a, b) => a.nearness - b.nearness);
  function drawSide(veiled: boolean): void {
    for (const { solid } of ordered) {
      if (solid.score * towards < 0 === veiled) solid.draw(space.project(solid.at));
    }
  }
  drawSide(true);
  if (sheet) drawSheet(space, sheet, colour);
  drawSide(false);
}
