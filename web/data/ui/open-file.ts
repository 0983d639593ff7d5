import { signal } from "@preact/signals";
import { connect } from "../../engine/worker/client.ts";
import { CANCELLED } from "../../engine/worker/queue.ts";
import { LABS } from "../../labs/index.ts";
import type { ChoiceField } from "../../state/fields.ts";
import { currentLab, navigate } from "../../state/location.ts";
import { notice } from "../../state/page.ts";
import { quote } from "../../words.ts";
import type { Selection } from "../choice.ts";
import { draft, openedFile } from "../opened.ts";
import { requireFileSize } from "../read/limits.ts";
import type { FileSource } from "../source.ts";
import type { TableSummary } from "../summary.ts";

const { runJob } = connect<typeof import("../jobs.ts")>("data");

/** What the reader had to say about the file just opened, until it has been seen. */
export const freshNotes = signal<string[]>([]);

let attempts = 0;

/** Shows a file in the open lab or, if that takes none, in the first. */
function adopt({ table, ...choice }: Selection, summary: TableSummary): void {
  const file = {
    ...choice,
    columns: summary.columns.map(({ name }) => name),
    first: !openedFile.value,
  };
  navigate(() => {
    const data = currentLab.value.state.schema.data as ChoiceField | undefined;
    if (!data?.options.file) currentLab.value = LABS[0];
    openedFile.value = table as FileSource;
    for (const lab of LABS) lab.takeFile?.(file);
    currentLab.value.state.set({ data: "file" });
  });
}

/** A browser refuses to read a chosen file again once it has been edited or moved on the disk. */
async function snapshot(blob: Blob): Promise<Blob> {
  if (!(blob instanceof File)) return blob;
  return new File([await new Response(blob.stream()).blob()], blob.name);
}

/** Nothing changes until the file has been read and a model can be fitted to it. */
export async function openFile(blob: Blob, name: string): Promise<void> {
  const attempt = ++attempts;
  const source = { id: `opened ${attempt}`, name, blob };
  notice.value = null;
  freshNotes.value = [];
  try {
    requireFileSize(blob.size);
    const [{ summary, problem }, copy] = await Promise.all([
      runJob("preview", { table: source }),
      snapshot(blob),
    ]);
    const table: FileSource = { ...source, blob: copy };
    if (attempt !== attempts) return;
    const otherSheets = (summary.sheets?.length ?? 0) > 1;
    if (!problem) {
      adopt({ table }, summary);
      freshNotes.value = summary.notes;
    } else if (otherSheets || (summary.columns.length > 1 && summary.rows > 1)) {
      draft.value = { selection: { table }, apply: adopt };
    } else throw new Error(problem);
  } catch (error) {
    const { message } = error as Error;
    if (attempt === attempts && message !== CANCELLED)
      notice.value = `${quote(name)} was not opened. ${message}`;
  }
}
