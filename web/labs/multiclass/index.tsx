import { Formula } from "../../classifiers/Formula.tsx";
import { connect } from "../../engine/worker/client.ts";
import type { Domain } from "../../plot/area.ts";
import { ClassMark } from "../../plot/ClassMark.tsx";
import { DataChoice, DataOptions, PointTools } from "../../points/controls.tsx";
import { MAX_CLASSES } from "../../points/limits.ts";
import { usePoints } from "../../points/use-points.ts";
import { Segmented, Select } from "../../ui/controls.tsx";
import { LabFrame } from "../../ui/LabFrame.tsx";
import { Row } from "../../ui/layout.tsx";
import { Slider } from "../../ui/Slider.tsx";
import type { Lab } from "../lab.ts";
import "./multiclass.css";
import { PROMPTS } from "./prompts.ts";
import { SchemePanel } from "./SchemePanel.tsx";
import { SETUP, state } from "./state.ts";

const { useJob } = connect<typeof import("./jobs.ts")>("labs/multiclass");

/** A plot of any shape widens its view by less than this. */
const widened = ([from, to]: Domain): Domain => [from - 5 * (to - from), to + 5 * (to - from)];

function View() {
  const { classes, base, lambda, penalty } = state.values;
  const data = usePoints(state, SETUP, { classes });
  const box = { x: widened(data.view.x), y: widened(data.view.y) };
  const job = useJob(
    "compare",
    data.points ? { points: data.points, base, lambda, penalty, box } : null,
  );
  const present = job.value?.ovr.classes ?? [];
  const sampled = data.source !== null && "sample" in data.source;
  const penalised = base === "svm" || (base === "logistic" && penalty !== "none");
  // The picker always offers one class more than there are, while there is a marker for it.
  const offered = Math.min(MAX_CLASSES, Math.max(3, ...data.shown.map((point) => point[2] + 2)));

  return (
    <LabFrame
      state={state}
      lead="A line tells two classes apart. For more, train one for each class, or one for each pair and let them vote."
      model={{ name: "Each member", rule: "f(x) = w·x + b" }}
      formula={<Formula kind={base} lambda={lambda} penalty={penalty} />}
      choices={
        <>
          <DataChoice of={data} />
          <Select of={state.bind("base")} />
        </>
      }
      controls={
        <>
          {sampled && (
            <Slider
              of={state.bind("classes", { points: null, restMember: null, pairMember: null })}
            />
          )}
          <Slider of={state.bind("lambda")} disabled={!penalised} />
        </>
      }
      more={
        <>
          <DataOptions of={data} />
          {base === "logistic" && <Segmented of={state.bind("penalty")} />}
        </>
      }
      tools={<PointTools of={data} classes={offered} />}
      prompts={PROMPTS}
      problem={data.problem ?? job.problem}
    >
      {job.input && (
        <Row>
          <SchemePanel
            scheme="ovr"
            data={data}
            points={job.input.points}
            committee={job.value?.ovr}
          />
          <SchemePanel
            scheme="ovo"
            data={data}
            points={job.input.points}
            committee={job.value?.ovo}
          />
        </Row>
      )}
      {data.cloud?.classNames && (
        <p class="class-key control-note">
          {present.map((label) => (
            <span key={label}>
              <ClassMark index={label} /> {data.classNames[label]}
            </span>
          ))}
        </p>
      )}
    </LabFrame>
  );
}

export const multiclass: Lab = {
  id: "multiclass",
  name: "Multi-class",
  group: "Classification",
  title: "Many classes from two-class lines",
  state,
  panels: { ovr: "One-vs-rest", ovo: "One-vs-one", confusion: "Confusion matrices" },
  View,
};
