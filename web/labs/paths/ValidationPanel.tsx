// Held-out error along a path, with the two usual choices of λ.
import type { Problem } from "../../engine/worker/client.ts";
import { type Domain, extent, type XY } from "../../plot/area.ts";
import { formatNumber } from "../../plot/format.ts";
import { type Frame, line, markers, polygon, rule, text } from "../../plot/marks.ts";
import { Plot } from "../../plot/Plot.tsx";
import { type Pointer, Surface } from "../../plot/Surface.tsx";
import { Button } from "../../ui/Button.tsx";
import { Panel } from "../../ui/layout.tsx";
import { scrub } from "./Cursor.tsx";
import { type Reading, setCursor } from "./scene.ts";
import { state } from "./state.ts";
import { type Curve, valueAt } from "./track.ts";

const CHOICES = {
  "1se": {
    label: "1 s.e.",
    help: "The simplest model within one standard error of the minimum",
    index: "oneSe",
    fill: "paper",
  },
  min: {
    label: "Minimum",
    help: "The lowest cross-validated error",
    index: "best",
    fill: undefined,
  },
} as const;
const KEYS = Object.keys(CHOICES) as (keyof typeof CHOICES)[];
const REACH = 12;

/** One scale for both panels. Errors far above that of predicting a constant run off the top. */
export function errorDomain(readings: Reading[]): Domain {
  const values = readings.flatMap(({ track, curve }) => {
    const ceiling = 1.5 * (curve?.mean[0] ?? track.errors[0]);
    const band =
      curve?.mean.flatMap((mean, k) => [Math.max(0, mean - curve.se[k]), mean + curve.se[k]]) ?? [];
    return [...track.errors, ...band].map((error) => Math.min(error, ceiling));
  });
  return extent(values);
}

function drawErrors(frame: Frame, { across, track, colour }: Reading, curve: Curve): void {
  const along = (values: number[]) => across.map((x, k): XY => [x, values[k]]);
  const edge = (sign: number) => along(curve.mean.map((mean, k) => mean + sign * curve.se[k]));
  polygon(frame, [...edge(1), ...edge(-1).reverse()], { fill: colour, alpha: 0.18 });
  line(frame, along(track.errors), { stroke: "faint", width: 1.4, dash: [3, 4] });
  line(frame, along(curve.mean), { stroke: colour });
}

function annotate(frame: Frame, { across, track, colour }: Reading, curve: Curve): void {
  for (const key of KEYS) {
    const { index, fill = colour } = CHOICES[key];
    markers(frame, [[across[curve[index]], curve.mean[curve[index]]]], {
      size: 4,
      fill,
      stroke: colour,
    });
  }
  const corner: XY = [frame.x.domain()[1], frame.y.domain()[1]];
  const style = { align: "right", size: 0.92, dx: -2 } as const;
  text(frame, "held out ± 1 s.e.", corner, { ...style, dy: 7, fill: colour });
  if (track.errors.length > 1)
    text(frame, "training (dashed)", corner, { ...style, dy: 21, fill: "muted" });
}

interface ValidationPanelProps {
  reading: Reading;
  domain: Domain;
  errorName: string;
  problem?: Problem;
}

export function ValidationPanel({ reading, domain, errorName, problem }: ValidationPanelProps) {
  const { slot, name, colour, curve, track, across, position } = reading;

  function onDrag({ area, pixel }: Pointer, pressed: boolean): void {
    const away = KEYS.map((key) =>
      Math.abs(area.x(across[curve?.[CHOICES[key].index] ?? -1]) - pixel[0]),
    );
    const closest = Math.min(...away);
    if (pressed && closest < REACH) setCursor(slot, KEYS[away.indexOf(closest)]);
    else scrub(reading, area, pixel[0]);
  }
  const buttons = KEYS.map((key) => (
    <Button
      key={key}
      class="small"
      label={`${CHOICES[key].label}: ${CHOICES[key].help}`}
      pressed={position === curve?.[CHOICES[key].index]}
      onClick={() => setCursor(slot, key)}
    >
      {CHOICES[key].label}
    </Button>
  ));
  const summary = curve
    ? `${state.values.folds}-fold cross-validation. The lowest held-out error is ${formatNumber(curve.mean[curve.best], 4)}, at λ = ${formatNumber(track.lambdas[curve.best])}. The simplest model within one standard error has λ = ${formatNumber(track.lambdas[curve.oneSe])}.`
    : "";
  return (
    <Panel id="validation" class="validation" title={name} aside="cross-validation" colour={colour}>
      <Plot
        label={`${name} cross-validation`}
        summary={summary}
        table={() => ({
          columns: ["λ", "training error", "held-out error", "standard error"],
          rows: track.lambdas.map((lambda, k) => [
            lambda,
            track.errors[k],
            curve?.mean[k] ?? "",
            curve?.se[k] ?? "",
          ]),
        })}
        x={reading.axis}
        y={{ domain, title: errorName }}
        margin={{ left: 4.4 }}
        message={!curve && (problem?.message ?? "Cross-validating…")}
        stackedHeight={12}
        deps={[track, curve, across === track.lambdas, position, ...domain]}
        ground={{
          draw: (frame) => curve && drawErrors(frame, reading, curve),
          deps: [track, curve, across, colour],
        }}
        draw={(frame) =>
          curve && rule(frame, { x: valueAt(across, position) }, { stroke: colour, width: 1.2 })
        }
        annotate={(frame) => curve && annotate(frame, reading, curve)}
      >
        <Surface cursor="ew-resize" onDrag={onDrag} />
      </Plot>
      <div class="button-group">
        {problem?.retry ? (
          <Button class="small" onClick={problem.retry}>
            Run again
          </Button>
        ) : (
          <>Go to {buttons}</>
        )}
      </div>
    </Panel>
  );
}
