// What every lab has round its plots: the heading, the controls and the things to try.

import type { ComponentChildren, VNode } from "preact";
import { useRef, useState } from "preact/hooks";
import type { Problem } from "../engine/worker/client.ts";
import { slowJob } from "../engine/worker/queue.ts";
import { useHeld } from "../plot/gestures.ts";
import { isAnswerDue } from "../plot/patience.ts";
import { EmbedActions } from "../share/EmbedActions.tsx";
import { equal } from "../state/equal.ts";
import { currentLab, navigate } from "../state/location.ts";
import { reducedMotion } from "../state/media.ts";
import { isHidden, page } from "../state/page.ts";
import type { Schema, Store, Values } from "../state/store.ts";
import { Button } from "./Button.tsx";
import { More } from "./More.tsx";
import { compact, stacked } from "./screen.ts";

export interface Prompt<S extends Schema> {
  label: string;
  /** Everything else goes back to its default. */
  set: Partial<Values<S>>;
  /** Takes the place of the lab's sentence for as long as `set` holds. */
  says: string;
}

interface LabFrameProps<S extends Schema> {
  state: Store<S>;
  /** One sentence on what to see. */
  lead: ComponentChildren;
  formula: ComponentChildren;
  /** Over the formula: the model's name, and what f is. */
  model: { name?: string; rule: string };
  /** Which view and which data: first in the toolbar, and folded away in a short embed. */
  choices?: ComponentChildren;
  controls: ComponentChildren;
  /** Rarely used controls, folded away. */
  more?: ComponentChildren;
  /** The point editor's tools: under the stage or, in a short embed, in the toolbar. */
  tools?: ComponentChildren;
  /** A short embed's toolbar has no room for the tools, so they are folded away. */
  crowded?: boolean;
  prompts: readonly Prompt<S>[];
  /** Why there is nothing to draw. It covers the stage. */
  problem?: Problem;
  /** The stage is up to date though a job is running, so it is not dimmed. */
  fresh?: boolean;
  /** Further material under the first screen. An embed leaves it out. */
  below?: ComponentChildren;
  /** The stage: rows, columns and panels. */
  children: ComponentChildren;
}

function Formula({ model, formula }: Pick<LabFrameProps<Schema>, "model" | "formula">) {
  if (isHidden("formula")) return null;
  return (
    <div class="formula">
      <p class={model.name ? undefined : "minor"}>
        {model.name && <b data-name>{model.name}</b>} {model.rule}
      </p>
      {formula}
    </div>
  );
}

function Frame<S extends Schema>(props: LabFrameProps<S>) {
  const { state, prompts, problem } = props;
  const { title, caption, embed } = page.values;
  // Nobody can use these during a drag, so they rest until it ends.
  const { choices, more, tools: givenTools } = useHeld(props);
  const tools = !isHidden("controls") && !compact.value && givenTools;
  const toolsAlone = stacked.value || isHidden("prompts");
  const below = useRef<HTMLDivElement>(null);
  const [chosen, setChosen] = useState<string>();
  const holds = ({ set }: Prompt<S>) =>
    Object.entries(set).every(([key, value]) => equal(state.values[key], value));
  // Whoever opens a link to a prompt's very state gets its sentence too, unless there is a caption.
  const linked = ({ set }: Prompt<S>) =>
    !chosen && !caption && equal(state.values, { ...state.defaults, ...set });
  const active = prompts.find(
    (prompt) => (prompt.label === chosen && holds(prompt)) || linked(prompt),
  );

  function choose(prompt: Prompt<S>): void {
    setChosen(prompt.label);
    navigate(() => state.reset(prompt.set));
    // On a phone the prompts are a long way below what they change.
    if (!embed) scrollTo(0, 0);
  }
  return (
    <>
      <div class="lab" data-lab={currentLab.value.id}>
        <div class="lab-head">
          <div class={isHidden("heading") ? "visually-hidden" : "lab-words"}>
            <h1>{title || currentLab.value.title}</h1>
            <p aria-live="polite" class={active ? "prompted" : undefined}>
              {active?.says ?? (caption || props.lead)}
            </p>
          </div>
          <Formula model={props.model} formula={props.formula} />
          {embed && <EmbedActions />}
        </div>
        {!isHidden("controls") && (
          <div class="toolbar">
            {!compact.value && choices}
            {props.controls}
            {compact.value && !props.crowded && givenTools}
            {more && !isHidden("more") && (
              <More>
                {compact.value && choices}
                {compact.value && props.crowded && givenTools}
                {more}
              </More>
            )}
          </div>
        )}
        <div class={`stage ${slowJob.value && !props.fresh ? "waiting" : ""}`}>
          {problem ? (
            <div class="problem" role="alert">
              <p>{problem.message}</p>
              {problem.retry && <Button onClick={problem.retry}>Run again</Button>}
            </div>
          ) : (
            props.children
          )}
        </div>
        {toolsAlone && tools}
        {!isHidden("prompts") && (
          <div class="prompts">
            <span>Try this</span>
            {prompts.map((prompt) => (
              <Button
                key={prompt.label}
                class="prompt"
                pressed={prompt === active}
                onClick={() => choose(prompt)}
              >
                {prompt.label}
              </Button>
            ))}
            {!toolsAlone && tools}
            {!embed && props.below && (
              <Button
                class="quiet to-below"
                icon="down"
                onClick={() =>
                  below.current?.scrollIntoView({
                    behavior: reducedMotion.value ? "auto" : "smooth",
                  })
                }
              >
                Results and export
              </Button>
            )}
            {!embed && (
              <Button
                class="quiet reset"
                icon="reset"
                onClick={() => navigate(() => state.reset())}
              >
                Reset
              </Button>
            )}
          </div>
        )}
      </div>
      {!embed && <div ref={below}>{props.below}</div>}
    </>
  );
}

/** During a drag the frame and its panels get their new props only with the answer. */
export function LabFrame<S extends Schema>(props: LabFrameProps<S>) {
  const shown = useRef<VNode | null>(null);
  if (!shown.current || !isAnswerDue()) shown.current = <Frame {...props} />;
  return shown.current;
}
