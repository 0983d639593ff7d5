// The toolbar's part for a table: its target, its columns, and how many rows are in use.
import { retarget } from "../../data/choice.ts";
import { draft } from "../../data/opened.ts";
import { MANY_LABELS } from "../../data/summary.ts";
import { rowsUsed, whyLeftOut } from "../../data/ui/describe.ts";
import { connect } from "../../engine/worker/client.ts";
import { navigate } from "../../state/location.ts";
import { isHidden } from "../../state/page.ts";
import { Button } from "../../ui/Button.tsx";
import { Menu } from "../../ui/controls.tsx";
import { count } from "../../words.ts";
import { state } from "./state.ts";
import { currentSelection, select } from "./table-state.ts";

const { useJob } = connect<typeof import("../../data/jobs.ts")>("data");

/** The dialog offers every column; a menu of thousands would be slow to build. */
const MOST_TARGETS = 200;

export function TableControls() {
  const selection = currentSelection();
  const { value: preview } = useJob("preview", selection);
  if (!selection || !preview) return null;
  const { summary, target } = preview;
  const targets = summary.columns.filter(
    ({ name, kind, distinct }, j) =>
      name === target ||
      (j < MOST_TARGETS && distinct > 1 && (kind === "number" || distinct <= MANY_LABELS)),
  );
  const apply: typeof select = (...chosen) => navigate(() => select(...chosen));
  const openDialog = () => {
    draft.value = { selection, apply };
  };
  return (
    <>
      {!isHidden("target") && (
        <Menu
          label={state.schema.target.label}
          value={target}
          options={targets.map(({ name }) => [name, name])}
          onChange={(name) => apply({ ...selection, ...retarget(summary, preview, name) }, summary)}
        />
      )}
      {!isHidden("columns") && (
        <div class="joined table-use">
          <Button icon="table" onClick={openDialog}>
            Columns
            {summary.notes.length > 0 && (
              <span class="badge">{count(summary.notes.length, "note")}</span>
            )}
          </Button>
          <p class="control-note" title={whyLeftOut(preview)}>
            <span>{rowsUsed(preview)}</span>
            <span>{whyLeftOut(preview)}</span>
          </p>
        </div>
      )}
    </>
  );
}
