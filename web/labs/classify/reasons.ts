// Why each classifier put its line where it did: in marks, and in words.

import type { Boundary } from "../../classifiers/boundary.ts";
import {
  drawBand,
  drawLevel,
  drawNormal,
  drawSides,
  nameLevel,
  ringPoints,
  wrongRows,
} from "../../classifiers/draw.ts";
import { pixelAt, type XY } from "../../plot/area.ts";
import { formatNumber } from "../../plot/format.ts";
import { clearestPlace } from "../../plot/labels.ts";
import {
  classStyle,
  type Frame,
  line,
  lines,
  markers,
  paint,
  type Style,
  textAt,
} from "../../plot/marks.ts";
import { MODEL_COLOURS, seriesColour } from "../../plot/theme.ts";
import type { Point } from "../../points/point.ts";
import { count } from "../../words.ts";
import type { Entry } from "./jobs.ts";

/** Bands of equal probability: the score is ± the logarithm of these odds at their edges. */
const ODDS = [1, 3 / 2, 7 / 3, 4, 9, 99, Infinity];
const LABELLED_ODDS = 9;
/** Where a mean's name may go, in ems, nearest first. */
const MEAN_OFFSETS = [1.4, 2.4, 3.4, 4.4, -1.4].flatMap((dy) =>
  [0, -2.5, 2.5].map((dx) => [dx, dy]),
);

function drawProbabilities(frame: Frame, boundary: Boundary): void {
  for (const side of [0, 1]) {
    const levels = ODDS.map((odds) => (2 * side - 1) * Math.log(odds));
    levels.slice(1).forEach((level, k) => {
      const style = { fill: seriesColour(side), alpha: 0.02 + 0.04 * k };
      drawBand(frame, boundary, [levels[k], level], style);
    });
  }
}

function labelProbabilities(frame: Frame, boundary: Boundary): void {
  ["p = 0.1", "p = 0.9"].forEach((label, side) => {
    const level = (2 * side - 1) * Math.log(LABELLED_ODDS);
    drawLevel(frame, boundary, level, { stroke: "green", width: 1, dash: [4, 4] });
    nameLevel(frame, boundary, level, label, { fill: "green", size: 0.85, share: side });
  });
}

function drawMargins(frame: Frame, entry: Entry, boundary: Boundary, points: readonly Point[]) {
  const colour = MODEL_COLOURS[entry.player];
  drawBand(frame, boundary, [-1, 1], { fill: colour, alpha: 0.1 });
  for (const level of [-1, 1]) {
    drawLevel(frame, boundary, level, { stroke: colour, width: 1, dash: [4, 4] });
  }
  // A slack reaches from its point to the margin of the point's own class.
  const slacks = (entry.model.supportVectors ?? []).map((row): XY[] => {
    const [x, y, label] = points[row];
    const length = (2 * label - 1) * (entry.model.slacks?.[row] ?? 0) * boundary.spacing;
    return [points[row], [x + length * boundary.normal[0], y + length * boundary.normal[1]]];
  });
  lines(frame, slacks, {
    stroke: colour,
    ...(slacks.length > 50 ? { width: 0.7, alpha: 0.4 } : { width: 1.5, alpha: 0.8 }),
  });
}

/** What lies beneath the points. */
export function drawGround(frame: Frame, entry: Entry, points: readonly Point[]): void {
  const { player, model, boundary, score, earlier = [] } = entry;
  if (!boundary || !score) {
    paint(frame, { fill: "ink", alpha: 0.04 }, (ctx) => ctx.rect(0, 0, frame.width, frame.height));
    return;
  }
  if (player === "logistic") drawProbabilities(frame, boundary);
  else drawSides(frame, boundary);
  if (player === "svm" || player === "maxMargin") drawMargins(frame, entry, boundary, points);
  for (const other of earlier) {
    drawLevel(frame, other, 0, { stroke: MODEL_COLOURS[player], width: 1, alpha: 0.3 });
  }
  const ringed =
    player === "zeroOne" || player === "own" ? wrongRows(score.margins) : model.supportVectors;
  ringPoints(frame, points, ringed ?? [], MODEL_COLOURS[player]);
}

export function drawBoundary(frame: Frame, { player, boundary }: Entry, style?: Style): void {
  if (boundary)
    drawLevel(frame, boundary, 0, { stroke: MODEL_COLOURS[player], width: 2.4, ...style });
}

function drawMeans(frame: Frame, [negative, positive]: number[][], points: readonly Point[]): void {
  const means = [negative, positive].map(([x, y]): XY => [x, y]);
  line(frame, means, { stroke: MODEL_COLOURS.prototype, width: 1.6, dash: [2, 4] });
  means.forEach((mean, side) => {
    const { shape, fill } = classStyle(side);
    const name = side ? "mean⁺" : "mean⁻";
    const [x, y] = pixelAt(frame, mean);
    // A mean lies among its points, so its name moves out, away from the other mean first.
    const away = (side ? 1 : -1) * (positive[1] < negative[1] ? 1 : -1);
    const places = MEAN_OFFSETS.map(
      ([dx, dy]): XY => [x + dx * frame.em, y + away * dy * frame.em],
    );
    const place = clearestPlace(frame, name, places, points);
    paint(frame, { stroke: fill, width: 0.8 }, (ctx) => {
      ctx.moveTo(x, y);
      ctx.lineTo(place[0], place[1] - Math.sign(place[1] - y) * 0.5 * frame.em);
    });
    markers(frame, [mean], { shape, size: 7, fill: "paper", stroke: fill, width: 3 });
    textAt(frame, name, place, { fill, bold: true });
  });
}

/** What lies over the points. */
export function drawEvidence(
  frame: Frame,
  { player, model, boundary }: Entry,
  points: readonly Point[],
): void {
  if (model.means) drawMeans(frame, model.means, points);
  if (!boundary) return;
  if (player === "logistic") labelProbabilities(frame, boundary);

  drawNormal(frame, boundary, MODEL_COLOURS[player], 0.12);
}

/** A few words on what is drawn. A narrow plot leaves out what follows a semicolon. */
export function captionOf({ player, model }: Entry): string {
  const { lambda = 0, C = 0, updates = 0, passes = 0, margin, status } = model;
  const support = count(model.supportVectors?.length ?? 0, "support vector");
  switch (player) {
    case "prototype":
      return "midway between the means";
    case "perceptron":
      return status === "solved"
        ? `clean after ${count(updates, "update")}`
        : `still wrong after ${count(passes, "pass", "passes")}`;
    case "logistic":
      if (status === "separable") return "separable: ‖w‖ grows for ever";
      return `${lambda > 0 ? `λ = ${formatNumber(lambda)}` : "no penalty"}; shaded by probability`;
    case "svm":
      return `λ = ${formatNumber(lambda)}, C = ${formatNumber(C)}; ${support}`;
    case "maxMargin":
      return status === "not-separable"
        ? "no solution"
        : `margin ${formatNumber(margin ?? 0)}; ${support}`;
    case "zeroOne":
      return "the fewest mistakes";
    case "own":
      return "drag its two handles";
  }
}

/** Why there is no line to see. */
export function oddityOf({ player, boundary, score }: Entry): string | undefined {
  if (!score) return "These classes overlap, so no hard margin exists.";
  if (boundary) return undefined;
  if (player === "own") return "Pull the two handles apart to make a line.";
  if (player === "prototype") return "The class means coincide, so w = 0: there is no line.";
  return "Here w = 0, so there is no line: every point gets the same answer.";
}
