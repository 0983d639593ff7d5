import { clamp, formatNumber } from "../../plot/format.ts";
import { type Frame, line, markers } from "../../plot/marks.ts";
import { Plot } from "../../plot/Plot.tsx";
import { compact, stacked } from "../../ui/screen.ts";
import type { Polynomial } from "./polynomials.ts";
import { COLOURS, NAMES } from "./state.ts";
import { powerName } from "./words.ts";

/** The weights, on an axis that is linear near 0 and logarithmic beyond. `span` is the data's. */
export function Stems({
  fits,
  degree,
  span,
}: {
  fits: Polynomial[];
  degree: number;
  span: number;
}) {
  const unit = 10 ** Math.round(Math.log10(span) - 1);
  const squash = (weight: number) => Math.asinh((5 * weight) / unit);
  const top = squash(3e4 * unit);
  const powers = Array.from({ length: degree }, (_, j) => j + 1);
  const crowded = degree > 10 && (compact.value || stacked.value);

  function draw(frame: Frame): void {
    const slot = (frame.x(1) - frame.x(0)) / frame.unit;
    const gap = Math.min(9 / slot, 0.8 / fits.length);
    const size = clamp(0.5 * gap * slot, 2, 3.5);
    fits.forEach(({ key, weights }, k) => {
      weights.forEach((weight, j) => {
        const x = j + 1 + gap * (k - (fits.length - 1) / 2);
        const y = clamp(squash(weight), -0.97 * top, 0.97 * top);
        const stroke = COLOURS[key];
        line(
          frame,
          [
            [x, 0],
            [x, y],
          ],
          { stroke, width: 0.6 * size },
        );
        markers(frame, [[x, y]], { stroke, width: 1.2, size, fill: weight ? stroke : "paper" });
      });
    });
  }
  const largest = fits.map(
    ({ key, weights }) => `${NAMES[key]} ${formatNumber(Math.max(...weights.map(Math.abs)))}`,
  );
  return (
    <Plot
      label="Weights"
      summary={`The size of the largest weight: ${largest.join(", ") || "none"}.`}
      table={() => ({
        columns: ["term", ...fits.map(({ key }) => NAMES[key])],
        rows: powers.map((power, j) => [powerName(power), ...fits.map((fit) => fit.weights[j])]),
      })}
      x={{
        domain: [0.4, degree + 0.6],
        ticks: crowded ? powers.filter((power) => power % 2) : powers,
        format: powerName,
        title: "term",
      }}
      y={{
        domain: [-top, top],
        title: compact.value ? "weight" : "weight, log scale",
        ticks: (compact.value ? [-1e3, 0, 1e3] : [-1e3, -10, 0, 10, 1e3]).map((weight) =>
          squash(weight * unit),
        ),
        format: (height) => formatNumber(Number(((Math.sinh(height) * unit) / 5).toPrecision(1))),
      }}
      stackedHeight={11}
      draw={draw}
      deps={[fits]}
    />
  );
}
