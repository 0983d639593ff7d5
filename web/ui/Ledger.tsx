import { useId } from "preact/hooks";
import { formatNumber } from "../plot/format.ts";
import { type Colour, cssColour } from "../plot/theme.ts";

interface LedgerRow<K extends string = string> {
  key: K;
  name: string;
  colour: Colour;
  cells: readonly (string | number | undefined)[];
}

interface LedgerProps<K extends string> {
  /** The first heads the names. */
  columns: readonly string[];
  rows: readonly LedgerRow<K>[];
  /** With these, one row can be picked. */
  picked?: K;
  onPick?(key: K): void;
}

/** A small table that compares models, each named in its colour. */
export function Ledger<K extends string>({ columns, rows, picked, onPick }: LedgerProps<K>) {
  const group = useId();
  const nameOf = ({ key, name }: LedgerRow<K>) =>
    onPick ? (
      <label>
        <input type="radio" name={group} checked={key === picked} onChange={() => onPick(key)} />
        {name}
      </label>
    ) : (
      name
    );
  return (
    <table class="ledger">
      <thead>
        <tr>
          {columns.map((column) => (
            <th key={column} scope="col">
              {column}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {rows.map((row) => (
          <tr key={row.key} data-row={row.key}>
            <th scope="row" style={{ color: cssColour(row.colour) }}>
              {nameOf(row)}
            </th>
            {row.cells.map((cell = "–", j) => (
              <td key={j}>{typeof cell === "number" ? formatNumber(cell) : cell}</td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}
