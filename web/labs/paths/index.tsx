import { useMemo, useState } from "preact/hooks";
import { isHidden } from "../../state/page.ts";
import { Maths, Objective } from "../../ui/formula.tsx";
import { LabFrame } from "../../ui/LabFrame.tsx";
import { Later } from "../../ui/Later.tsx";
import { Column, Row } from "../../ui/layout.tsx";
import { stacked } from "../../ui/screen.ts";
import type { Lab } from "../lab.ts";
import { Analysis } from "./analysis/Analysis.tsx";
import { Controls, MoreControls } from "./Controls.tsx";
import { ModelPanel } from "./ModelPanel.tsx";
import "./paths.css";
import { PROMPTS } from "./prompts.ts";
import { backdropOf, readingsOf } from "./scene.ts";
import { PENALISED, SLOTS } from "./setting.ts";
import { state } from "./state.ts";
import { takeFile } from "./table-state.ts";
import type { Paths } from "./track.ts";
import { usePaths } from "./use-paths.ts";
import { errorDomain, ValidationPanel } from "./ValidationPanel.tsx";

function leadOf(paths?: Paths): string {
  if (paths?.truth)
    return "Ridge shrinks every weight; the LASSO sets some to exactly zero. ◇ marks the true weights that made the data.";
  if (paths?.classes)
    return "An L2 penalty shrinks every weight; an L1 penalty sets some to exactly zero. Drag a cursor to change λ.";
  return "Ridge shrinks every weight smoothly; the LASSO sets some to exactly zero. Drag a cursor to change λ.";
}

function View() {
  const { paths, setting, curves, problem, validationProblem, fresh } = usePaths();
  const { against, feature } = state.values;
  const [pointedAt, setPointedAt] = useState<number | null>(null);

  const memberIndex = Math.max(0, paths?.classes?.indexOf(against ?? "") ?? 0);
  const member = paths?.members[memberIndex] ?? paths?.members[0];
  const backdrop = useMemo(() => paths && member && backdropOf(paths, member), [paths, member]);
  const readings = backdrop && readingsOf(backdrop, curves, setting?.l1Ratio !== undefined);
  const domain = useMemo(
    () => readings && errorDomain([readings.ridge, readings.lasso]),
    [backdrop, curves],
  );
  const candidate = pointedAt ?? paths?.names.indexOf(feature ?? "") ?? -1;
  const lit = paths && candidate in paths.names ? candidate : null;
  // On a phone, what can be dragged comes first.
  const order = stacked.value ? [...PENALISED, "plain" as const] : SLOTS;
  const visible = order.filter((slot) => !isHidden(slot));

  return (
    <LabFrame
      state={state}
      lead={leadOf(paths)}
      model={{ rule: `f(x) = w·x + b${paths?.classes ? ", y = ±1" : ", over m rows"}` }}
      formula={
        <span class="objective">
          <Objective loss={paths?.classes ? "logistic" : "squared"} />
          <Maths>
            <mrow />
            <mo>+</mo>
            <mi>λ</mi>
            <mo>·</mo>
            <mtext>penalty</mtext>
          </Maths>
        </span>
      }
      controls={<Controls backdrop={backdrop} readings={readings} />}
      more={<MoreControls backdrop={backdrop} />}
      prompts={PROMPTS}
      problem={problem}
      fresh={fresh}
      below={
        !problem &&
        !isHidden("analysis") && (
          <Later>
            {backdrop && readings && setting && (
              <Analysis
                backdrop={backdrop}
                readings={readings}
                setting={setting}
                ready={fresh && (!!curves || !!validationProblem)}
              />
            )}
          </Later>
        )
      }
    >
      {backdrop && readings && domain && (
        <Row class="paths">
          <Row grow={4}>
            {visible.map((slot, i) => (
              <ModelPanel
                key={slot}
                backdrop={backdrop}
                reading={readings[slot]}
                lit={lit}
                onLight={setPointedAt}
                sharesAxis={i > 0 && !stacked.value}
                l1Ratio={setting?.l1Ratio}
              />
            ))}
          </Row>
          <Column minor grow={1.12} class="validations">
            {PENALISED.filter((slot) => !isHidden(slot)).map((slot) => (
              <ValidationPanel
                key={slot}
                reading={readings[slot]}
                domain={domain}
                errorName={backdrop.paths.classes ? "logistic loss" : "squared error"}
                problem={validationProblem}
              />
            ))}
          </Column>
        </Row>
      )}
    </LabFrame>
  );
}

export const paths: Lab = {
  id: "paths",
  name: "Paths",
  group: "Regression",
  title: "What a penalty does to the weights",
  state,
  panels: {
    plain: "Least squares",
    ridge: "Ridge",
    lasso: "LASSO",
    stems: "Stem plots",
    numbers: "Counts and errors",
    validation: "Cross-validation",
    analysis: "Results below the paths",
  },
  takeFile,
  View,
};
