import { formatNumber } from "../../plot/format.ts";
import { dateText, whole } from "../../words.ts";
import type { ColumnSummary } from "../summary.ts";
import type { ColumnKind } from "../table.ts";

function Bars({ counts, kind }: ColumnSummary) {
  const tallest = Math.max(...counts);
  const bars = counts.map(
    (count, k) => `M${k + 0.5} 1v${count > 0 ? -0.06 - (0.94 * count) / tallest : 0}`,
  );
  return (
    <svg
      class={`bars ${kind}`}
      viewBox={`0 0 ${Math.max(counts.length, 6)} 1`}
      preserveAspectRatio="none"
      aria-hidden="true"
    >
      <path d={bars.join("")} />
    </svg>
  );
}

function valuesOf({ range, labels = [], distinct, time }: ColumnSummary): string {
  if (!range)
    return labels.slice(0, 5).join(", ") + (distinct > 5 ? ` and ${whole(distinct - 5)} more` : "");
  return range.map((end) => (time === "days" ? dateText(end) : formatNumber(end, 4))).join(" to ");
}

interface ColumnRowProps {
  column: ColumnSummary;
  isTarget: boolean;
  isFeature: boolean;
  kind: ColumnKind;
  /** The label of a category that gets no dummy. */
  baseline?: string;
  onTarget(): void;
  onFeature(on: boolean): void;
  /** Absent if the kind cannot change. */
  onKind?: (kind: ColumnKind) => void;
}

export function ColumnRow({ column, isTarget, isFeature, kind, baseline, ...on }: ColumnRowProps) {
  const { name, missing, time, unsuitable } = column;
  const remark =
    isFeature && baseline !== undefined ? `compared with ${baseline}` : !isTarget && unsuitable;
  return (
    <tr class={isTarget ? "target" : isFeature ? undefined : "unused"}>
      <th scope="row">
        {name} {remark && <small>{remark}</small>}
        {missing > 0 && <small class="gaps">{whole(missing)} missing</small>}
      </th>
      <td>
        <input
          type="radio"
          name="target"
          aria-label={`Target: ${name}`}
          checked={isTarget}
          onChange={on.onTarget}
        />
      </td>
      <td>
        <input
          type="checkbox"
          aria-label={`Feature: ${name}`}
          checked={isFeature}
          disabled={isTarget}
          onChange={(event) => on.onFeature(event.currentTarget.checked)}
        />
      </td>
      <td>
        <select
          aria-label={`Kind of ${name}`}
          value={kind}
          disabled={!on.onKind}
          onChange={(event) => on.onKind?.(event.currentTarget.value as ColumnKind)}
        >
          <option value="number">{time === "days" ? "Date" : time ? "Time" : "Number"}</option>
          <option value="category">Category</option>
        </select>
      </td>
      <td class={missing > 0 ? "missing gaps" : "missing"}>{whole(missing)}</td>
      <td class="values">
        <div>
          <Bars {...column} />
          <span>{valuesOf(column)}</span>
        </div>
      </td>
    </tr>
  );
}
