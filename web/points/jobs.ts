import type { Engine } from "../engine/index.ts";
import { pointsFromTable } from "./from-table.ts";
import type { Point } from "./point.ts";
import type { Cloud, PointSource } from "./source.ts";

export async function loadPoints(hp: Engine, source: PointSource): Promise<Cloud> {
  if ("points" in source) return { points: source.points };
  if ("table" in source) return pointsFromTable(hp, source.kind, source);
  const { X, y } = hp.sample(source.sample, source.options);
  const pointOf = (target: number, i: number): Point =>
    X.cols === 1 ? [X.data[i], target, 0] : [X.data[2 * i], X.data[2 * i + 1], target];
  return { points: Array.from(y, pointOf) };
}
