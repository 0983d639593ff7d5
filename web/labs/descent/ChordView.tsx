import type { Slice } from "../../engine/index.ts";
import { type Domain, extent, type XY } from "../../plot/area.ts";
import { formatNumber } from "../../plot/format.ts";
import { useHeld } from "../../plot/gestures.ts";
import { Handle } from "../../plot/Handle.tsx";
import { type Frame, line, markers, polygon, text } from "../../plot/marks.ts";
import { Plot } from "../../plot/Plot.tsx";
import { Panel, Row } from "../../ui/layout.tsx";
import { DataPanel } from "./DataPanel.tsx";
import { state } from "./state.ts";
import { TerrainPlot } from "./TerrainPlot.tsx";
import type { DescentLab } from "./use-descent.ts";

const ENDS = [
  { key: "from", name: "A", colour: "pink" },
  { key: "to", name: "B", colour: "navy" },
] as const;
const CHORD = { stroke: "ink", width: 1.5, dash: [6, 5] } as const;
const NO_SLICE: Slice = { values: [], chord: [], excess: 0 };

const along = (values: readonly number[]) =>
  values.map((value, k): XY => [k / (values.length - 1), value]);

const tableOf = ({ values, chord }: Slice) => ({
  columns: ["share of the way", "objective", "chord"],
  rows: along(values).map((place, k) => [...place, chord[k]]),
});

function verdictOn({ excess, values }: Slice): string {
  if (values.length === 0) return "There is nothing to slice.";
  return excess > 0
    ? `It rises ${formatNumber(excess)} above its chord: not convex.`
    : "It never rises above its chord.";
}

function SlicePanel({ slice }: { slice: Slice }) {
  const { values, chord } = slice;
  const domain: Domain = useHeld([0, 1.4 * extent([1e-3, ...values], 0)[1]]);
  function draw(frame: Frame): void {
    const straight = along(chord);
    for (const [bound, fill, alpha] of [
      [Math.min, "blue", 0.12],
      [Math.max, "orange", 0.45],
    ] as const) {
      const edge = along(values.map((value, k) => bound(value, chord[k])));
      polygon(frame, edge, { fill, alpha });
    }
    line(frame, along(values), { stroke: "blue", width: 2.5 });
    if (straight.length === 0) return;
    const ends = [straight[0], straight[straight.length - 1]];
    line(frame, ends, CHORD);
    const dy = slice.excess > 0 ? 16 : -16;
    text(frame, "chord", straight[straight.length >> 1], { dy, size: 0.92, bold: true });
    ENDS.forEach(({ colour }, k) => {
      markers(frame, [ends[k]], { fill: colour, stroke: "paper", width: 1.5, size: 6 });
    });
  }
  return (
    <Panel id="slice" title="Slice" aside="the objective from A to B">
      <Plot
        label="The objective along the chord"
        summary={verdictOn(slice)}
        message={verdictOn(slice)}
        table={() => tableOf(slice)}
        x={{
          domain: [-0.04, 1.04],
          ticks: [0, 0.5, 1],
          format: (share) => ["A", "halfway", "B"][2 * share],
          title: "along the segment",
        }}
        y={{ domain, title: "objective" }}
        stackedHeight={13}
        draw={draw}
        deps={[slice, domain[1]]}
      />
    </Panel>
  );
}

export function ChordView(lab: DescentLab) {
  const { minimum, looks, slice = NO_SLICE } = lab.chord.value ?? {};
  const places = ENDS.map(({ key }): XY => [state.values[key][0], state.values[key][1]]);
  function draw(frame: Frame): void {
    line(frame, places, CHORD);
    ENDS.forEach(({ name, colour }, k) => {
      text(frame, name, places[k], { fill: colour, bold: true, dx: -19 });
    });
  }
  return (
    <Row>
      <Panel id="surface" grow={1.35} title="Objective" aside="Drag A and B">
        <TerrainPlot
          lab={lab}
          minimum={minimum}
          summary={`A segment runs from ${places[0].join(", ")} to ${places[1].join(", ")}.`}
          table={() => tableOf(slice)}
          draw={draw}
        >
          {ENDS.map(({ key, name, colour }, k) => (
            <Handle
              key={key}
              label={`End ${name} of the chord`}
              at={places[k]}
              colour={colour}
              onMove={(to) => state.set({ [key]: to })}
            />
          ))}
        </TerrainPlot>
      </Panel>
      <SlicePanel slice={slice} />
      <DataPanel
        data={lab.data}
        best={minimum?.look}
        fits={looks?.map((look, k) => ({ ...ENDS[k], look })) ?? []}
      />
    </Row>
  );
}
