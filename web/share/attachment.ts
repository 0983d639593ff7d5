// A user's file in a link: `file=` has its packed bytes, or `saved` for the file inside a saved page.
import { requireOptions } from "../data/read/options.ts";
import type { FileSource, Reading } from "../data/source.ts";
import type { Entry, LinkParameters } from "../state/link.ts";
import { unpack } from "./pack.ts";
import { savedFile } from "./saved-page.ts";

export const IN_SAVED_PAGE = "saved";

/** Servers never see a fragment, but editors and mail programs give up on longer addresses. */
export const MAX_PACKED_LENGTH = 30_000;
export const MAX_LINKED_BYTES = 2_000_000;

/** The files that arrived in a link or with the page, by their `file=`. These are not private. */
const arrived = new Map<string, Pick<FileSource, "id" | "blob">>();

/** The `file=` that this file came as, if it did not come from the user's own disk. */
export function arrivedAs(file: FileSource): string | undefined {
  return [...arrived].find(([, { blob }]) => blob === file.blob)?.[0];
}

export function fileEntries(file: FileSource, packed: string): Entry[] {
  const { name, sheet, kinds, decimal, dateOrder } = file;
  const reading = JSON.stringify({ sheet, kinds, decimal, dateOrder });
  const options: Entry[] = reading === "{}" ? [] : [["reading", reading]];
  return [["filename", name], ...options, ["file", packed]];
}

function readingOf(text = "{}"): Reading {
  try {
    const reading = JSON.parse(text);
    requireOptions(reading);
    return reading;
  } catch {
    throw new Error("This link’s file cannot be opened: its “reading” options are not valid.");
  }
}

async function contentOf(packed: string): Promise<Blob> {
  const saved = packed === IN_SAVED_PAGE;
  if (saved && !savedFile()) {
    throw new Error("This link belongs to a saved page that holds its data. Open it there.");
  }
  try {
    return await (saved ? unpack(savedFile()) : unpack(packed, MAX_LINKED_BYTES));
  } catch {
    const limit = `${MAX_LINKED_BYTES / 1e6} MB`;
    throw new Error(
      saved
        ? "The data in this saved page is damaged."
        : `The data in this link is damaged, cut off or larger than ${limit}.`,
    );
  }
}

/** The file of a link that has a `file=`. Rejects with a sentence for the user. */
export async function attachedFile(parameters: LinkParameters): Promise<FileSource> {
  const packed = parameters.get("file") as string;
  const reading = readingOf(parameters.get("reading"));
  const content = arrived.get(packed) ?? {
    blob: await contentOf(packed),
    id: `attached-${arrived.size}`,
  };
  arrived.set(packed, content);
  return { ...reading, ...content, name: parameters.get("filename")?.slice(0, 255) || "Data" };
}
