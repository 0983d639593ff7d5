import { signal } from "@preact/signals";
import type { Choice, Selection } from "./choice.ts";
import type { FileSource } from "./source.ts";
import type { TableSummary } from "./summary.ts";

/** The user's own table. A lab's state names it as `data=file`; its content is never in the state. */
export const openedFile = signal<FileSource | null>(null);

export const NO_FILE =
  "This view was made from a file, and files do not travel in links. Open the file here, or pick other data.";

export interface NewFile extends Choice {
  columns: string[];
  /** Whether it is the first since the page loaded, and so may be the one that a link asks for. */
  first: boolean;
}

/** What the column dialog is editing, if it is open, and who gets the outcome. */
export const draft = signal<{
  selection: Selection;
  apply(selection: Selection, summary: TableSummary): void;
} | null>(null);
