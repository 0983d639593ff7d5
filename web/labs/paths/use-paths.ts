// From the state to the fitted paths. Moving a cursor changes no job's input, so it never refits.
import { useMemo, useRef } from "preact/hooks";
import { NO_FILE } from "../../data/opened.ts";
import { connect } from "../../engine/worker/client.ts";
import { bySlot, type DataSetting, PENALISED, type Setting, type Slot } from "./setting.ts";
import { state } from "./state.ts";
import { currentSelection } from "./table-state.ts";
import type { Paths } from "./track.ts";

const { useJob } = connect<typeof import("./jobs.ts")>("labs/paths");

function dataSetting(): DataSetting | null {
  const { data, rows, features, informative, correlation, noise, seed } = state.values;
  if (data === "synthetic")
    return { synthetic: { rows, features, informative, correlation, noise, seed } };
  return currentSelection();
}

function currentSetting(): Setting | null {
  const { standardize, third, l1Ratio } = state.values;
  const data = dataSetting();
  return data && { data, standardize, l1Ratio: third === "elastic" ? l1Ratio : undefined };
}

/** A typed or linked λ that is not one of the stops is made one, so that its numbers are exact. */
function withCursors(asked: Record<Slot, number[]>, paths?: Paths): Record<Slot, number[]> {
  const next = { ...asked };
  for (const slot of PENALISED) {
    const lambda = state.values[slot];
    // Cross-validation chooses among the usual stops alone, so that a link repeats its choice.
    if (typeof lambda !== "number") next[slot] = [];
    else if (!paths?.members[0].tracks[slot].lambdas.includes(lambda)) next[slot] = [lambda];
  }
  return next;
}

export function usePaths() {
  const setting = currentSetting();
  const asked = useRef(bySlot((): number[] => []));
  const known = useRef<Paths | undefined>(undefined);
  asked.current = withCursors(asked.current, known.current);
  const fit = useJob("fitPaths", setting && { ...setting, asked: asked.current });
  const paths = fit.value;
  known.current = paths;

  const stops = useMemo(
    () => paths && bySlot((slot) => paths.members[0].tracks[slot].lambdas),
    [paths],
  );
  const { folds } = state.values;
  const validation = useJob(
    "validate",
    fit.current && setting && stops ? { ...setting, folds, stops } : null,
  );
  return {
    paths,
    /** The setting that `paths` was fitted with. */
    setting: fit.input as Setting | undefined,
    fresh: fit.current,
    curves: validation.current ? validation.value : undefined,
    problem: setting ? fit.problem : { message: NO_FILE },
    validationProblem: validation.problem,
  };
}
