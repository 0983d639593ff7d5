import { formatNumber } from "../../plot/format.ts";
import { isHidden } from "../../state/page.ts";
import { Maths, PenaltyTerm } from "../../ui/formula.tsx";
import { Panel, Readout, Readouts } from "../../ui/layout.tsx";
import { NumberInput } from "../../ui/NumberInput.tsx";
import { type PanelProps, PathPlot } from "./PathPlot.tsx";
import { StemPlot } from "./StemPlot.tsx";
import { type Reading, setCursor } from "./scene.ts";
import { LAMBDAS } from "./state.ts";
import { valueAt } from "./track.ts";

/** A training error below this share of the error with no weights is a perfect fit. */
const NEGLIGIBLE = 1e-14;

function Strength({ of: { slot, name, lambda } }: { of: Reading }) {
  return (
    <span class="strength">
      λ ={" "}
      <NumberInput
        label={`λ of ${name}`}
        value={lambda}
        range={LAMBDAS}
        onChange={(typed) => setCursor(slot, typed)}
      />
    </span>
  );
}

interface ModelPanelProps extends PanelProps {
  /** The panel to its left already has the y-axis. */
  sharesAxis: boolean;
  l1Ratio?: number;
}

/** One model: its path, its weights at the cursor, and its numbers. */
export function ModelPanel(props: ModelPanelProps) {
  const { reading, l1Ratio, sharesAxis } = props;
  const { slot, track, curve, position, weights } = reading;
  const [error, baseline] = [
    valueAt(track.errors, position),
    props.backdrop.tracks.lasso.errors[0],
  ];
  const penalty = slot === "ridge" ? "l2" : "l1";
  const aside =
    slot === "plain" ? (
      "no penalty"
    ) : (
      <>
        {slot === "lasso" && l1Ratio !== undefined ? (
          `${Math.round(100 * l1Ratio)}% L1`
        ) : (
          <Maths>
            <PenaltyTerm penalty={penalty} />
          </Maths>
        )}
        <Strength of={reading} />
      </>
    );
  return (
    <Panel
      id={slot}
      class={sharesAxis ? "model" : "model with-axis"}
      title={reading.name}
      colour={reading.colour}
      aside={aside}
    >
      <PathPlot {...props} />
      {!isHidden("stems") && <StemPlot {...props} />}
      {!isHidden("numbers") && (
        <Readouts>
          <Readout label="non-zero" colour={reading.colour}>
            {reading.nonZeros} of {weights.length}
          </Readout>
          <Readout label="norm ‖w‖₁">
            {formatNumber(
              track.status === "separable" ? Infinity : valueAt(track.l1Norms, position),
            )}
          </Readout>
          <Readout label="training error">
            {formatNumber(error < NEGLIGIBLE * baseline ? 0 : error)}
          </Readout>
          <Readout label="held-out error">
            {curve ? formatNumber(valueAt(curve.mean, position)) : "…"}
          </Readout>
        </Readouts>
      )}
    </Panel>
  );
}
