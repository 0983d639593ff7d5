// From the state to the fitted classifiers and their test mistakes.
import { useMemo } from "preact/hooks";
import { connect } from "../../engine/worker/client.ts";
import { dragging } from "../../plot/gestures.ts";
import type { Point } from "../../points/point.ts";
import type { SampleSource } from "../../points/source.ts";
import type { Points } from "../../points/use-points.ts";
import { equal } from "../../state/equal.ts";
import type { Entry } from "./jobs.ts";
import { TEST_SIZE } from "./losses.ts";
import { state } from "./state.ts";

export const { useJob } = connect<typeof import("./jobs.ts")>("labs/classify");

export interface Contest {
  /** The points that `entries` were fitted to. */
  points: readonly Point[];
  entries: readonly Entry[];
  /** Whether test mistakes come from fresh points of the preset, or else by cross-validation. */
  sampled: boolean;
  /** The share of test points that a classifier gets wrong, where that is known. */
  testError(entry: Entry): number | undefined;
}

/** Tells apart points that are given to hundredths within ±5. */
const keyOf = ([x, y]: Point): number => 1e4 * x + y;

/** A preset's generator is a fair test only while most of the points are still its own. */
function useTestSource({ source, cloud, points = [] }: Points): SampleSource | null {
  const originals = useMemo(() => new Set(cloud?.points.map(keyOf)), [cloud]);
  if (!source || !("sample" in source)) return null;
  const kept = points.filter((point) => originals.has(keyOf(point)));
  return 2 * kept.length > points.length ? source : null;
}

export function useContest(data: Points) {
  const { show: kinds, lambda, penalty, own, line } = state.values;
  const test = useTestSource(data);
  const field = data.points && { points: data.points, kinds, lambda, penalty };
  const fit = useJob("compete", field ? { ...field, own: own ? line : null, test } : null);
  // Five more fits of everything would slow a drag, so they wait for its end.
  const validation = useJob("crossValidate", field && !test && !dragging.value ? field : null);

  const points = fit.input?.points ?? [];
  const sampled = Boolean(fit.input?.test);
  const heldOut = equal(validation.input?.points, points) ? validation.value : undefined;
  function testError({ player, score }: Entry): number | undefined {
    const mistakes = score && (sampled ? score.testMistakes : heldOut?.[player]);
    return mistakes === undefined ? undefined : mistakes / (sampled ? TEST_SIZE : points.length);
  }
  const contest: Contest | undefined = fit.value && {
    points,
    entries: fit.value,
    sampled,
    testError,
  };
  return { contest, problem: fit.problem ?? validation.problem };
}
