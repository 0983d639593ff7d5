// The weights at the cursor, side by side: dense, shrunk or sparse.
import type { XY } from "../../plot/area.ts";
import { count, formatNumber } from "../../plot/format.ts";
import { type Frame, line, lines, markers, rule, setFont, textAt } from "../../plot/marks.ts";
import { Plot } from "../../plot/Plot.tsx";
import { Surface } from "../../plot/Surface.tsx";
import { leftMargin, type PanelProps } from "./PathPlot.tsx";

const stem = (feature: number, weight: number): XY[] => [
  [feature + 1, 0],
  [feature + 1, weight],
];

/** The tallest stems up and down in each column of pixels, which is all that can be seen of many. */
function visibleStems(frame: Frame, weights: Float64Array): XY[][] {
  const columns = new Map<number, [at: number, low: number, high: number]>();
  weights.forEach((weight, j) => {
    if (weight === 0) return;
    const key = Math.round((j * (frame.right - frame.left)) / weights.length);
    const [at, low, high] = columns.get(key) ?? [j + 1, 0, 0];
    columns.set(key, [at, Math.min(low, weight), Math.max(high, weight)]);
  });
  return [...columns.values()].map(([at, low, high]) => [
    [at, low],
    [at, high],
  ]);
}

function drawStems(frame: Frame, { backdrop, reading, lit }: PanelProps): void {
  const { colours, tracks, paths } = backdrop;
  const { weights } = reading;
  const spacing = (frame.x(1) - frame.x(0)) / frame.unit;
  const size = Math.max(2.2, Math.min(4, spacing / 3));
  const roomy = colours.size === weights.length;
  if (roomy && reading.slot !== "plain" && tracks.plain.status === "solved") {
    const unshrunk = Array.from(tracks.plain.weights[0], (weight, j) => stem(j, weight));
    lines(frame, unshrunk, { stroke: "grid", width: 2.2 * size });
  }
  rule(frame, { y: 0 }, { stroke: "rule", width: 1 });
  if (!roomy)
    lines(frame, visibleStems(frame, weights), {
      stroke: "faint",
      width: Math.max(1, Math.min(2, spacing / 2)),
    });
  for (const j of new Set([...colours.keys(), ...(lit === null ? [] : [lit])])) {
    const [colour, alpha] = [colours.get(j) ?? "ink", lit === null || lit === j ? 1 : 0.25];
    const [foot, head] = stem(j, weights[j]);
    line(frame, [foot, head], { stroke: colour, width: 0.6 * size, alpha });
    if (weights[j] !== 0) markers(frame, [head], { size, fill: colour, alpha });
    else if (roomy)
      markers(frame, [head], { size: 0.7 * size, fill: "paper", stroke: "faint", width: 1.2 });
  }
  const truth =
    paths.truth?.flatMap((weight, j): XY[] => (weight === 0 ? [] : [[j + 1, weight]])) ?? [];
  markers(frame, truth, { shape: "diamond", size: size + 1, stroke: "ink", width: 1.2 });
}

/** Names under the stems: level where they fit, and slanted where they do not. */
function drawNames(frame: Frame, { backdrop, reading }: PanelProps): void {
  const { ctx, em } = frame;
  const { names } = backdrop.paths;
  const spacing = frame.x(1) - frame.x(0);
  const style = { size: 0.85, halo: false } as const;
  setFont(frame, style);
  const level = names.every((name) => ctx.measureText(name).width < spacing);
  names.forEach((name, j) => {
    const fill = reading.weights[j] === 0 ? "faint" : "ink";
    ctx.save();
    ctx.translate(frame.x(j + 1), frame.bottom + (level ? 0.8 : 0.4) * em);
    if (!level) ctx.rotate(-Math.PI / 4);
    const maxWidth = level
      ? undefined
      : Math.SQRT2 * Math.min(frame.height - frame.bottom - 0.6 * em, frame.x(j + 1));
    textAt(frame, name, [0, 0], { ...style, fill, maxWidth, align: level ? "center" : "right" });
    ctx.restore();
  });
}

export function StemPlot(props: PanelProps & { sharesAxis: boolean }) {
  const { backdrop, reading, lit, onLight, sharesAxis } = props;
  const { names, truth } = backdrop.paths;
  const { weights, name, nonZeros } = reading;
  const named = backdrop.colours.size === names.length;
  const longest = named ? Math.max(...names.map((each) => each.length)) : 3;
  const largest = backdrop.ranking.slice(0, 5).filter((j) => weights[j] !== 0);
  return (
    <Plot
      label={`${name} weights at the cursor`}
      summary={`${nonZeros} of ${count(names.length, "weight")} are not zero. ${largest.map((j) => `${names[j]}: ${formatNumber(weights[j])}`).join(", ")}`}
      table={() => ({
        columns: ["feature", "weight", ...(truth ? ["true weight"] : [])],
        rows: names.map((each, j) => [each, weights[j], ...(truth ? [truth[j]] : [])]),
      })}
      x={{
        domain: named ? [0.4, names.length + 0.6] : [-0.02 * names.length, 1.02 * names.length],
        ticks: named ? [] : undefined,
        title: named ? undefined : "feature number",
      }}
      y={{ domain: backdrop.weightDomain, title: "weight", bare: sharesAxis }}
      margin={{
        top: 0.5,
        left: leftMargin(sharesAxis),
        bottom: named ? Math.min(3.6, 0.8 + 0.35 * longest) : 2.8,
      }}
      grid={false}
      grow={1.5}
      stackedHeight={8.5}
      deps={[backdrop, reading.position, lit, sharesAxis]}
      draw={(frame) => drawStems(frame, props)}
      annotate={(frame) => named && drawNames(frame, props)}
    >
      <Surface
        onHover={(pointer) => {
          const feature = pointer ? Math.round(pointer.at[0]) - 1 : -1;
          onLight(feature in names ? feature : null);
        }}
      />
    </Plot>
  );
}
