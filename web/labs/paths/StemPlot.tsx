// The weights at the cursor, side by side: dense, shrunk or sparse.

import { extent, type XY } from "../../plot/area.ts";
import { formatNumber } from "../../plot/format.ts";
import { type Frame, line, lines, markers, rule, setFont, textAt } from "../../plot/marks.ts";
import { Plot } from "../../plot/Plot.tsx";
import { Surface } from "../../plot/Surface.tsx";
import { compact } from "../../ui/screen.ts";
import { count } from "../../words.ts";
import { leftMargin, type PanelProps } from "./PathPlot.tsx";
import { CROWD_WIDTH } from "./scene.ts";

const stem = (at: number, weight: number): XY[] => [
  [at, 0],
  [at, weight],
];

/** The unlabelled features: in each column of pixels, the tallest stems up and down. */
function drawCrowd(frame: Frame, { backdrop: { places, colours }, reading }: PanelProps): void {
  const pixelsPerPlace = frame.x(1) - frame.x(0);
  const columns = new Map<number, [at: number, low: number, high: number]>();
  reading.weights.forEach((weight, j) => {
    if (weight === 0 || colours.has(j)) return;
    const key = Math.round(places[j] * pixelsPerPlace);
    const [at, low, high] = columns.get(key) ?? [places[j], 0, 0];
    columns.set(key, [at, Math.min(low, weight), Math.max(high, weight)]);
  });
  const stems = [...columns.values()].map(([at, low, high]): XY[] => [
    [at, low],
    [at, high],
  ]);
  lines(frame, stems, { stroke: "muted", width: places.length < 40 ? 2 : 1 });
}

function drawStems(frame: Frame, props: PanelProps): void {
  const { backdrop, reading, lit } = props;
  const { colours, places, tracks, paths } = backdrop;
  const size = Math.max(2.2, Math.min(4, (frame.x(1) - frame.x(0)) / frame.unit / 4));
  if (tracks.plain.status === "solved") {
    const unshrunk = [...colours.keys()].map((j) => stem(places[j], tracks.plain.weights[0][j]));
    lines(frame, unshrunk, { stroke: "grid", width: 2 * size });
  }
  rule(frame, { y: 0 }, { stroke: "rule", width: 1 });
  drawCrowd(frame, props);
  for (const j of new Set([...colours.keys(), ...(lit === null ? [] : [lit])])) {
    const [colour, alpha] = [colours.get(j) ?? "ink", lit === null || lit === j ? 1 : 0.25];
    const [foot, head] = stem(places[j], reading.weights[j]);
    line(frame, [foot, head], { stroke: colour, width: 0.6 * size, alpha });
    if (head[1] !== 0) markers(frame, [head], { size, fill: colour, alpha });
    else markers(frame, [head], { size: 0.7 * size, fill: "paper", stroke: "faint", width: 1.2 });
  }
  const truth = paths.truth?.flatMap((weight, j): XY[] =>
    weight === 0 ? [] : [[places[j], weight]],
  );
  markers(frame, truth ?? [], { shape: "diamond", size: size + 1, stroke: "ink", width: 1.2 });
}

/** Names under the stems: level where they fit, and slanted where they do not. */
function drawNames(
  frame: Frame,
  { backdrop: { paths, colours, places }, reading }: PanelProps,
): void {
  const { ctx, em, bottom } = frame;
  const labelled = [...colours.keys()];
  const style = { size: 0.85, halo: false } as const;
  setFont(frame, style);
  const level = labelled.every(
    (j) => ctx.measureText(paths.names[j]).width < frame.x(1) - frame.x(0) - 2,
  );
  for (const j of labelled) {
    const fill = reading.weights[j] === 0 ? "faint" : "ink";
    const px = frame.x(places[j]);
    ctx.save();
    ctx.translate(px, bottom + (level ? 0.8 : 0.3) * em);
    if (!level) ctx.rotate(-Math.PI / 3);
    const maxWidth = level
      ? undefined
      : Math.min(1.15 * (frame.height - bottom - 0.5 * em), 2 * px);
    textAt(frame, paths.names[j], [0, 0], {
      ...style,
      fill,
      maxWidth,
      align: level ? "center" : "right",
    });
    ctx.restore();
  }
  const others = places.length - labelled.length;
  const middle = frame.x(labelled.length + CROWD_WIDTH / 2);
  if (others > 0)
    textAt(frame, count(others, "other"), [middle, bottom + 0.8 * em], { ...style, fill: "muted" });
}

function drawKey(frame: Frame, { backdrop, reading }: PanelProps): void {
  if (reading.slot === "plain" || compact.value) return;
  const ghosts = backdrop.tracks.plain.status === "solved" ? "; grey: no penalty" : "";
  const style = { fill: "muted", size: 0.85, align: "left", halo: false } as const;
  textAt(frame, `at the cursor${ghosts}`, [frame.left, frame.top - 0.45 * frame.em], style);
}

export function StemPlot(props: PanelProps & { sharesAxis: boolean }) {
  const { backdrop, reading, lit, onLight, sharesAxis } = props;
  const { colours, places, longestName } = backdrop;
  const { names, truth } = backdrop.paths;
  const { weights, name, nonZeros } = reading;
  const leading = backdrop.ranking.slice(0, 5).filter((j) => weights[j] !== 0);
  const values = leading.map((j) => `${names[j]}: ${formatNumber(weights[j])}`).join(", ");
  const width = colours.size + (colours.size < names.length ? CROWD_WIDTH + 0.6 : 0);
  const featureAt = (place: number) =>
    [...colours.keys()].find((j) => places[j] === Math.round(place));
  return (
    <Plot
      label={`${name} weights at the cursor`}
      summary={`Not zero: ${nonZeros} of ${count(names.length, "weight")}. ${values}`}
      table={() => ({
        columns: ["feature", "weight", ...(truth ? ["true weight"] : [])],
        rows: names.map((each, j) => [each, weights[j], ...(truth ? [truth[j]] : [])]),
      })}
      x={{ domain: [-0.6, width - 0.4], ticks: [] }}
      y={{
        domain: extent(backdrop.weightDomain, 0.06),
        title: "weight",
        spacing: 2,
        bare: sharesAxis,
      }}
      margin={{
        top: compact.value ? 0.5 : 1,
        left: leftMargin(sharesAxis),
        bottom: Math.min(5, 0.8 + 0.36 * longestName),
      }}
      grid={false}
      grow={1.4 + Math.min(0.5, longestName / 25)}
      stackedHeight={9}
      deps={[backdrop, reading.position, lit, sharesAxis]}
      draw={(frame) => drawStems(frame, props)}
      annotate={(frame) => {
        drawNames(frame, props);
        drawKey(frame, props);
      }}
    >
      <Surface onHover={(pointer) => onLight((pointer && featureAt(pointer.at[0])) ?? null)} />
    </Plot>
  );
}
