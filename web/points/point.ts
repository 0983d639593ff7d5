import { type Field, parseNumber } from "../state/fields.ts";
import { MAX_CLASSES, MAX_POINTS } from "./limits.ts";

/**
 * What a point's numbers mean.
 * - `curve`: a feature and a target; the third is 1 where the point is held out.
 * - `classes`: two features and a class, counted from 0.
 * - `surface`: two features and a target.
 */
export type PointKind = "curve" | "classes" | "surface";
export type Point = readonly [x: number, y: number, third: number];

const COORDINATES = { min: -1e12, max: 1e12 };

/** Points as the engine takes them. */
export function toRows(kind: PointKind, points: readonly Point[]): { X: number[][]; y: number[] } {
  return kind === "curve"
    ? { X: points.map(([x]) => [x]), y: points.map(([, y]) => y) }
    : { X: points.map(([x, y]) => [x, y]), y: points.map(([, , third]) => third) };
}

/** Whether there are classes to tell apart: two or more. */
export const canClassify = (points: readonly Point[]): boolean =>
  points.some((point) => point[2] !== points[0][2]);

/** In a link: the count, then each point, as in `2:0.5,1,0;-3,2.25,1`. A cut shows as a short list. */
export function pointsField(
  kind: PointKind,
  classes = MAX_CLASSES,
): Field<readonly Point[] | null> {
  const width = kind === "curve" ? 2 : 3;
  const thirds = kind === "surface" ? COORDINATES : { min: 0, max: classes - 1 };

  function parsePoint(text: string): Point {
    const parts = text.split(",");
    if (parts.length < width || parts.length > 3)
      throw new Error(`${width} numbers for each point`);
    const third = parseNumber(parts[2] ?? "0", thirds, kind !== "surface");
    return [parseNumber(parts[0], COORDINATES), parseNumber(parts[1], COORDINATES), third];
  }
  function parse(text: string): Point[] {
    const [, stated, list] = /^(?:(\d+):)?(.*)$/s.exec(text) as RegExpExecArray;
    const items = list.split(";", MAX_POINTS + 2).filter(Boolean);
    if (items.length > MAX_POINTS) throw new Error(`at most ${MAX_POINTS} points`);
    if (stated && items.length !== Number(stated)) {
      throw new Error(`${stated} points, but has ${items.length}: the link may have been cut off`);
    }
    return items.map(parsePoint);
  }
  const print = (points: readonly Point[] | null) =>
    `${points?.length}:${points?.map((point) => point.slice(0, point[2] ? 3 : width)).join(";")}`;
  return { kind: "points", initial: null, parse, print };
}
