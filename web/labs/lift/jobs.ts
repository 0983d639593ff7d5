import { type Boundary, boundaryOf } from "../../classifiers/boundary.ts";
import type { Engine } from "../../engine/index.ts";
import type { Box, Line, Rows } from "../../engine/types.ts";
import { type Domain, extent, type XY } from "../../plot/area.ts";
import { traceContours } from "../../plot/contours.ts";
import { canClassify, type Point, toRows } from "../../points/point.ts";
import { evenly, type Room, raise } from "./room.ts";
import { FEW, featuresOf, type Term } from "./terms.ts";

/** Nodes a side. Few points leave time for the fine grid that XOR's sharp crossing needs. */
const GRID = { fine: 121, coarse: 61 };
/** Just enough to keep logistic regression's weights finite. */
const LAMBDA = 0.01;
const CLASSES = [0, 1];

interface LiftInput {
  points: readonly Point[];
  terms: readonly Term[];
  /** The weights and then the bias, or null to fit them. */
  weights: readonly number[] | null;
  view: Box;
  /** What the flat plot shows, which may be wider than `view`. */
  box: Box;
  /** The range of heights, while that must hold still. */
  heights: Domain | null;
}

/** A classifier, and what it makes of the points. */
interface Judged {
  line: Line;
  origin: "hand" | "zero-one" | "max-margin" | "logistic";
  scores: Float64Array;
  margins: Float64Array;
  mistakes: number;
}

export interface Lift {
  /** Each point's features. */
  features: number[][];
  /** The best line in the plane. Nothing is fitted unless both classes have a point. */
  flat?: Judged & { boundary?: Boundary };
  /** The plane among the features, and the rings round the part of `box` where it says −1. */
  lifted?: Judged & { rings: XY[][] };
  room: Room;
}

function judge(
  hp: Engine,
  { weights, bias }: Line,
  origin: Judged["origin"],
  X: Rows,
  y: number[],
): Judged {
  const line = { weights, bias, classes: CLASSES };
  const none = new Float64Array();
  const {
    scores = none,
    margins = none,
    mistakes = 0,
  } = y.length > 0 ? hp.evaluate(line, X, y) : {};
  return { line, origin, scores, margins, mistakes };
}

/** The widest margin if there is one, and otherwise the most likely weights. */
function fitPlane(hp: Engine, X: Rows, y: number[]): Judged {
  const widest = hp.fit(X, y, { method: "max-margin" });
  if (widest.status === "solved") return judge(hp, widest as Line, "max-margin", X, y);
  const likeliest = hp.fit(X, y, { loss: "logistic", penalty: "l2", lambda: LAMBDA });
  return judge(hp, likeliest as Line, "logistic", X, y);
}

/** The rings round the part of the box where the line, among these features, says −1. */
function ringsOf(hp: Engine, line: Line, terms: Rows, shown: Box, size: number): XY[][] {
  // Rings close along the grid's edge, which must be out of sight.
  const box = { x: extent(shown.x, 0.01), y: extent(shown.y, 0.01) };
  const [across, up] = [evenly(box.x, size), evenly(box.y, size)];
  const data = new Float64Array(2 * size * size);
  for (let k = 0; k < size * size; k++) {
    data[2 * k] = across[k % size];
    data[2 * k + 1] = up[Math.floor(k / size)];
  }
  const { X } = hp.features({ rows: size * size, cols: 2, data }, { terms });
  const grid = { rows: size, cols: size, data: hp.scores(line, X) };
  // A score of exactly 0 predicts +1.
  return traceContours(grid, box, [-Number.MIN_VALUE])[0].rings;
}

export function lift(hp: Engine, input: LiftInput): Lift {
  const { points, terms, weights, box } = input;
  const { X, y } = toRows("classes", points);
  const powers = featuresOf(terms).map((feature) => feature.powers);
  const expand = (rows: Rows) => hp.features(rows, { terms: powers }).X;
  const flatRows = points.length > 0 ? expand(X).data : [];
  const features = points.map((_, i) => powers.map((_, j) => flatRows[i * powers.length + j]));

  const best = canClassify(points) ? (hp.fit(X, y, { loss: "zero-one" }) as Line) : undefined;
  const flat = best && { ...judge(hp, best, "zero-one", X, y), boundary: boundaryOf(hp, best) };
  const byHand = weights && { weights: weights.slice(0, -1), bias: weights[weights.length - 1] };
  const plane = byHand
    ? judge(hp, byHand, "hand", features, y)
    : flat && (terms.length > 0 ? fitPlane(hp, features, y) : flat);

  const lifted = plane && {
    ...plane,
    rings: ringsOf(hp, plane.line, powers, box, points.length <= FEW ? GRID.fine : GRID.coarse),
  };
  return { features, flat, lifted, room: raise(hp, { ...input, expand }, lifted) };
}
