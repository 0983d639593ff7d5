import { formatNumber } from "../../../plot/format.ts";
import { type Frame, line, lines, text } from "../../../plot/marks.ts";
import { Plot } from "../../../plot/Plot.tsx";
import { seriesColour } from "../../../plot/theme.ts";
import { Panel, Readout, Readouts } from "../../../ui/layout.tsx";
import { ConfusionPlot } from "./ConfusionPlot.tsx";
import type { ClassReport } from "./jobs.ts";

const RATE = [-0.02, 1.02] as const;
const MOST_NAMED = 6;
const DASHES = [[], [7, 4], [1, 4]];

function drawCurves(frame: Frame, { curves, confusion }: ClassReport): void {
  line(
    frame,
    [
      [0, 0],
      [1, 1],
    ],
    { stroke: "faint", width: 1.2, dash: [4, 4] },
  );
  const hardest = curves.toSorted((a, b) => a.auc - b.auc).slice(0, MOST_NAMED);
  const named = curves.filter((curve) => hardest.includes(curve));
  const others = curves.filter((curve) => !hardest.includes(curve));
  lines(
    frame,
    others.map(({ corners }) => corners),
    { stroke: "faint", width: 1 },
  );
  named.forEach(({ positive, corners }, k) => {
    line(frame, corners, {
      stroke: seriesColour(positive),
      width: 2.2,
      dash: DASHES[k % DASHES.length],
    });
  });

  named.forEach(({ positive, auc }, k) => {
    const style = {
      align: "right",
      fill: seriesColour(positive),
      dy: 17 * (k - named.length) + 6,
    } as const;
    text(frame, `area ${auc.toFixed(3)}`, [1, 0], style);
    text(frame, String(confusion.classes[positive]), [1, 0], {
      ...style,
      dx: -72,
      bold: true,
      maxWidth: (frame.right - frame.left) / 2.5,
    });
  });
}

export function ClassPanels({ report }: { report: ClassReport }) {
  const { confusion, curves } = report;
  const labelOf = (index: number) => String(confusion.classes[index]);
  const areas = curves.map(({ positive, auc }) => `${formatNumber(auc)} for ${labelOf(positive)}`);
  return (
    <>
      <Panel id="confusion" title="Confusion matrix" aside="held out">
        <ConfusionPlot label="Confusion matrix" of={confusion} />
        <Readouts>
          <Readout label="accuracy">{formatNumber(100 * confusion.accuracy)}%</Readout>
        </Readouts>
      </Panel>
      <Panel
        id="roc"
        title="ROC curve"
        aside={
          curves.length > MOST_NAMED
            ? "the hardest classes are named"
            : curves.length > 1
              ? "each class against the rest"
              : "held out"
        }
      >
        <Plot
          label="ROC curve"
          summary={`On held-out rows, the area under the curve is ${areas.join(", ")}.`}
          table={() => ({
            columns: ["class", "false positive rate", "true positive rate"],
            rows: curves.flatMap(({ positive, corners }) =>
              corners.map((corner) => [labelOf(positive), ...corner]),
            ),
          })}
          x={{ domain: RATE, title: "false positive rate" }}
          y={{ domain: RATE, title: "true positive rate" }}
          deps={[report]}
          draw={(frame) => drawCurves(frame, report)}
        />
        <p class="control-note">The top left corner is perfect; the diagonal is guessing.</p>
      </Panel>
    </>
  );
}
