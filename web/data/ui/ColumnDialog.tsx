// The preview of a table, where its target, features, kinds and sheet are chosen.

import { useRef, useState } from "preact/hooks";
import { connect } from "../../engine/worker/client.ts";
import { cancelAll, slowJob } from "../../engine/worker/queue.ts";
import { Button } from "../../ui/Button.tsx";
import { Menu } from "../../ui/controls.tsx";
import { Dialog } from "../../ui/Dialog.tsx";
import { usePaging } from "../../ui/paging.tsx";
import { count, quote } from "../../words.ts";
import { BUILTINS } from "../builtin/catalog.ts";
import { retarget, type Selection } from "../choice.ts";
import type { Preview } from "../jobs.ts";
import { draft } from "../opened.ts";
import type { Reading } from "../source.ts";
import type { TableSummary } from "../summary.ts";
import { ColumnRow } from "./ColumnRow.tsx";
import { rowsUsed, titleOf, whyLeftOut } from "./describe.ts";
import { Notes } from "./Notes.tsx";

const { useJob } = connect<typeof import("../jobs.ts")>("data");

const COLUMNS_AT_A_TIME = 60;

interface PartProps {
  preview: Preview;
  selection: Selection;
  onChange(selection: Selection): void;
}

/** The sheet, and the conventions that some value depends on. */
function ReadingMenus({ preview: { summary }, selection, onChange }: PartProps) {
  const { table } = selection;
  const { sheets = [], assumed } = summary;
  const reread = (reading: Reading) => onChange({ ...selection, table: { ...table, ...reading } });
  return (
    <div class="reading-menus">
      {sheets.length > 1 && (
        <Menu
          label="Sheet"
          value={table.sheet ?? summary.sheet ?? ""}
          options={sheets.map((name) => [name, name])}
          onChange={(sheet) => onChange({ table: { ...table, sheet, kinds: undefined } })}
        />
      )}
      {(table.decimal ?? assumed.decimal) && (
        <Menu
          label="Numbers are written"
          value={table.decimal ?? assumed.decimal ?? "point"}
          options={[
            ["point", "1,234.5"],
            ["comma", "1.234,5"],
          ]}
          onChange={(decimal) => reread({ decimal })}
        />
      )}
      {assumed.dateOrder && (
        <Menu
          label="Dates are written"
          value={table.dateOrder ?? assumed.dateOrder}
          options={[
            ["day-first", "day/month/year"],
            ["month-first", "month/day/year"],
          ]}
          onChange={(dateOrder) => reread({ dateOrder })}
        />
      )}
    </div>
  );
}

function Columns({ preview, selection, onChange }: PartProps) {
  const { shown, showMore } = usePaging(
    preview.summary.columns.length,
    "column",
    COLUMNS_AT_A_TIME,
  );
  const { table, target = preview.target, features = preview.features } = selection;
  const { columns } = preview.summary;
  const ticked = new Set(features);
  const tick = (wanted: (name: string) => boolean) =>
    onChange({
      table,
      target,
      features: columns.map(({ name }) => name).filter((name) => name !== target && wanted(name)),
    });
  const all = ticked.size === columns.length - 1;
  const kinds = new Map(Object.entries(table.kinds ?? {}));
  return (
    <div class="table-scroll column-list">
      <Notes notes={preview.summary.notes} />
      <table class="columns">
        <thead>
          <tr>
            <th scope="col">Column</th>
            <th scope="col">Target</th>
            <th scope="col">
              <label>
                Feature
                <input
                  type="checkbox"
                  aria-label="Every feature"
                  checked={all}
                  indeterminate={!all && ticked.size > 0}
                  onChange={() => tick(() => ticked.size === 0)}
                />
              </label>
            </th>
            <th scope="col">Kind</th>
            <th scope="col" class="missing">
              Missing
            </th>
            <th scope="col" class="values">
              Values
            </th>
          </tr>
        </thead>
        <tbody>
          {columns
            .filter(({ name }, j) => j < shown || name === preview.target)
            .map((column) => {
              const { name } = column;
              const fixed = "builtin" in table && column.kind === "category" && !kinds.has(name);
              return (
                <ColumnRow
                  key={name}
                  column={column}
                  kind={kinds.get(name) ?? column.kind}
                  isTarget={name === target}
                  isFeature={ticked.has(name)}
                  baseline={preview.plan?.baselines.find((term) => term.column === name)?.label}
                  onTarget={() =>
                    onChange({ table, ...retarget(preview.summary, { target, features }, name) })
                  }
                  onFeature={(on) => tick((other) => (other === name ? on : ticked.has(other)))}
                  onKind={
                    fixed
                      ? undefined
                      : (kind) =>
                          onChange({
                            table: { ...table, kinds: { ...table.kinds, [name]: kind } },
                            target,
                            features,
                          })
                  }
                />
              );
            })}
        </tbody>
      </table>
      {showMore}
    </div>
  );
}

function verdictOf(preview: Preview): string {
  const { summary, target, plan } = preview;
  const column = summary.columns.find(({ name }) => name === target);
  const task = column?.kind === "category" ? "Classifies" : "Predicts";
  const leftOut = whyLeftOut(preview);
  const hint =
    column?.kind === "number" && column.distinct === 2
      ? " The target has two values: make it a category for logistic regression."
      : "";
  return `${task} ${quote(target)} with ${count(plan?.weights ?? 0, "weight")}, from ${rowsUsed(preview)}${leftOut && ` ${leftOut}`}.${hint}`;
}

interface ColumnDialogProps {
  selection: Selection;
  apply(selection: Selection, summary: TableSummary): void;
}

export function ColumnDialog(props: ColumnDialogProps) {
  const [selection, setSelection] = useState(props.selection);
  const job = useJob("preview", selection);
  // A sheet that cannot be read must leave the menu of sheets in view.
  const last = useRef(job.value);
  const preview = job.value ?? last.current;
  last.current = preview;
  const problem = job.problem?.message ?? preview?.problem;
  const { table } = selection;
  const parts = preview && { preview, selection, onChange: setSelection };
  function close(): void {
    if (slowJob.value && !job.current) cancelAll();
    draft.value = null;
  }
  function apply(): void {
    if (preview) props.apply(selection, preview.summary);
    close();
  }
  return (
    <Dialog title={titleOf(table)} wide onClose={close}>
      {"builtin" in table && (
        <p class="control-note">
          {BUILTINS[table.builtin].description} Data: {BUILTINS[table.builtin].credit}.
        </p>
      )}
      {parts && <ReadingMenus {...parts} />}
      {parts && !job.problem && <Columns {...parts} />}
      <div class="verdict">
        {problem ? (
          <p role="alert">{problem}</p>
        ) : (
          <p aria-live="polite">
            {preview && (job.current || !slowJob.value) ? verdictOf(preview) : "Reading…"}
          </p>
        )}
        <div class="button-group">
          <Button onClick={close}>Cancel</Button>
          <Button class="primary" disabled={!job.current || !!problem} onClick={apply}>
            Use these columns
          </Button>
        </div>
      </div>
    </Dialog>
  );
}
