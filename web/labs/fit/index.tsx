import { DataChoice, DataOptions, PointTools } from "../../points/controls.tsx";
import { Chips, Segmented, Toggle } from "../../ui/controls.tsx";
import { Objective } from "../../ui/formula.tsx";
import { LabFrame } from "../../ui/LabFrame.tsx";
import { Slider } from "../../ui/Slider.tsx";
import type { Lab } from "../lab.ts";
import { LineView } from "./LineView.tsx";
import { isFitted, isPenalised, type LineKey, MODELS } from "./models.ts";
import { PlaneView } from "./PlaneView.tsx";
import { PolynomialView } from "./PolynomialView.tsx";
import { LEADS, PROMPTS, QUARTET } from "./prompts.ts";
import { bindLambda, bindModels, COLOURS, focusAmong, NAMES, state } from "./state.ts";
import { type Fits, useFits } from "./use-fits.ts";
import { polynomialOf, tidy } from "./words.ts";

const STAGES = { line: LineView, polynomial: PolynomialView, plane: PlaneView };
const { own: _, ...FITTED_NAMES } = NAMES;

/** Untouched data follows the view, from a line to a curve and back. */
function openView(view: keyof typeof STAGES): void {
  const { data, points } = state.values;
  const usual = (name: string) => (name === "polynomial" ? "curve" : "line");
  const untouched = points === null && data === usual(state.values.view);
  state.set({ view, data: untouched ? usual(view) : data });
}

/** The picked model's name and objective. */
function headOf(fits: Fits) {
  const { view, degree } = state.values;
  const results: readonly { key: LineKey; objective?: number; mse?: number }[] =
    (view === "line" ? fits.line.value?.lines : fits[view].value) ?? [];
  const focus = focusAmong(results.map(({ key }) => key)) ?? "ls";
  const result = results.find(({ key }) => key === focus);
  const key = isFitted(focus) ? focus : "ls";
  const name = key === "lad" ? "Least absolute deviations" : NAMES[key];
  const rule = {
    line: "f(x) = wx + b",
    polynomial: polynomialOf(degree),
    plane: "f(x) = w₁x₁ + w₂x₂ + b",
  }[view];
  const formula = (
    <Objective
      {...MODELS[key]}
      lambda={bindLambda().value}
      value={tidy(isFitted(focus) ? result?.objective : fits.line.value?.best?.mse, 1e-3)}
      colour={COLOURS[focus]}
    />
  );
  return { model: { name, rule }, formula };
}

function View() {
  const fits = useFits();
  const { view } = state.values;
  const models = bindModels();
  const Stage = STAGES[view];
  return (
    <LabFrame
      state={state}
      lead={view === "line" && fits.data.data.startsWith("anscombe") ? QUARTET : LEADS[view]}
      {...headOf(fits)}
      choices={
        <>
          <Segmented of={{ ...state.bind("view"), set: openView }} />
          <DataChoice of={fits.data} />
        </>
      }
      controls={
        <>
          <Chips of={models} options={view === "line" ? NAMES : FITTED_NAMES} colours={COLOURS} />
          {view === "polynomial" && <Slider of={state.bind("degree")} />}
          <Slider of={bindLambda()} disabled={!models.value.some(isPenalised)} />
        </>
      }
      more={
        <>
          {view === "polynomial" ? (
            <Toggle of={state.bind("holdOut")} />
          ) : (
            <Segmented of={state.bind("residuals")} />
          )}
          <DataOptions of={fits.data} />
        </>
      }
      tools={<PointTools of={fits.data} />}
      crowded
      prompts={PROMPTS[view]}
      problem={fits.problem}
    >
      <Stage {...fits} />
    </LabFrame>
  );
}

export const fit: Lab = {
  id: "fit",
  name: "Fit",
  group: "Regression",
  title: "What a linear model is",
  state,
  panels: {
    "data-plot": "The data",
    scores: "Equations and errors",
    weights: "Weights",
    "by-degree": "Error by degree",
    "by-lambda": "Error by λ",
    "edge-on": "The plane, edge on",
  },
  View,
};
