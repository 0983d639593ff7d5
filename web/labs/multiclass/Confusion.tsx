import { ClassMark } from "../../plot/ClassMark.tsx";
import { cssColour, seriesColour } from "../../plot/theme.ts";

interface ConfusionProps {
  classes: readonly number[];
  names: readonly string[];
  counts: readonly number[][];
}

/** A cell is tinted by its share of the row, in the colour of the class that was predicted. */
export function Confusion({ classes, names, counts }: ConfusionProps) {
  const heading = (label: number, scope: "row" | "col") => (
    <th key={label} scope={scope} title={names[label]}>
      <ClassMark index={label} />
      <span class="visually-hidden">{names[label]}</span>
    </th>
  );
  return (
    <table class="class-confusion">
      <caption>true ↓ predicted →</caption>
      <thead>
        <tr>
          <td />
          {classes.map((label) => heading(label, "col"))}
        </tr>
      </thead>
      <tbody>
        {counts.map((row, a) => {
          const total = row.reduce((sum, n) => sum + n);
          return (
            <tr key={classes[a]}>
              {heading(classes[a], "row")}
              {row.map((n, p) => (
                <td
                  key={classes[p]}
                  class={n === 0 ? "none" : a === p ? undefined : "mistaken"}
                  style={{
                    "--tint": cssColour(seriesColour(classes[p])),
                    "--share": `${(35 * n) / total}%`,
                  }}
                >
                  {n}
                </td>
              ))}
            </tr>
          );
        })}
      </tbody>
    </table>
  );
}
