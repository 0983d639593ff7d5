// A line for each feature, from the strongest penalty to none.

import type { Area, Axis, XY } from "../../plot/area.ts";
import { formatNumber } from "../../plot/format.ts";
import { endLabels, labelCapacity, labelHeights } from "../../plot/labels.ts";
import {
  clipped,
  type Frame,
  line,
  lines,
  markers,
  paint,
  polygon,
  rule,
  text,
} from "../../plot/marks.ts";
import { Plot } from "../../plot/Plot.tsx";
import { type Pointer, Surface } from "../../plot/Surface.tsx";
import { count } from "../../words.ts";
import { Cursor, scrub } from "./Cursor.tsx";
import type { Backdrop, Reading } from "./scene.ts";
import { state } from "./state.ts";
import { positionOf, type Track, valueAt, weightsAt } from "./track.ts";

/** Unlabelled features beyond this many are drawn together, as the band that holds them. */
const MUTED_LINES = 60;
const MARKED_KNOTS = 40;
const REACH = 9;

export interface PanelProps {
  backdrop: Backdrop;
  reading: Reading;
  /** The feature that is pointed at, in any panel. */
  lit: number | null;
  onLight(feature: number | null): void;
}

function lineOf({ track, across }: Reading, feature: number): XY[] {
  const points = across.map((x, k): XY => [x, track.weights[k][feature]]);
  if (points.length > 1) return points;
  // With no penalty a weight is one level or, on separable classes, a ray that has no end.
  return [[0, track.status === "separable" ? 0 : points[0][1]], points[0]];
}

const bands = new WeakMap<Track, XY[]>();

/** At each stop, the lowest and highest weight of the features that have no line. */
function bandOf(track: Track, features: number[]): XY[] {
  const band =
    bands.get(track) ??
    track.weights.map(
      (row): XY => [
        features.reduce((low, j) => Math.min(low, row[j]), 0),
        features.reduce((high, j) => Math.max(high, row[j]), 0),
      ],
    );
  bands.set(track, band);
  return band;
}

function drawMuted(frame: Frame, { ranking, colours }: Backdrop, reading: Reading): void {
  const lined = colours.size + MUTED_LINES;
  if (ranking.length > lined) {
    const band = bandOf(reading.track, ranking.slice(lined));
    const across = band.length > 1 ? reading.across : [0, 1];
    const edge = (side: number) => across.map((x, k): XY => [x, (band[k] ?? band[0])[side]]);
    polygon(frame, [...edge(0), ...edge(1).reverse()], { fill: "rule", alpha: 0.7 });
  }
  const muted = ranking.slice(colours.size, lined).map((j) => lineOf(reading, j));
  lines(frame, muted, { stroke: "faint", width: 0.7, alpha: 0.5 });
}

/** A tick on the axis for every knot, and a ring where its feature meets zero. */
function drawKnots(frame: Frame, { colours }: Backdrop, { track, across }: Reading): void {
  const byNorm = across !== track.lambdas;
  const placed = track.knots.map(({ lambda, feature }) => {
    const at = byNorm ? valueAt(across, positionOf(track.lambdas, lambda)) : lambda;
    return { at, colour: colours.get(feature) };
  });
  paint(frame, { stroke: "muted", width: 1 }, (ctx) => {
    for (const { at } of placed) {
      ctx.moveTo(frame.x(at), frame.bottom);
      ctx.lineTo(frame.x(at), frame.bottom - 0.45 * frame.em);
    }
  });
  if (placed.length === 0 || placed.length > MARKED_KNOTS) return;
  for (const { at, colour = "faint" } of placed) {
    markers(frame, [[at, 0]], { size: 2.6, fill: "paper", stroke: colour, width: 1.4 });
  }
}

/** The axis title doubles as the key to the rings. */
function axisOf({ axis, track: { knots } }: Reading): Axis {
  if (knots.length === 0 || knots.length > MARKED_KNOTS) return axis;
  return { ...axis, title: `${axis.log ? "λ" : axis.title} (○ a feature enters or leaves)` };
}

function drawLines(frame: Frame, { backdrop, reading, lit }: PanelProps): void {
  drawMuted(frame, backdrop, reading);
  for (const [feature, stroke] of [...backdrop.colours].reverse()) {
    line(frame, lineOf(reading, feature), { stroke, width: 1.9, alpha: lit === null ? 1 : 0.2 });
  }
  if (lit !== null)
    line(frame, lineOf(reading, lit), { stroke: backdrop.colours.get(lit) ?? "ink", width: 3.2 });
  drawKnots(frame, backdrop, reading);
}

const labelledIn = (area: Area, { colours }: Backdrop) =>
  [...colours.keys()].slice(0, labelCapacity(area));
const endOf = ({ track }: Reading, feature: number) =>
  (track.weights.at(-1) as Float64Array)[feature];

function annotate(frame: Frame, { backdrop, reading, lit }: PanelProps): void {
  const { colours, paths } = backdrop;
  if (reading.track.status === "separable") return;
  endLabels(
    frame,
    labelledIn(frame, backdrop).map((j) => ({
      text: paths.names[j],
      y: endOf(reading, j),
      colour: colours.get(j) ?? "ink",
      alpha: lit === null || lit === j ? 1 : 0.3,
      bold: lit === j,
    })),
  );
  const x = valueAt(reading.across, reading.position);
  if (reading.slot !== "plain") rule(frame, { x }, { stroke: reading.colour, width: 1.6 });
  for (const [j, fill] of colours) {
    const y = reading.weights[j];
    if (y === 0 || frame.y(y) < frame.top || frame.y(y) > frame.bottom) continue;
    markers(frame, [[x, y]], {
      size: 3.6,
      fill,
      stroke: "paper",
      width: 1,
      alpha: lit === null || lit === j ? 1 : 0.2,
    });
  }
  if (lit === null) return;
  const onLeft = frame.x(x) > (frame.left + frame.right) / 2;
  const low = frame.y(reading.weights[lit]) > frame.top + 2 * frame.em;
  clipped(frame, () =>
    text(
      frame,
      `${paths.names[lit]} = ${formatNumber(reading.weights[lit])}`,
      [x, reading.weights[lit]],
      {
        align: onLeft ? "right" : "left",
        dx: onLeft ? -8 : 8,
        dy: low ? -11 : 13,
        bold: true,
      },
    ),
  );
}

/** The feature whose line or label is under the pointer. */
function featureAt(
  { pixel: [px, py], at, area }: Pointer,
  { backdrop, reading }: PanelProps,
): number | null {
  const inMargin = px > area.right;
  const features = inMargin
    ? labelledIn(area, backdrop)
    : backdrop.ranking.slice(0, backdrop.colours.size + MUTED_LINES);
  const weights = weightsAt(reading.track, positionOf(reading.across, at[0]));
  const heights = inMargin
    ? labelHeights(
        area,
        features.map((j) => endOf(reading, j)),
      )
    : features.map((j) => area.y(weights[j]));
  const away = heights.map((height) => Math.abs(height - py));
  const closest = Math.min(...away);
  return closest <= REACH ? features[away.indexOf(closest)] : null;
}

function oddity({ paths }: Backdrop, { slot, track }: Reading): string | undefined {
  if (track.status === "separable")
    return "A plane separates these classes, so the weights grow without end.";
  if (track.status === "stopped")
    return "The solver reached its limit here, so these weights are approximate.";
  if (slot !== "plain" || paths.classes || paths.names.length < paths.rows) return undefined;
  return "More weights than rows: many fits are perfect, and this is the smallest.";
}

export function PathPlot(props: PanelProps & { sharesAxis: boolean }) {
  const { backdrop, reading, lit, onLight, sharesAxis } = props;
  const { names } = backdrop.paths;
  const { slot, name, track, across } = reading;
  const title = state.values.standardize ? "standardised weight" : "weight, in data units";
  const shown = backdrop.ranking.slice(0, 20);
  const entering = [...new Set(track.knots.map(({ feature }) => names[feature]))].slice(0, 5);
  return (
    <Plot
      label={`${name} weights${slot === "plain" ? "" : " along the path"}`}
      summary={
        slot === "plain"
          ? `The ${count(names.length, "weight")} with no penalty.`
          : `As λ falls, the weights grow from zero.${entering.length > 0 ? ` The path has ${count(track.knots.length, "knot")}; the first features to enter are ${entering.join(", ")}.` : ""} The cursor is at λ = ${formatNumber(reading.lambda)}.`
      }
      table={() => ({
        columns: ["λ", "‖w‖₁", ...shown.map((j) => names[j])],
        rows: track.lambdas.map((lambda, k) => [
          lambda,
          track.l1Norms[k],
          ...shown.map((j) => track.weights[k][j]),
        ]),
      })}
      x={axisOf(reading)}
      y={{ domain: backdrop.weightDomain, title, bare: sharesAxis }}
      margin={{
        top: 0.8,
        right: Math.min(7.5, 1.7 + 0.47 * backdrop.longestName),
        bottom: 2.9,
        left: leftMargin(sharesAxis),
      }}
      message={oddity(backdrop, reading)}
      grow={3}
      stackedHeight={slot === "plain" ? 14 : 17}
      deps={[backdrop, across === track.lambdas, reading.position, lit, sharesAxis]}
      ground={{ draw: (frame) => drawLines(frame, props), deps: [backdrop, across, lit] }}
      annotate={(frame) => annotate(frame, props)}
    >
      <Surface
        cursor={slot === "plain" ? undefined : "ew-resize"}
        onHover={(pointer) => onLight(pointer && featureAt(pointer, props))}
        onDrag={({ area, pixel }, pressed) => {
          if (pressed && pixel[0] > area.right + REACH) return;
          onLight(null);
          scrub(reading, area, pixel[0]);
        }}
      />
      {slot !== "plain" && <Cursor of={reading} />}
    </Plot>
  );
}

export const leftMargin = (sharesAxis: boolean): number => (sharesAxis ? 0.8 : 3.8);
