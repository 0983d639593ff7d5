// Below the paths: one of the three models in detail, and the ways to take it elsewhere.

import type { RefObject } from "preact";
import { useEffect, useMemo, useRef, useState } from "preact/hooks";
import { connect } from "../../../engine/worker/client.ts";
import { formatNumber } from "../../../plot/format.ts";
import { useHeld } from "../../../plot/gestures.ts";
import { cssColour } from "../../../plot/theme.ts";
import { equal } from "../../../state/equal.ts";
import { Button } from "../../../ui/Button.tsx";
import { Segmented } from "../../../ui/controls.tsx";
import { count } from "../../../words.ts";
import { Exports } from "../export/Exports.tsx";
import type { Backdrop, Reading } from "../scene.ts";
import { bySlot, type Setting, type Slot } from "../setting.ts";
import { state } from "../state.ts";
import "./analysis.css";
import { ClassPanels } from "./ClassPanels.tsx";
import { Coefficients } from "./Coefficients.tsx";
import { RegressionPanels } from "./RegressionPanels.tsx";
import type { Subject } from "./subject.ts";

const { useJob } = connect<typeof import("./jobs.ts")>("labs/paths/analysis");

/** Up to this many cells, refitting the folds is too quick to be worth putting off. */
const QUICK_CELLS = 10_000;

const NOTHING = { value: undefined, problem: undefined };

function useInView(box: RefObject<HTMLElement | null>): boolean {
  const [inView, setInView] = useState(false);
  useEffect(() => {
    const observer = new IntersectionObserver((entries) =>
      setInView(entries.at(-1)?.isIntersecting ?? false),
    );
    observer.observe(box.current as HTMLElement);
    return () => observer.disconnect();
  }, [box]);
  return inView;
}

interface HeldOutProps {
  subject: Subject | null;
  target: string;
  reading: Reading;
  quick: boolean;
}

/** This refits every fold, so on a large table it waits until someone can see it. */
function HeldOutPanels({ subject, target, reading, quick }: HeldOutProps) {
  const box = useRef<HTMLDivElement>(null);
  const inView = useInView(box);
  const wanted = inView || quick;
  const asked = useRef<Subject | null>(null);
  if (wanted) asked.current = subject;
  const job = useJob("heldOutReport", asked.current, !inView);
  const stale = !job.current || !equal(asked.current, subject);
  // In view, the last plots stay until the next are ready, and fade if that takes long.
  const { value, problem } = stale && !wanted ? NOTHING : job;
  return (
    <div
      ref={box}
      aria-busy={(wanted && subject !== null && stale) || undefined}
      class={`row held-out ${stale && value ? "stale" : ""}`}
    >
      {!value ? (
        <div class="problem">
          <p>{problem?.message ?? "Predicting held-out rows…"}</p>
          {problem?.retry && <Button onClick={problem.retry}>Run again</Button>}
        </div>
      ) : "confusion" in value ? (
        <ClassPanels report={value} />
      ) : (
        <RegressionPanels report={value} target={target} colour={reading.colour} />
      )}
    </div>
  );
}

interface AnalysisProps {
  backdrop: Backdrop;
  readings: Record<Slot, Reading>;
  setting: Setting;
  /** The paths are current, and the cursors are where cross-validation puts them. */
  ready: boolean;
}

function Results({ backdrop, readings, setting, ready }: AnalysisProps) {
  const { model, folds } = state.values;
  const { paths } = backdrop;
  const reading = readings[model];
  const { slot, lambda, name, colour, nonZeros } = reading;
  const { data, standardize, l1Ratio } = setting;
  const subject = ready ? { data, standardize, l1Ratio, slot, lambda, folds } : null;
  const member = paths.members.findIndex(({ tracks }) => tracks === backdrop.tracks);
  return (
    <section class="analysis" aria-label="Results">
      <div class="analysis-head">
        <div class="lab-words">
          <h2>
            <span style={{ color: cssColour(colour) }}>{name}</span>
            {slot !== "plain" && ` at λ = ${formatNumber(lambda)}`}, with {formatNumber(nonZeros)}{" "}
            of {count(paths.names.length, "feature")}
          </h2>
          <p>
            In the plots, each row is predicted by a model that never saw it: one fitted to the
            other folds.
          </p>
        </div>
        <Segmented of={state.bind("model")} options={bySlot((key) => readings[key].name)} />
      </div>
      <div class="row analysis-body">
        <Coefficients
          backdrop={backdrop}
          reading={reading}
          positive={paths.classes?.[paths.members.length > 1 ? member : 1]}
        />
        <HeldOutPanels
          subject={subject}
          target={paths.target}
          reading={reading}
          quick={paths.rows * paths.names.length <= QUICK_CELLS}
        />
      </div>
      <Exports subject={subject} paths={paths} readings={readings} />
    </section>
  );
}

/** It rests during a drag, which so costs the same with or without it. */
export function Analysis(props: AnalysisProps) {
  const held = useHeld(props);
  return useMemo(() => <Results {...held} />, [held]);
}
