import { useState } from "preact/hooks";
import { formatNumber } from "../../../plot/format.ts";
import { cssColour } from "../../../plot/theme.ts";
import { Panel } from "../../../ui/layout.tsx";
import { usePaging } from "../../../ui/paging.tsx";
import type { Backdrop, Reading } from "../scene.ts";
import { state } from "../state.ts";
import { type Paths, valueAt } from "../track.ts";

const ROWS_AT_A_TIME = 60;
const DIGITS = 5;

interface Coefficient {
  index: number;
  name: string;
  weight: number;
  standardised: number;
}

const byName = (a: string, b: string) => a.localeCompare(b, undefined, { numeric: true });

/** Each column's heading, and its rising order. Weights sort by size, whatever their sign. */
const COLUMNS = {
  name: ["Feature", (a, b) => byName(a.name, b.name)],
  weight: ["In data units", (a, b) => Math.abs(a.weight) - Math.abs(b.weight)],
  standardised: ["Standardised", (a, b) => Math.abs(a.standardised) - Math.abs(b.standardised)],
} satisfies Record<string, [string, (a: Coefficient, b: Coefficient) => number]>;

type Order = { by: keyof typeof COLUMNS; rising: boolean };

function Headings({ order, onSort }: { order: Order; onSort(order: Order): void }) {
  return (
    <tr>
      {(Object.keys(COLUMNS) as Order["by"][]).map((by) => (
        <th
          key={by}
          scope="col"
          aria-sort={by !== order.by ? undefined : order.rising ? "ascending" : "descending"}
        >
          <button
            type="button"
            onClick={() => onSort({ by, rising: by === order.by ? !order.rising : by === "name" })}
          >
            {COLUMNS[by][0]}
          </button>
        </th>
      ))}
    </tr>
  );
}

/** What the weights act on. Among three classes or more, it picks the class. */
function Outcome({
  paths: { target, classes = [] },
  positive,
}: {
  paths: Paths;
  positive?: string;
}) {
  if (positive === undefined) return <>on {target}</>;
  if (classes.length === 2) return <>on the log-odds of {positive}</>;
  return (
    <label>
      on the log-odds of{" "}
      <select
        value={positive}
        onChange={(event) => state.set({ against: event.currentTarget.value })}
      >
        {classes.map((label) => (
          <option key={label} value={label}>
            {label}
          </option>
        ))}
      </select>
    </label>
  );
}

interface CoefficientsProps {
  backdrop: Backdrop;
  reading: Reading;
  /** The class that the weights speak for. */
  positive?: string;
}

export function Coefficients({ backdrop, reading, positive }: CoefficientsProps) {
  const [order, setOrder] = useState<Order>({ by: "standardised", rising: false });
  const { shown, showMore } = usePaging(backdrop.paths.names.length, "feature", ROWS_AT_A_TIME);
  const { names, deviations } = backdrop.paths;
  const { track, weights, position } = reading;
  const rows = names
    .map((name, index): Coefficient => {
      const weight = weights[index] / track.scales[index];
      return { index, name, weight, standardised: weight * deviations[index] };
    })
    .sort((a, b) => COLUMNS[order.by][1](a, b) * (order.rising ? 1 : -1));
  const largest = rows.reduce((most, row) => Math.max(most, Math.abs(row.standardised)), 0) || 1;
  return (
    <Panel
      id="coefficients"
      title="Coefficients"
      aside={<Outcome paths={backdrop.paths} positive={positive} />}
    >
      <div class="table-scroll">
        <table class="coefficients">
          <thead>
            <Headings order={order} onSort={setOrder} />
          </thead>
          <tbody>
            {rows.slice(0, shown).map(({ index, name, weight, standardised }) => (
              <tr key={index} class={weight === 0 ? "zero" : undefined}>
                <th scope="row">{name}</th>
                <td>{formatNumber(weight, DIGITS)}</td>
                <td>
                  {formatNumber(standardised, DIGITS)}
                  <i
                    style={{
                      "--share": standardised / largest,
                      color: cssColour(backdrop.colours.get(index) ?? "faint"),
                    }}
                  />
                </td>
              </tr>
            ))}
          </tbody>
          <tfoot>
            <tr>
              <th scope="row">bias</th>
              <td>{formatNumber(valueAt(track.biases, position), DIGITS)}</td>
              <td />
            </tr>
          </tfoot>
        </table>
        {showMore}
      </div>
      <p class="control-note">
        {track.status === "separable"
          ? "These classes can be separated, so the weights could grow without end. Only their direction counts."
          : "The effect of one unit of a feature, and of one standard deviation."}
      </p>
    </Panel>
  );
}
