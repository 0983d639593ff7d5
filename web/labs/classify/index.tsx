import { useState } from "preact/hooks";
import { MODEL_COLOURS } from "../../plot/theme.ts";
import { DataChoice, DataOptions, PointTools } from "../../points/controls.tsx";
import { usePoints } from "../../points/use-points.ts";
import { isHidden } from "../../state/page.ts";
import { Chips, Segmented, Toggle } from "../../ui/controls.tsx";
import { LabFrame } from "../../ui/LabFrame.tsx";
import { Column, Row } from "../../ui/layout.tsx";
import { Slider } from "../../ui/Slider.tsx";
import type { Lab } from "../lab.ts";
import "./classify.css";
import { Formula } from "../../classifiers/Formula.tsx";
import { SIGN_RULE } from "../../classifiers/words.tsx";
import type { Entry } from "./jobs.ts";
import { LossPanel } from "./LossPanel.tsx";
import { Overlaid, SideBySide } from "./Planes.tsx";
import { PROMPTS } from "./prompts.ts";
import { Scoreboard } from "./Scoreboard.tsx";
import { NAMES, SETUP, state } from "./state.ts";
import { useContest } from "./use-contest.ts";

/** A line of one's own is scored as the ideal classifier is. */
function FormulaOf({ entry: { player, model, score } }: { entry: Entry }) {
  const { lambda, penalty } = state.values;
  const kind = player === "own" ? "zeroOne" : player;
  const objective = score && (model.objective ?? score.mistakes);
  return <Formula kind={kind} lambda={lambda} penalty={penalty} objective={objective} />;
}

function View() {
  const data = usePoints(state, SETUP);
  const { contest, problem } = useContest(data);
  const [lit, onPoint] = useState<number | null>(null);
  const { view, own } = state.values;
  const entries = contest?.entries ?? [];
  const focus = entries.find((entry) => entry.player === state.values.focus) ?? entries[0];
  const sideBySide = view === "grid" && entries.length > 0 && !isHidden("plane");
  const shared = contest && { data, contest, focus, lit, onPoint };

  return (
    <LabFrame
      state={state}
      lead={`Each classifier has its own reason for its line.${data.editable ? " Drag a point, and see which lines care." : ""}`}
      model={{ name: focus && NAMES[focus.player], rule: SIGN_RULE }}
      formula={focus && <FormulaOf entry={focus} />}
      choices={
        <>
          <Segmented of={state.bind("view")} />
          <DataChoice of={data} />
        </>
      }
      controls={
        <>
          <Slider of={state.bind("lambda")} />
          <Toggle of={state.bind("own", { focus: own ? state.defaults.focus : "own" })} />
        </>
      }
      more={
        <>
          <DataOptions of={data} />
          <Segmented of={state.bind("penalty")} />
          <Chips of={state.bind("show")} colours={MODEL_COLOURS} />
        </>
      }
      tools={<PointTools of={data} classes={2} />}
      prompts={PROMPTS}
      problem={data.problem ?? problem}
    >
      {shared && (
        <Row>
          {sideBySide ? <SideBySide {...shared} /> : <Overlaid {...shared} />}
          <Column minor={sideBySide} class="verdicts">
            <Scoreboard contest={contest} focus={focus} />
            <LossPanel points={contest.points} focus={focus} lit={lit} onPoint={onPoint} />
          </Column>
        </Row>
      )}
    </LabFrame>
  );
}

export const classify: Lab = {
  id: "classify",
  name: "Classify",
  group: "Classification",
  title: "Six ways to draw the line",
  state,
  panels: { plane: "Points and lines", scores: "Table of mistakes", losses: "Losses" },
  View,
};
