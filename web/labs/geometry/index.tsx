import { DataChoice, DataOptions, PointTools } from "../../points/controls.tsx";
import { isHidden } from "../../state/page.ts";
import { Segmented } from "../../ui/controls.tsx";
import { Objective } from "../../ui/formula.tsx";
import { LabFrame } from "../../ui/LabFrame.tsx";
import { Slider } from "../../ui/Slider.tsx";
import type { Lab } from "../lab.ts";
import { BallsView } from "./BallsView.tsx";
import { LinesView } from "./LinesView.tsx";
import { LEADS, PROMPTS } from "./prompts.ts";
import { StabilityView } from "./StabilityView.tsx";
import {
  bindCorrelation,
  bindP,
  bindTheta,
  CORRELATION_STOPS,
  P_STOPS,
  SIGNED_STOPS,
  state,
} from "./state.ts";
import { useGeometry } from "./use-geometry.ts";

const STAGES = { balls: BallsView, norm: BallsView, stability: StabilityView, lines: LinesView };

function View() {
  const geometry = useGeometry();
  const { view, lambda } = state.values;
  const [theta, p] = [bindTheta(), bindP()];
  const stability = view === "stability";
  const anyP = view === "norm" || view === "lines";
  const draggable = view === "balls" && geometry.steerable && !isHidden("optimum");
  const Stage = STAGES[view];
  return (
    <LabFrame
      state={state}
      lead={`${LEADS[view]}${draggable ? " Drag the least-squares point." : ""}`}
      model={{ rule: view === "lines" ? "f(x) = w₁x + w₂" : "f(x) = w₁x₁ + w₂x₂ + b" }}
      formula={
        stability ? (
          <Objective loss="squared" penalty="l2" lambda={lambda} colour="blue" />
        ) : (
          <Objective loss="squared" radius={theta.value} p={anyP ? p.value : undefined} />
        )
      }
      choices={
        <>
          <Segmented of={state.bind("view")} />
          <DataChoice of={geometry.data} />
        </>
      }
      controls={
        <>
          <Slider of={stability ? state.bind("lambda") : theta} />
          {anyP && <Slider of={p} stops={P_STOPS} />}
          {view !== "lines" && geometry.steerable && (
            <Slider of={bindCorrelation()} stops={stability ? CORRELATION_STOPS : SIGNED_STOPS} />
          )}
        </>
      }
      more={<DataOptions of={geometry.data} />}
      tools={<PointTools of={geometry.data} />}
      prompts={PROMPTS[view]}
      problem={geometry.problem}
    >
      <Stage {...geometry} />
    </LabFrame>
  );
}

export const geometry: Lab = {
  id: "geometry",
  name: "Geometry",
  group: "Regression",
  title: "Why the LASSO selects and ridge steadies",
  state,
  panels: {
    ridge: "Ridge",
    lasso: "LASSO",
    ball: "The ball for any p",
    plain: "Least squares on resamples",
    "data-plot": "The data",
    strength: "θ and λ",
    condition: "Condition numbers",
  },
  View,
};
