// The button in a plot's corner, and what it opens: the plot in words, in numbers and as a PNG.

import { useMemo, useState } from "preact/hooks";
import { Button } from "../ui/Button.tsx";
import { Dialog } from "../ui/Dialog.tsx";
import { download, fileStem } from "../ui/download.ts";
import { usePaging } from "../ui/paging.tsx";
import { formatNumber } from "./format.ts";

export interface NumberTable {
  columns: readonly string[];
  rows: readonly (readonly (string | number)[])[];
}

const ROWS_AT_A_TIME = 100;

function Table({ columns, rows }: NumberTable) {
  const { shown, showMore } = usePaging(rows.length, "row", ROWS_AT_A_TIME);
  return (
    <>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard must be able to scroll it */}
      <section class="table-scroll" tabIndex={0} aria-label="The plot’s numbers">
        <table>
          <thead>
            <tr>
              {columns.map((name, j) => (
                <th key={j} scope="col">
                  {name}
                </th>
              ))}
            </tr>
          </thead>
          <tbody>
            {rows.slice(0, shown).map((row, i) => (
              <tr key={i}>
                {row.map((cell, j) => (
                  <td key={j}>{typeof cell === "number" ? formatNumber(cell, 5) : cell}</td>
                ))}
              </tr>
            ))}
          </tbody>
        </table>
      </section>
      {showMore}
    </>
  );
}

interface NumbersProps {
  label: string;
  summary: string;
  table: () => NumberTable;
  picture: () => Promise<Blob>;
}

export function Numbers({ label, summary, table, picture }: NumbersProps) {
  const [open, setOpen] = useState(false);
  const opener = useMemo(
    () => (
      <Button
        class="plot-more"
        icon="table"
        label={`Numbers and picture: ${label}`}
        onClick={() => setOpen(true)}
      />
    ),
    [label],
  );
  const fileName = `${fileStem(label)}.png`;
  return (
    <>
      {opener}
      {open && (
        <Dialog title={label} onClose={() => setOpen(false)}>
          <p>{summary}</p>
          <Button icon="download" onClick={async () => download(fileName, await picture())}>
            Save as PNG
          </Button>
          <Table {...table()} />
        </Dialog>
      )}
    </>
  );
}
