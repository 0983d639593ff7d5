import type { Engine } from "../../engine/index.ts";
import type { Line } from "../../engine/types.ts";
import type { XY } from "../../plot/area.ts";
import { pairsOf } from "../../plot/contours.ts";
import { type Cube, cubeCorners } from "../../plot/cube.ts";
import { type Point, toRows } from "../../points/point.ts";
import type { View } from "../../points/source.ts";
import { windowOf } from "../../points/window.ts";
import { isFitted, type LineKey, type ModelKey, optionsOf } from "./models.ts";

export { fitPolynomials } from "./polynomials.ts";

type Rows = ReturnType<typeof toRows>;

interface Setting<K> {
  points: readonly Point[];
  models: readonly K[];
  lambda: number;
  standardize: boolean;
}

const RINGS = 9;

function score(hp: Engine, { weights, bias }: Line, { X, y }: Rows) {
  if (y.length === 0) return { weights, bias, fitted: new Float64Array() };
  const squared = hp.evaluate({ weights, bias }, X, y, { loss: "squared" });
  const absolute = hp.evaluate({ weights, bias }, X, y, { loss: "absolute" });
  return {
    weights,
    bias,
    fitted: squared.scores as Float64Array,
    residuals: squared.residuals,
    mse: squared.error,
    mae: absolute.error,
    r2: squared.r2,
  };
}

/** `own` is a slope and a height in the window's units. */
function ownLine([slope, height]: readonly number[], view: View): Line {
  const { x, y } = windowOf(view);
  const weight = (slope * (view.y[1] - view.y[0])) / (view.x[1] - view.x[0]);
  return { weights: [weight], bias: y.invert(height) - weight * x.invert(0) };
}

export function fitLines(
  hp: Engine,
  input: Setting<LineKey> & { own: readonly number[]; view: View },
) {
  const { points, models, lambda, standardize, view } = input;
  const rows = toRows("curve", points);
  const middle = windowOf(view).x.invert(0);

  function describe(key: LineKey) {
    const model = isFitted(key)
      ? hp.fit(rows.X, rows.y, optionsOf(key, lambda, standardize))
      : undefined;
    const line = model ?? ownLine(input.own, view);
    const [left, height, right] = hp.scores(line, [[view.x[0]], [middle], [view.x[1]]]);
    const ends: XY[] = [
      [view.x[0], left],
      [view.x[1], right],
    ];
    const place: XY = [line.weights[0], height];
    return {
      key,
      ends,
      place,
      objective: model?.objective,
      rank: model?.rank,
      ...score(hp, line, rows),
    };
  }
  const lines = models.filter((key) => points.length > 0 || !isFitted(key)).map(describe);
  if (points.length === 0) return { lines, rings: [] };

  // Rings a fixed distance apart along the height axis, and one through the student's line.
  const best = lines.find(({ key }) => key === "ls") ?? describe("ls");
  const spacing = (view.y[1] - view.y[0]) / 10;
  const heights = Array.from({ length: RINGS }, (_, k) => (spacing * (k + 1)) ** 2);
  const own = lines.find(({ key }) => key === "own");
  const behind = own && Math.max(0, (own.mse ?? 0) - (best.mse ?? 0));
  const design = points.map(([x]) => [x - middle, 1]);
  const [ownRing, ...rings] = hp.ellipses(design, {
    centre: best.place,
    heights: [behind ?? 0, ...heights],
    intercept: false,
  });
  return { lines, rings, ownRing: pairsOf(ownRing), best, behind };
}

export function fitPlanes(hp: Engine, input: Setting<ModelKey> & { cube: Cube }) {
  const { points, models, lambda, standardize, cube } = input;
  const rows = toRows("surface", points);
  return (points.length > 0 ? models : []).map((key) => {
    const model = hp.fit(rows.X, rows.y, optionsOf(key, lambda, standardize));
    // The plane is where y − f(x) = 0, so that a point's score is its residual.
    const gap = { weights: [...model.weights.map((weight) => -weight), 1], bias: -model.bias };
    const sheet = hp.scores(gap, cubeCorners(cube));
    return { key, sheet, objective: model.objective, rank: model.rank, ...score(hp, model, rows) };
  });
}
