// All that the panels show at the current cursors.
import { type Axis, type Domain, extent } from "../../plot/area.ts";
import { type Colour, MODEL_COLOURS, seriesColour } from "../../plot/theme.ts";
import { bySlot, type Penalised, type Slot } from "./setting.ts";
import { type CursorSetting, state } from "./state.ts";
import {
  type Curve,
  type Member,
  type Paths,
  positionOf,
  type Track,
  valueAt,
  weightsAt,
} from "./track.ts";

/** Up to this many features are all labelled. Past it, only the few that matter are. */
const ALL_LABELLED = 14;
const FEW_LABELLED = 8;
/** Among the stems, the unlabelled features share as much room as this many labelled ones. */
export const CROWD_WIDTH = 6;

/** What holds still while a cursor moves. */
export interface Backdrop extends Member {
  paths: Paths;
  /** The labelled features, those that matter most first. */
  colours: Map<number, Colour>;
  /** Where each feature's stem stands: the labelled ones at 0, 1, 2 …, and the rest after them. */
  places: number[];
  /** In characters, among the labelled features. */
  longestName: number;
  weightDomain: Domain;
}

export function backdropOf(paths: Paths, member: Member): Backdrop {
  const { ranking, tracks } = member;
  const few = ranking.length > ALL_LABELLED;
  const labelled = few ? ranking.slice(0, FEW_LABELLED) : ranking;
  const inColumnOrder = labelled.toSorted((a, b) => a - b);
  const colours = new Map(labelled.map((j) => [j, seriesColour(inColumnOrder.indexOf(j))]));
  const places = paths.names.map((_, j) =>
    colours.has(j)
      ? inColumnOrder.indexOf(j)
      : labelled.length + (CROWD_WIDTH * j) / ranking.length,
  );
  const longestName = Math.max(...labelled.map((j) => paths.names[j].length));
  // Weights that separate classes can be of any size, so they do not set the scale.
  const bounded = Object.values(tracks).filter((track) => track.status !== "separable");
  const ends = bounded.flatMap((track) =>
    track.weights.flatMap((row) => (row.some(Boolean) ? rangeOf(row) : [])),
  );
  return {
    ...member,
    paths,
    colours,
    places,
    longestName,
    weightDomain: extent([0, ...ends, ...(paths.truth ?? [])], 0.06),
  };
}

function rangeOf(row: Float64Array): number[] {
  let [low, high] = [0, 0];
  for (let j = 0; j < row.length; j++) {
    if (row[j] < low) low = row[j];
    else if (row[j] > high) high = row[j];
  }
  return [low, high];
}

/** One panel at its cursor. */
export interface Reading {
  slot: Slot;
  name: string;
  colour: Colour;
  track: Track;
  curve?: Curve;
  position: number;
  lambda: number;
  weights: Float64Array;
  nonZeros: number;
  /** Each stop's place on `axis`. */
  across: number[];
  axis: Axis;
}

function modelOf(
  slot: Slot,
  classifying: boolean,
  elastic: boolean,
): Pick<Reading, "name" | "colour"> {
  if (slot === "plain")
    return { name: classifying ? "Logistic" : "Least squares", colour: MODEL_COLOURS.leastSquares };
  if (slot === "ridge")
    return { name: classifying ? "Logistic + L2" : "Ridge", colour: MODEL_COLOURS.ridge };
  if (elastic) return { name: "Elastic net", colour: MODEL_COLOURS.elastic };
  return { name: classifying ? "Logistic + L1" : "LASSO", colour: MODEL_COLOURS.lasso };
}

function axisOf(
  slot: Slot,
  { ridge, lasso, [slot]: track }: Member["tracks"],
  paths: Paths,
): Pick<Reading, "axis" | "across"> {
  // Among many perfect fits, the LASSO ends at another than the smallest.
  const ending = paths.names.length < paths.rows ? "where both paths end" : "where ridge ends";
  if (slot === "plain")
    return {
      across: [1],
      axis: {
        domain: [0, 1],
        ticks: [],
        title: track.status === "separable" ? "ever larger" : ending,
      },
    };
  if (state.values.axis === "norm") {
    const largest = Math.max(...ridge.l1Norms, ...lasso.l1Norms) || 1;
    return { across: track.l1Norms, axis: { domain: [0, largest], title: "norm ‖w‖₁" } };
  }
  const domain = [track.lambdas[0], track.lambdas.at(-1) as number] as const;
  return { across: track.lambdas, axis: { domain, log: true, title: "λ, from strong to weak" } };
}

function ownPosition(setting: CursorSetting, { lambdas }: Track, curve?: Curve): number {
  if (typeof setting === "number") return positionOf(lambdas, setting);
  if (!curve) return lambdas.length >> 1;
  return setting === "min" ? curve.best : curve.oneSe;
}

export function readingsOf(
  { tracks, paths }: Backdrop,
  curves: Record<Slot, Curve> | undefined,
  elastic: boolean,
): Record<Slot, Reading> {
  const { link, leader } = state.values;
  const own = (slot: Penalised) => ownPosition(state.values[slot], tracks[slot], curves?.[slot]);
  function positionIn(slot: Slot): number {
    if (slot === "plain") return 0;
    if (!link || slot === leader) return own(slot);
    return positionOf(tracks[slot].l1Norms, valueAt(tracks[leader].l1Norms, own(leader)));
  }
  return bySlot((slot) => {
    const [track, position] = [tracks[slot], positionIn(slot)];
    const weights = weightsAt(track, position);
    return {
      ...modelOf(slot, !!paths.classes, elastic),
      ...axisOf(slot, tracks, paths),
      slot,
      track,
      curve: curves?.[slot],
      position,
      lambda: valueAt(track.lambdas, position),
      weights,
      nonZeros: weights.filter(Boolean).length,
    };
  });
}

/** Moves a panel's cursor. While they are linked, the other follows it. */
export function setCursor(slot: Slot, to: CursorSetting): void {
  if (slot !== "plain") state.set({ [slot]: to, ...(state.values.link && { leader: slot }) });
}
