import { useRef, useState } from "preact/hooks";
import type { Box } from "../../engine/types.ts";
import { connect } from "../../engine/worker/client.ts";
import type { Domain } from "../../plot/area.ts";
import { dragging } from "../../plot/gestures.ts";
import { DataChoice, DataOptions, PointTools } from "../../points/controls.tsx";
import { usePoints } from "../../points/use-points.ts";
import { Chips } from "../../ui/controls.tsx";
import { LabFrame } from "../../ui/LabFrame.tsx";
import { Column, Row } from "../../ui/layout.tsx";
import type { Lab } from "../lab.ts";
import { FeatureMap } from "./FeatureMap.tsx";
import { CurvePanel, LinePanel } from "./FlatPanels.tsx";
import "./lift.css";
import { PROMPTS } from "./prompts.ts";
import { SpacePanel } from "./SpacePanel.tsx";
import { handWeights, SETUP, state } from "./state.ts";
import { TruthTable, Weights } from "./Weights.tsx";

const { useJob } = connect<typeof import("./jobs.ts")>("labs/lift");

function View() {
  const data = usePoints(state, SETUP);
  const [box, setBox] = useState<Box>();
  const heights = useRef<Domain | null>(null);
  const { view } = data;
  const job = useJob(
    "lift",
    data.points
      ? {
          points: data.points,
          terms: state.values.terms,
          weights: handWeights(),
          view,
          box: box ?? view,
          heights: dragging.value ? heights.current : null,
        }
      : null,
  );
  const lift = job.value;
  const { points = [], terms = [] } = job.input ?? {};
  heights.current = lift?.room.cube[2] ?? null;

  return (
    <LabFrame
      state={state}
      lead="Where no line will do, add a feature. The points rise, a flat plane separates them, and its cut need not be straight."
      model={{ name: "The plane", rule: "predict the sign of" }}
      formula={<FeatureMap terms={state.values.terms} />}
      controls={
        <>
          <DataChoice of={data} alongside={{ weights: null }} />
          <Chips of={state.bind("terms", { weights: null })} />
        </>
      }
      more={<DataOptions of={data} />}
      tools={<PointTools of={data} classes={2} />}
      prompts={PROMPTS}
      problem={data.problem ?? job.problem}
    >
      {lift && (
        <Row class="lifting">
          <Column>
            <LinePanel data={data} lift={lift} points={points} />
            {lift.lifted && <Weights lifted={lift.lifted} terms={terms} />}
          </Column>
          <SpacePanel lift={lift} points={points} terms={terms} titles={data.titles} />
          <Column>
            <CurvePanel data={data} lift={lift} points={points} onBox={setBox} />
            {lift.lifted && (
              <TruthTable lift={lift} lifted={lift.lifted} points={points} terms={terms} />
            )}
          </Column>
        </Row>
      )}
    </LabFrame>
  );
}

export const lift: Lab = {
  id: "lift",
  name: "Lift",
  group: "Classification",
  title: "One more dimension solves XOR",
  state,
  panels: {
    line: "The best line",
    space: "The 3-D view",
    curve: "The curved boundary",
    table: "Truth table",
  },
  View,
};
