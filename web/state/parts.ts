// What `hide=` can name.
import type { Schema } from "./store.ts";

export interface Hideable {
  state: { schema: Schema };
  panels: Record<string, string>;
}

/** The parts of the frame round every lab. */
const FRAME_PARTS = {
  heading: "Title and sentence",
  formula: "Formula",
  controls: "All controls",
  more: "The “More” controls",
  prompts: "Things to try",
};

/** Each part's id and label, in groups. */
export function partsOf(lab: Hideable): { title: string; parts: Record<string, string> }[] {
  const controls = Object.entries(lab.state.schema).flatMap(([key, { label }]) =>
    label && !(key in lab.panels) ? [[key, label]] : [],
  );
  return [
    { title: "parts of the frame", parts: FRAME_PARTS },
    { title: "panels", parts: lab.panels },
    { title: "controls", parts: Object.fromEntries(controls) },
  ];
}
