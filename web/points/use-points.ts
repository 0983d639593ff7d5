import { useRef, useState } from "preact/hooks";
import { NO_FILE, openedFile } from "../data/opened.ts";
import { connect, type Problem, useStable } from "../engine/worker/client.ts";
import { useHeld } from "../plot/gestures.ts";
import { isHidden } from "../state/page.ts";
import type { Store, Values } from "../state/store.ts";
import { type History, historyOf } from "./history.ts";
import type { Point } from "./point.ts";
import type { PointFields, PointSetup, Preset } from "./presets.ts";
import type { Cloud, PointSource, SampleSource, View } from "./source.ts";
import { holding } from "./window.ts";

const { useJob } = connect<typeof import("./jobs.ts")>("points");

const WINDOW: View = { x: [-5, 5], y: [-5, 5] };
const TITLES = { curve: ["x", "y"], classes: ["x₁", "x₂"], surface: ["x₁", "x₂", "y"] };
const LETTERS = [..."ABCDEFGH"];

export type Tool = "point" | "brush" | "erase";

/** A lab's points, and all that the editor and its controls need. */
export interface Points {
  /** What to fit: undefined while a preset loads, so that the lab's job can wait. */
  points?: readonly Point[];
  /** What to draw: the last points stay while the next load. */
  shown: readonly Point[];
  view: View;
  titles: readonly string[];
  classNames: readonly string[];
  /** Where the unedited points come from; a lab may draw a test sample from it too. */
  source: PointSource | null;
  problem?: Problem;
  /** A file's points cannot be edited, since edited points go into the link. */
  editable: boolean;
  cloud?: Cloud;
  setup: PointSetup;
  /** The preset in use. A lab whose views have different setups may name one that this lacks. */
  data: string;
  store: Store<PointFields>;
  history: History;
  tool: Tool;
  setTool(tool: Tool): void;
  /** The class that new points get. */
  brushClass: number;
  setBrushClass(index: number): void;
}

type Extras = Pick<SampleSource["options"], "margin" | "classes">;

function sourceOf(
  setup: PointSetup,
  values: Values<PointFields>,
  extras: Extras,
): PointSource | null {
  const { kind } = setup;
  const { data, size, noise, seed, columns } = values;
  const pair = setup.binary ? values.pair : undefined;
  if (data === "file") return openedFile.value && { kind, table: openedFile.value, columns, pair };
  const preset = setup.presets[data];
  if ("points" in preset) return { kind, points: preset.points };
  if ("sample" in preset)
    return { kind, sample: preset.sample, options: { size, noise, seed, ...extras } };
  return {
    kind,
    table: { builtin: preset.table },
    columns: columns ?? preset.columns ?? null,
    pair,
  };
}

/** `state` has the `pointFields` of `setup`. `extras` go to the generator of a sampled preset. */
export function usePoints(
  state: { values: Values<PointFields> },
  setup: PointSetup,
  extras: Extras = {},
): Points {
  const store = state as Store<PointFields>;
  const wanted = store.values.data;
  const data = wanted === "file" || wanted in setup.presets ? wanted : setup.initial;
  const fixed = data === "file" || setup.kind === "surface";
  const edited = fixed ? null : store.values.points;
  const [tool, setTool] = useState<Tool>("point");
  const [brushClass, setBrushClass] = useState(0);
  const source = sourceOf(setup, { ...store.values, data }, extras);
  const job = useJob("loadPoints", source);
  const cloud = job.value;
  const preset: Preset | undefined = setup.presets[data];
  const points = job.current && cloud ? (edited ?? cloud.points) : undefined;
  const last = useRef<Pick<Points, "shown" | "view">>({ shown: [], view: WINDOW });
  const usual = preset?.view ?? cloud?.view ?? setup.view ?? WINDOW;
  // Regression's models are fitted in the view's units, so there it must not follow the points.
  const view = useHeld(
    useStable(points && setup.kind === "classes" ? holding(usual, points) : usual),
  );
  if (points) last.current = { shown: points, view };

  return {
    ...last.current,
    points,
    titles: cloud?.titles ?? TITLES[setup.kind],
    classNames: LETTERS.map((letter, i) => cloud?.classNames?.[i] ?? letter),
    source,
    problem: source ? job.problem : { message: NO_FILE },
    editable: !fixed && !isHidden("points"),
    cloud,
    setup,
    data,
    store,
    history: historyOf(store),
    tool,
    setTool,
    brushClass,
    setBrushClass,
  };
}

/** `<Plot {...axesOf(data)}>` */
export const axesOf = ({ view, titles }: Points) => ({
  x: { domain: view.x, title: titles[0] },
  y: { domain: view.y, title: titles[1] },
});
