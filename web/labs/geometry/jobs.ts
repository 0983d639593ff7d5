import type { Engine } from "../../engine/index.ts";
import type { FitOptions, Regressing } from "../../engine/types.ts";
import type { XY } from "../../plot/area.ts";
import { pairsOf } from "../../plot/contours.ts";
import { type Point, toRows } from "../../points/point.ts";
import { heightsAtEdges } from "../../points/window.ts";

/** A sample is remade to suit `steering`; a table, which has none, stays as it is. */
export interface Source {
  points: readonly Point[];
  steering: { correlation: number; weights: readonly number[] } | null;
}

/** Ridge's ball is the 2-norm's, but its λ multiplies the norm's square. */
export type Ball = "ridge" | "lasso" | number;

const RING_HEIGHTS = Array.from({ length: 9 }, (_, k) => (0.25 * (k + 1)) ** 2);
const TRAIL_SHARES = Array.from({ length: 32 }, (_, k) => 1 - k / 32);
const RESAMPLES = 100;
/** Fewer points always lie on one line, so their correlation cannot be changed. */
const FEWEST_STEERED = 3;

const pOf = (ball: Ball) => (ball === "ridge" ? 2 : ball === "lasso" ? 1 : ball);
const pair = ([first, second]: readonly number[]): XY => [first, second];

function penaltyOf(ball: Ball): FitOptions & Regressing {
  if (typeof ball === "number") return { penalty: "norm", p: ball };
  return { penalty: ball === "ridge" ? "l2" : "l1" };
}

function prepare(hp: Engine, { points, steering }: Source) {
  const rows = toRows("surface", points);
  const steered = steering && points.length >= FEWEST_STEERED && hp.steer(rows.X, rows.y, steering);
  const { X, y } = steered || rows;
  const shown = steered ? pairsOf(steered.X).map(([a, b], i): Point => [a, b, y[i]]) : points;
  const best = hp.fit(X, y);
  return { X, y, best, scene: { points: shown, optimum: pair(best.weights), rank: best.rank } };
}

/** The best weights within a ball, and the contour that touches it there. */
function touch(
  hp: Engine,
  { X, y, best }: Pick<ReturnType<typeof prepare>, "X" | "y" | "best">,
  ball: Ball,
  radius: number,
  intercept = true,
) {
  const outline = pairsOf(hp.ball(pOf(ball), radius));
  if (pOf(ball) < 1) return { ball, radius, outline };
  const { weights, lambda, error } = hp.fit(X, y, { ...penaltyOf(ball), radius, intercept });
  const heights = [Math.max(0, error - best.error)];
  const [ring] = hp.ellipses(X, { centre: best.weights, heights, intercept }).map(pairsOf);
  return { ball, radius, outline, solution: { weights: pair(weights), lambda, error, ring } };
}

export function constrain(hp: Engine, input: Source & { balls: readonly Ball[]; radius: number }) {
  const data = prepare(hp, input);
  return {
    ...data.scene,
    rings: hp.ellipses(data.X, { centre: data.best.weights, heights: RING_HEIGHTS }),
    touches: input.balls.map((ball) => touch(hp, data, ball, input.radius)),
  };
}

/** Every solution from θ = 0 to the optimum, with its θ and its λ. */
export function trace(hp: Engine, input: Source & { balls: readonly Ball[] }) {
  // The trail depends only on the correlation and the optimum, so a few steered points give it.
  const points = input.steering ? input.points.slice(0, 8) : input.points;
  const { X, y, best } = prepare(hp, { ...input, points });
  return input.balls.map((ball) => {
    if (pOf(ball) < 1) return { weights: [], strengths: [] };
    const options = penaltyOf(ball);
    // An unsquared norm has w = 0 from some λ on, and its path is nearly straight below that.
    const top = typeof ball === "number" && hp.fit(X, y, { ...options, radius: 0 }).lambda;
    const lambdas = top ? TRAIL_SHARES.map((share) => share * top) : undefined;
    const path = hp.path(X, y, { ...options, lambdas });
    const weights = [...path.weights, best.weights].map(pair);
    const radii = hp.norms(weights, pOf(ball));
    const strengths = [...path.lambdas, 0].map((lambda, k): XY => [radii[k], lambda]);
    return { weights, strengths };
  });
}

export function shake(hp: Engine, input: Source & { lambda: number; seed: number }) {
  const { X, y, scene } = prepare(hp, input);
  const clouds = [0, input.lambda].map((lambda) => {
    const { weights } = hp.fit(X, y, { penalty: "l2", lambda });
    const refits = hp.resample(X, y, { lambda, count: RESAMPLES, seed: input.seed });
    return {
      centre: pair(weights),
      weights: pairsOf(refits.weights),
      deviations: refits.deviations,
      condition: hp.conditionNumber(X, { lambda }),
      rings: hp.ellipses(X, { centre: weights, heights: RING_HEIGHTS, lambda }),
    };
  });
  return { ...scene, clouds };
}

/** The condition numbers of least squares and of ridge, for each correlation. */
export function condition(hp: Engine, input: { correlations: readonly number[]; lambda: number }) {
  const { X, y } = hp.sample("cloud");
  return input.correlations.map((correlation) => {
    const steered = hp.steer(X, y, { correlation, weights: [0, 0] }).X;
    const numbers = [0, input.lambda].map((lambda) => hp.conditionNumber(steered, { lambda }));
    return { correlation, numbers };
  });
}

/** Weights spread evenly over a disc, like the seeds of a sunflower. */
const CANDIDATES = Array.from({ length: 400 }, (_, k): XY => {
  const [radius, angle] = [2.2 * Math.sqrt((k + 0.5) / 400), k * Math.PI * (3 - Math.sqrt(5))];
  return [radius * Math.cos(angle), radius * Math.sin(angle)];
});

/** Lines f(x) = w₁x + w₂, with both weights in the ball. `points` are in the window's units. */
export function allow(hp: Engine, input: { points: readonly Point[]; p: number; radius: number }) {
  const { points, p, radius } = input;
  const [X, y] = [points.map(([x]) => [x, 1]), points.map(([, target]) => target)];
  const best = points.length > 0 ? hp.fit(X, y, { intercept: false }) : undefined;
  const touched: Touch = best
    ? touch(hp, { X, y, best }, p, radius, false)
    : { ball: p, radius, outline: pairsOf(hp.ball(p, radius)) };

  const linesOf = (weights: readonly XY[]) =>
    heightsAtEdges(hp, weights).map((heights, k) => ({ at: weights[k], heights }));
  const heights = RING_HEIGHTS.map((height) => 4 * height);
  const norms = hp.norms(CANDIDATES, p);
  const [allowed, ruledOut] = [true, false].map((inside) =>
    CANDIDATES.filter((_, k) => norms[k] <= radius === inside),
  );
  return {
    touched,
    ruledOut,
    allowed: allowed.length > 0 ? linesOf(allowed) : [],
    free: best && linesOf([pair(best.weights)])[0],
    chosen: touched.solution && linesOf([touched.solution.weights])[0],
    rings: best ? hp.ellipses(X, { centre: best.weights, heights, intercept: false }) : [],
    rank: best?.rank,
  };
}

export type Touch = ReturnType<typeof touch>;
export type Trail = ReturnType<typeof trace>[number];
