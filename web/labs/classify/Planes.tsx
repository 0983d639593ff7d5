// The points with the classifiers' lines: one small plot each, or all in one.

import { nameLevel, type Spot } from "../../classifiers/draw.ts";
import { ClassKey, describeLine, tooFewClasses } from "../../classifiers/words.tsx";
import { Handle } from "../../plot/Handle.tsx";
import { type Frame, setFont, textAt } from "../../plot/marks.ts";
import { Plot } from "../../plot/Plot.tsx";
import { MODEL_COLOURS } from "../../plot/theme.ts";
import { CROWD, drawPoints, pointTable } from "../../points/draw.ts";
import { PointEditor } from "../../points/PointEditor.tsx";
import type { Point } from "../../points/point.ts";
import { canClassify } from "../../points/point.ts";
import { axesOf, type Points } from "../../points/use-points.ts";
import { isHidden } from "../../state/page.ts";
import { Panel } from "../../ui/layout.tsx";
import { compact, stacked } from "../../ui/screen.ts";
import { count } from "../../words.ts";
import type { Entry } from "./jobs.ts";
import { captionOf, drawBoundary, drawEvidence, drawGround, oddityOf } from "./reasons.ts";
import { percent } from "./Scoreboard.tsx";
import { NAMES, state } from "./state.ts";
import type { Contest } from "./use-contest.ts";

export interface Pointing {
  lit: number | null;
  onPoint(index: number | null): void;
}

interface PlanesProps extends Pointing {
  data: Points;
  contest: Contest;
  focus?: Entry;
}

function OwnHandles() {
  const { line } = state.values;
  return [0, 2].map((k) => (
    <Handle
      key={k}
      label={`${k ? "Second" : "First"} handle of your line`}
      at={[line[k], line[k + 1]]}
      onMove={([x, y]) => state.set({ line: line.with(k, x).with(k + 1, y), focus: "own" })}
    />
  ));
}

const summaryOf = (entry: Entry): string =>
  entry.score
    ? `${NAMES[entry.player]}: ${describeLine(entry.model)}; ${captionOf(entry)}; ${count(entry.score.mistakes, "training mistake")}.`
    : "";

function Multiple({ entry, data, contest, focus, ...pointing }: PlanesProps & { entry: Entry }) {
  const { points } = contest;
  const { player } = entry;
  // The table of mistakes has this, wherever it is shown.
  const heldOut = compact.value || isHidden("scores") ? contest.testError(entry) : undefined;
  const colour = MODEL_COLOURS[player];

  function draw(frame: Frame): void {
    drawGround(frame, entry, points);
    drawPoints(frame, "classes", points);
    drawBoundary(frame, entry);
    drawEvidence(frame, entry, points);
  }
  function annotate(frame: Frame): void {
    const style = { fill: "muted", size: 0.92, align: "left", maxWidth: frame.width } as const;
    const caption = captionOf(entry);
    setFont(frame, style);
    const fits = frame.ctx.measureText(caption).width <= frame.width;
    textAt(
      frame,
      fits ? caption : caption.split(";")[0],
      [frame.left, frame.top - 0.65 * frame.em],
      style,
    );
  }
  return (
    <Panel
      id={player}
      colour={colour}
      title={
        <button
          type="button"
          aria-pressed={entry === focus}
          onClick={() => state.set({ focus: player })}
        >
          {NAMES[player]}
        </button>
      }
      aside={
        entry.score && (
          <>
            <b>{entry.score.mistakes}</b> wrong
            {heldOut !== undefined && (
              <span class="held-out-share">; held-out {percent(heldOut)}</span>
            )}
          </>
        )
      }
    >
      <Plot
        label={NAMES[player]}
        summary={summaryOf(entry)}
        table={() => pointTable(data)}
        x={{ domain: data.view.x, title: data.titles[0], ticks: [0], bare: true }}
        y={{ domain: data.view.y, title: data.titles[1], ticks: [0], bare: true }}
        equal
        margin={{ top: 1.35, left: 0, right: 0, bottom: 0 }}
        message={oddityOf(entry)}
        stackedHeight={9.5}
        deps={[entry, data.view]}
        draw={draw}
        annotate={annotate}
      >
        <PointEditor of={data} {...pointing} />
        {player === "own" && <OwnHandles />}
      </Plot>
    </Panel>
  );
}

export function SideBySide(props: PlanesProps) {
  const { entries } = props.contest;
  const columns = entries.length <= 3 ? entries.length : Math.ceil(entries.length / 2);
  const [across, up] = props.data.titles;
  return (
    <div class="multiples" style={{ "--columns": columns }}>
      <p class="up">{up}</p>
      <div class="panels">
        {entries.map((entry) => (
          <Multiple key={entry.player} entry={entry} {...props} />
        ))}
      </div>
      <p class="across">
        <span>{across}</span>
        <ClassKey of={props.data} />
      </p>
    </div>
  );
}

function nameLines(frame: Frame, entries: readonly Entry[], points: readonly Point[]): void {
  // A crowd may leave no clear spot, so its points are written over.
  const taken =
    points.length < CROWD ? points.map(([x, y]): Spot => [frame.x(x), frame.y(y), 5]) : [];
  for (const { player, boundary } of entries) {
    const style = { fill: MODEL_COLOURS[player], bold: true, share: 1, taken };
    if (boundary) nameLevel(frame, boundary, 0, NAMES[player], style);
  }
}

export function Overlaid({ data, contest, focus, ...pointing }: PlanesProps) {
  const { points, entries } = contest;
  const lacking = !canClassify(points);
  function draw(frame: Frame): void {
    if (focus) drawGround(frame, focus, points);
    for (const entry of entries) {
      // On separable points the ideal line can lie on the hard margin's, which must show through.
      const dash = entry.player === "zeroOne" ? [7, 8] : undefined;
      drawBoundary(frame, entry, { width: entry === focus ? 3.2 : 1.8, dash });
    }
    drawPoints(frame, "classes", points);
    if (focus) drawEvidence(frame, focus, points);
    nameLines(frame, stacked.value && focus ? [focus] : entries, points);
  }
  return (
    <Panel
      id="plane"
      class="overlaid"
      grow={2.4}
      title={focus ? NAMES[focus.player] : "The points"}
      colour={focus && MODEL_COLOURS[focus.player]}
      aside={
        <>
          <span>{focus && captionOf(focus)}</span>
          <ClassKey of={data} />
        </>
      }
    >
      <Plot
        label="The points and every classifier’s line"
        summary={entries.map(summaryOf).join(" ")}
        table={() => pointTable(data)}
        {...axesOf(data)}
        equal
        message={lacking ? tooFewClasses(data) : focus && oddityOf(focus)}
        deps={[entries, focus, data.view, data.titles]}
        draw={draw}
      >
        <PointEditor of={data} {...pointing} />
        {state.values.own && <OwnHandles />}
      </Plot>
    </Panel>
  );
}
