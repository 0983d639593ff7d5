import { SIGN_RULE } from "../../classifiers/words.tsx";
import { connect } from "../../engine/worker/client.ts";
import { clamp } from "../../plot/format.ts";
import { DataChoice, DataOptions, PointTools } from "../../points/controls.tsx";
import type { View as Window } from "../../points/source.ts";
import { type Points, usePoints } from "../../points/use-points.ts";
import { nextSeed } from "../../state/fields.ts";
import { isHidden } from "../../state/page.ts";
import { Button } from "../../ui/Button.tsx";
import { Segmented, Toggle } from "../../ui/controls.tsx";
import { LabFrame } from "../../ui/LabFrame.tsx";
import { Column, Panel, Row } from "../../ui/layout.tsx";
import { Player } from "../../ui/Player.tsx";
import { Slider } from "../../ui/Slider.tsx";
import type { Lab } from "../lab.ts";
import { BoundPanel } from "./BoundPanel.tsx";
import { PlanePanel } from "./PlanePanel.tsx";
import "./perceptron.css";
import { PROMPTS } from "./prompts.ts";
import { Rule } from "./Rule.tsx";
import { lastStep, type Moment, type Run, stepAt } from "./run.ts";
import { SETUP, state } from "./state.ts";
import { tellMoment } from "./story.ts";
import { WeightPanel } from "./WeightPanel.tsx";

const { useJob } = connect<typeof import("./jobs.ts")>("labs/perceptron");

const UNIT_VIEW: Window = { x: [-1.3, 1.3], y: [-1.3, 1.3] };
/** A long run is played faster, so that it takes about this long. */
const PLAY_SECONDS = 25;

/** Changing the pace keeps the place in the run. */
function PaceChoice({ watched }: { watched?: { run: Run; moment: Moment } | null }) {
  const other = state.values.pace === "mistake" ? "example" : "mistake";
  const step = watched ? stepAt(watched.run, other, watched.moment.seen) : 0;
  return <Segmented of={state.bind("pace", { step })} />;
}

function Shuffle() {
  if (isHidden("order")) return null;
  const order = nextSeed(state.values.order);
  return <Button onClick={() => state.set({ order })}>Shuffle</Button>;
}

function View() {
  const { margin, unit, order, pace, step } = state.values;
  const bias = state.values.bias && !unit;
  const given = usePoints(state, SETUP, { margin });
  const job = useJob(
    "watch",
    given.points ? { points: given.points, bias, unit, order, pace, step } : null,
  );
  const watched = job.value;
  // Scaled points are a view of the data, not the data, so they cannot be edited.
  const data: Points =
    watched && job.input?.unit
      ? { ...given, shown: watched.run.points, view: UNIT_VIEW, editable: false }
      : given;
  const last = watched ? lastStep(watched.run, pace) : 0;
  const rate = clamp(last / PLAY_SECONDS, pace === "mistake" ? 1 : 4, 60);

  return (
    <LabFrame
      state={state}
      lead="Each mistake adds the example to w, or takes it away, and the line swings. Press play."
      model={{ name: "Perceptron", rule: bias ? SIGN_RULE : "predict the sign of f(x) = w·x" }}
      formula={<Rule hasBias={bias} />}
      choices={
        <>
          <DataChoice of={data} />
          <PaceChoice watched={watched} />
        </>
      }
      controls={
        <>
          {data.data === "separable" && <Slider of={state.bind("margin", { points: null })} />}
          <Shuffle />
          <Toggle of={state.bind("unit")} />
        </>
      }
      more={
        <>
          <DataOptions of={data} />
          <Toggle of={{ ...state.bind("bias"), value: bias }} disabled={unit} />
        </>
      }
      tools={<PointTools of={data} classes={2} />}
      prompts={PROMPTS}
      problem={data.problem ?? job.problem}
    >
      <Row>
        {watched !== undefined && <PlanePanel data={data} watched={watched} />}
        {watched === null && (
          <Column grow={2}>
            <p class="problem">The updates appear here once there are points of both classes.</p>
          </Column>
        )}
        {watched && <WeightPanel {...watched} />}
        {watched && (
          <BoundPanel
            {...watched}
            onSeek={(seen) => state.set({ step: stepAt(watched.run, pace, seen) })}
          />
        )}
      </Row>
      {watched && (
        <Row grow={0} class="playback">
          <Player of={state.bind("step")} last={last} rate={rate} />
          <Panel id="story" grow={1.56}>
            <p aria-live="polite">
              {tellMoment(watched.run, watched.moment).map((sentence, k) => (
                <span key={k}>{sentence} </span>
              ))}
            </p>
          </Panel>
        </Row>
      )}
    </LabFrame>
  );
}

export const perceptron: Lab = {
  id: "perceptron",
  name: "Perceptron",
  group: "Classification",
  title: "The perceptron learns from its mistakes",
  state,
  panels: {
    plane: "The examples",
    weights: "The update",
    bound: "Mistakes and their bound",
    story: "The step in words",
  },
  View,
};
