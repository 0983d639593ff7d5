import { formatNumber, roundWithin } from "../../plot/format.ts";
import { Handle } from "../../plot/Handle.tsx";
import { type Frame, markers, polygon } from "../../plot/marks.ts";
import { Plot } from "../../plot/Plot.tsx";
import { drawRings } from "../../plot/relief.ts";
import type { View } from "../../points/source.ts";
import { windowOf } from "../../points/window.ts";
import type { fitLines } from "./jobs.ts";
import { COLOURS, NAMES, state } from "./state.ts";

/** The steepest line in view, where the window's diagonal has slope 1. */
const STEEPEST = 1.6;

/** The plane of slopes and heights, with the squared error's contours. */
export function WeightSpace({ fits, view }: { fits: ReturnType<typeof fitLines>; view: View }) {
  const { x, y } = windowOf(view);
  const diagonal = (view.y[1] - view.y[0]) / (view.x[1] - view.x[0]);
  const [slope, height] = state.values.own;
  const middle = x.invert(0);
  const titles = ["slope w", middle === 0 ? "bias b" : `height at x = ${formatNumber(middle)}`];
  const hasOwn = fits.lines.some(({ key }) => key === "own");

  function draw(frame: Frame): void {
    drawRings(frame, fits.rings, COLOURS.ls);
    if (hasOwn && fits.ownRing) {
      polygon(frame, fits.ownRing, { stroke: "ink", width: 1.2, dash: [4, 4] });
    }
    for (const { key, place } of fits.lines) {
      markers(frame, [place], { fill: COLOURS[key], stroke: "paper", width: 1.5, size: 6 });
    }
  }
  const places = fits.lines.map(
    ({ key, place }) => `${NAMES[key]} is at ${formatNumber(place[0])}, ${formatNumber(place[1])}.`,
  );
  return (
    <Plot
      label="Weight space"
      summary={`Contours of the squared error over slope and height. ${places.join(" ")}`}
      table={() => ({
        columns: ["model", ...titles],
        rows: fits.lines.map(({ key, place }) => [NAMES[key], ...place]),
      })}
      x={{ domain: [-STEEPEST * diagonal, STEEPEST * diagonal], title: titles[0] }}
      y={{ domain: view.y, title: titles[1] }}
      stackedHeight={15}
      draw={draw}
      deps={[fits, view]}
    >
      {hasOwn && (
        <Handle
          label="Slope and height of your line"
          at={[slope * diagonal, y.invert(height)]}
          onMove={([w, b]) =>
            state.set({ focus: "own", own: [roundWithin(w / diagonal, 1), roundWithin(y(b), 1)] })
          }
        />
      )}
    </Plot>
  );
}
