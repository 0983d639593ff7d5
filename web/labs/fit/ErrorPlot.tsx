import type { Axis, XY } from "../../plot/area.ts";
import { clamp, formatNumber } from "../../plot/format.ts";
import { type Frame, line, rule, textAt } from "../../plot/marks.ts";
import { Plot } from "../../plot/Plot.tsx";
import { Surface } from "../../plot/Surface.tsx";
import { LAMBDAS, MAX_DEGREE } from "./models.ts";
import type { Errors, Polynomial } from "./polynomials.ts";
import { bindLambda, COLOURS, NAMES, state } from "./state.ts";

const AGAINST = {
  degree: {
    name: "degree",
    axis: { domain: [0.5, MAX_DEGREE + 0.5], ticks: [1, 5, 10, 15] } as Axis,
    curve: (fit: Polynomial) => fit.byDegree,
    current: () => state.values.degree,
    choose: (at: number) => state.set({ degree: clamp(Math.round(at), 1, MAX_DEGREE) }),
  },
  lambda: {
    name: "λ",
    axis: { domain: [LAMBDAS.min, LAMBDAS.max], log: true } as Axis,
    curve: (fit: Polynomial) => fit.byLambda,
    current: () => bindLambda().value,
    choose: (at: number) =>
      state.set({ lambda: clamp(Number(at.toPrecision(2)), LAMBDAS.min, LAMBDAS.max) }),
  },
};

/** Of errors that differ only by rounding, the first is that of the simplest model. */
function bestOf(errors: readonly Errors[]): Errors {
  const beats = (next: Errors, best: Errors) => (next.test ?? 0) < (1 - 1e-9) * (best.test ?? 0);
  return errors.reduce((best, next) => (beats(next, best) ? next : best));
}

interface ErrorPlotProps {
  against: keyof typeof AGAINST;
  fits: Polynomial[];
  /** Of the data's y axis. */
  span: number;
}

/** Training and held-out error, with a cursor that sets the degree or λ. */
export function ErrorPlot({ against, fits, span }: ErrorPlotProps) {
  const { name, axis, curve, current, choose } = AGAINST[against];
  const curves = fits.map((fit) => ({ ...fit, errors: curve(fit) })).filter((c) => c.errors.length);
  const tested = curves.filter(({ errors }) => errors[0].test !== undefined);
  const [floor, ceiling] = [2e-4 * span ** 2, 2 * span ** 2];
  const cursor = current();

  function draw(frame: Frame): void {
    const place = (at: number, error = 0): XY => [at, clamp(error, floor / 1e3, 1e3 * ceiling)];
    rule(frame, { x: cursor }, { stroke: "ink", width: 1.2 });
    for (const { key, errors } of curves) {
      const points = errors.map(({ at, train }) => place(at, train));
      line(frame, points, { stroke: COLOURS[key], width: 1.5, dash: [2, 4] });
    }
    for (const { key, errors } of tested) {
      const points = errors.map(({ at, test }) => place(at, test));
      line(frame, points, { stroke: COLOURS[key], width: 2.2 });
    }
    ["— held-out", "··· training"].forEach((words, k) => {
      const clear =
        frame.x(cursor) < Math.min(frame.left + 6 * frame.em, frame.right - 6 * frame.em)
          ? frame.x(cursor)
          : frame.left;
      const at: XY = [clear + 0.5 * frame.em, frame.top + (0.7 + 1.1 * k) * frame.em];
      if (against === "degree")
        textAt(frame, words, at, { align: "left", fill: "muted", size: 0.92 });
    });
  }
  const bests = tested.map(({ key, errors }) => {
    const { at, test = 0 } = bestOf(errors);
    return `${NAMES[key]} does best at ${name} ${formatNumber(at, 2)}, with held-out error ${formatNumber(test)}.`;
  });
  const untested = against === "degree" && fits.length > 0 && tested.length === 0;
  return (
    <Plot
      label={`Error by ${name}`}
      summary={bests.join(" ") || "There is no held-out error to show."}
      table={() => ({
        columns: ["model", name, "training error", "held-out error"],
        rows: curves.flatMap(({ key, errors }) =>
          errors.map(({ at, train, test }) => [NAMES[key], at, train, test ?? "–"]),
        ),
      })}
      message={untested && "Tick “Hold out new points” under More, and add some."}
      x={{ ...axis, title: name }}
      y={{ domain: [floor, ceiling], log: true, title: "squared error", spacing: 2 }}
      stackedHeight={12}
      draw={draw}
      deps={[fits, cursor]}
    >
      <Surface cursor="ew-resize" onDrag={({ at }) => choose(at[0])} />
    </Plot>
  );
}
