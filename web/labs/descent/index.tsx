import { classifies } from "../../engine/labels.ts";
import { MODEL_COLOURS } from "../../plot/theme.ts";
import { DataChoice, DataOptions, PointTools } from "../../points/controls.tsx";
import { Segmented, Select } from "../../ui/controls.tsx";
import { Objective } from "../../ui/formula.tsx";
import { LabFrame } from "../../ui/LabFrame.tsx";
import { Slider } from "../../ui/Slider.tsx";
import type { Lab } from "../lab.ts";
import { ChordView } from "./ChordView.tsx";
import "./descent.css";
import { usualName } from "./names.ts";
import { LEADS, PROMPTS } from "./prompts.ts";
import { StepsView } from "./StepsView.tsx";
import { bindStepSize, state } from "./state.ts";
import { type DescentLab, useDescent } from "./use-descent.ts";

const STAGES = { steps: StepsView, chord: ChordView };
const P_STOPS = [1, 1.2, 1.5, 2, 2.5, 3, 4, 6, 10, Number.POSITIVE_INFINITY];

/** Regression and classification need different points, and every loss its own step size. */
function chooseLoss(loss: typeof state.values.loss): void {
  const sameKind = classifies(loss) === classifies(state.values.loss);
  state.set({ loss, stepSize: null, ...(!sameKind && { points: null, columns: null }) });
}

function Controls({ data, goal }: DescentLab) {
  return (
    <>
      <Select of={{ ...state.bind("loss"), set: chooseLoss }} />
      <Select
        of={{ ...state.bind("penalty"), value: goal.penalty }}
        disabled={goal.loss === "zero-one"}
      />
      <Slider of={state.bind("lambda")} disabled={goal.penalty === "none"} />
      {goal.penalty === "elastic" && <Slider of={state.bind("l1Ratio")} />}
      {goal.penalty === "norm" && <Slider of={state.bind("p")} stops={P_STOPS} />}
      {state.values.view === "steps" && <Slider of={bindStepSize(data.shown.length)} />}
    </>
  );
}

function View() {
  const lab = useDescent();
  const { goal, data } = lab;
  const { view } = state.values;
  const Stage = STAGES[view];
  const { minimum } = (view === "steps" ? lab.descents : lab.chord).value ?? {};
  const rescaled = data.cloud?.columns && goal.intercept ? ", with both axes scaled to ±5" : "";
  return (
    <LabFrame
      state={state}
      lead={LEADS[view]}
      model={{
        name: usualName(goal.loss, goal.penalty) ?? "No common name",
        rule: goal.intercept ? `f(x) = wx + b${rescaled}` : "f(x) = w₁x₁ + w₂x₂",
      }}
      formula={
        <Objective
          {...goal}
          value={minimum?.point && minimum.objective}
          colour={MODEL_COLOURS[goal.penalty === "l1" ? "lasso" : "ridge"]}
        />
      }
      choices={
        <>
          <Segmented of={state.bind("view")} />
          <DataChoice of={data} />
        </>
      }
      controls={<Controls {...lab} />}
      more={
        <>
          {view === "steps" && <Slider of={state.bind("decay")} />}
          {view === "steps" && <Segmented of={state.bind("measure")} />}
          <DataOptions of={data} />
        </>
      }
      tools={<PointTools of={data} classes={goal.intercept ? 0 : 2} />}
      crowded
      prompts={PROMPTS[view]}
      problem={lab.problem}
    >
      <Stage {...lab} />
    </LabFrame>
  );
}

export const descent: Lab = {
  id: "descent",
  name: "Descent",
  group: "Regression",
  title: "Every model is a loss plus a penalty",
  state,
  panels: {
    surface: "The objective’s contours",
    "data-plot": "The fit on the data",
    distance: "Distance to the minimum",
    numbers: "Each method’s weights",
    slice: "The slice",
  },
  View,
};
