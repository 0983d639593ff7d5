// The weights, to be typed over, and the scores that they give.
import { SIGNS, tidied } from "../../classifiers/words.tsx";
import { ClassMark } from "../../plot/ClassMark.tsx";
import { formatNumber } from "../../plot/format.ts";
import type { Point } from "../../points/point.ts";

import { Button } from "../../ui/Button.tsx";
import { Panel } from "../../ui/layout.tsx";
import { NumberInput } from "../../ui/NumberInput.tsx";
import type { Lift } from "./jobs.ts";
import { state, WEIGHTS } from "./state.ts";
import { featuresOf, type Term } from "./terms.ts";
import { ORIGINS } from "./words.ts";

const ROWS = 4;

type Lifted = NonNullable<Lift["lifted"]>;

export function Weights({ lifted, terms }: { lifted: Lifted; terms: readonly Term[] }) {
  const values = [...lifted.line.weights, lifted.line.bias].map((value) =>
    lifted.origin === "hand" ? value : Number(value.toFixed(3)) + 0,
  );
  const names = [...featuresOf(terms), { weight: "b", name: "" }];
  return (
    <Panel id="weights" class="beneath" grow={0}>
      <div class="weight-inputs">
        {names.map(({ weight, name }, j) => (
          <div key={weight} class="control">
            <span class="control-label">{name ? `× ${name}` : "bias"}</span>
            <NumberInput
              label={weight}
              value={values[j]}
              range={WEIGHTS}
              onChange={(value) => state.set({ weights: values.with(j, value) })}
            />
          </div>
        ))}
      </div>
      <div class="weight-origin">
        <Button onClick={() => state.set({ weights: "fit" })}>Fit the weights</Button>
        <p class="control-note">{ORIGINS[lifted.origin]}</p>
      </div>
    </Panel>
  );
}

interface TruthTableProps {
  lift: Lift;
  lifted: Lifted;
  points: readonly Point[];
  terms: readonly Term[];
}

/** Every point if there are few, and otherwise those with the lowest margins. */
export function TruthTable({ lift, lifted: { scores, margins }, points, terms }: TruthTableProps) {
  const shown = tidied([...scores]);
  const all = [...points.keys()];
  const many = points.length > ROWS;
  const rows = many ? all.sort((a, b) => margins[a] - margins[b]).slice(0, ROWS) : all;
  return (
    <Panel id="table" class="truth beneath" grow={0}>
      <table>
        <thead>
          <tr>
            <th scope="col">{many ? "Hardest" : "y"}</th>
            {featuresOf(terms).map(({ name }, j) => (
              <th key={name} scope="col" class={j > 1 ? "minor" : undefined}>
                {name}
              </th>
            ))}
            <th scope="col">
              <span class="minor">score </span>f
            </th>
            <th scope="col">right?</th>
          </tr>
        </thead>
        <tbody>
          {rows.map((row, k) => (
            <tr key={k} class={margins[row] > 0 ? undefined : "mistaken"}>
              <th scope="row">
                <ClassMark index={points[row][2]} /> {SIGNS[points[row][2]]}
              </th>
              {lift.features[row].map((value, j) => (
                <td key={j} class={j > 1 ? "minor" : undefined}>
                  {formatNumber(Number(value.toFixed(2)) + 0)}
                </td>
              ))}
              <td class="score">{formatNumber(shown[row])}</td>
              <td>{margins[row] > 0 ? "yes" : "no"}</td>
            </tr>
          ))}
        </tbody>
      </table>
    </Panel>
  );
}
