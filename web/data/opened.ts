import { signal } from "@preact/signals";
import type { FileSource } from "./source.ts";

/** The user's own table. A lab's state names it as `data=file`; its content is never in the state. */
export const openedFile = signal<FileSource | null>(null);

export const NO_FILE =
  "This view was made from a file, and files do not travel in links. Open the file here, or pick other data.";
