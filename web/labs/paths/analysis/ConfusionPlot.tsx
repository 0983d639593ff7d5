import type { Confusion } from "../../../engine/types.ts";
import { formatNumber } from "../../../plot/format.ts";
import { type Frame, paint, textAt } from "../../../plot/marks.ts";
import { Plot } from "../../../plot/Plot.tsx";
import { seriesColour } from "../../../plot/theme.ts";
import { count } from "../../../words.ts";

const total = (counts: number[]) => counts.reduce((sum, n) => sum + n, 0);
/** The room for the names of the actual classes, in multiples of the type size. */
const NAME_ROOM = 6;

/** Each cell is shaded by its share of its row: right in the class's colour, wrong in grey. */
function drawCells(frame: Frame, { counts }: Confusion): void {
  const { x, y, em } = frame;
  const [width, height] = [x(1) - x(0), y(1) - y(0)];
  const digits = formatNumber(Math.max(...counts.flat())).length;
  const size = Math.min(1.5, height / em / 1.3, width / em / (0.6 * digits + 0.4));
  counts.forEach((row, actual) => {
    row.forEach((n, predicted) => {
      const fill = n === 0 ? "surface" : actual === predicted ? seriesColour(actual) : "ink";
      const alpha = n === 0 ? 1 : 0.1 + (0.25 * n) / total(row);
      paint(frame, { fill, alpha }, (ctx) =>
        ctx.roundRect(x(predicted) + 1, y(actual) + 1, width - 2, height - 2, 4),
      );

      if (size < 0.7) return;
      textAt(frame, formatNumber(n), [x(predicted + 0.5), y(actual + 0.5)], {
        size,
        bold: n > 0,
        fill: n > 0 ? "ink" : "muted",
        halo: false,
      });
    });
  });
}

function drawNames(frame: Frame, { classes }: Confusion): void {
  const { x, y, em, left, bottom } = frame;
  if (y(1) - y(0) < 0.9 * em) return;
  // Columns too narrow for names get the numbers of the rows.
  const numbered = x(1) - x(0) < 3 * em && classes.some((label) => String(label).length > 2);
  classes.forEach((label, k) => {
    const style = { fill: seriesColour(k), bold: true };
    textAt(frame, numbered ? `${k + 1}. ${label}` : String(label), [left - 0.4 * em, y(k + 0.5)], {
      ...style,
      align: "right",
      maxWidth: NAME_ROOM * em,
    });
    textAt(frame, String(numbered ? k + 1 : label), [x(k + 0.5), bottom + 0.9 * em], {
      ...style,
      maxWidth: x(1) - x(0) - 2,
    });
  });
}

/** A confusion matrix: a row for each actual class, a column for each predicted one. */
export function ConfusionPlot({ label, of }: { label: string; of: Confusion }) {
  const { classes, counts } = of;
  const names = classes.map(String);
  const right = total(counts.map((row, k) => row[k]));
  const longest = Math.max(...names.map(({ length }) => length));
  return (
    <Plot
      label={label}
      summary={`${formatNumber(right)} of ${count(total(counts.flat()), "row")} are put in their own class.`}
      table={() => ({
        columns: ["actual", ...names.map((name) => `predicted ${name}`)],
        rows: counts.map((row, k) => [names[k], ...row]),
      })}
      x={{ domain: [0, classes.length], ticks: [], title: "predicted class" }}
      y={{ domain: [classes.length, 0], ticks: [], title: "actual class" }}
      margin={{ left: 2 + Math.min(NAME_ROOM, 0.7 * longest + 1.5), bottom: 2.9 }}
      grid={false}
      deps={[of]}
      draw={(frame) => drawCells(frame, of)}
      annotate={(frame) => drawNames(frame, of)}
    />
  );
}
