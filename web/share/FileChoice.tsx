// The explicit choice to put one's own file into a link.
import { useEffect, useState } from "preact/hooks";
import type { FileSource } from "../data/source.ts";
import { arrivedAs, IN_SAVED_PAGE, MAX_LINKED_BYTES, MAX_PACKED_LENGTH } from "./attachment.ts";
import { pack } from "./pack.ts";

interface FileSharing {
  /** The `file=` for a link, or "" to leave the file out. */
  packed: string;
  /** Undefined until the file is packed. */
  fits?: boolean;
  choose(included: boolean): void;
}

/** Consent is asked anew each time the dialog opens, unless the file itself came in a link. */
export function useFileSharing(file: FileSource | null): FileSharing {
  const arrival = file ? arrivedAs(file) : undefined;
  const [consent, setConsent] = useState(arrival ? file?.blob : undefined);
  const [result, setResult] = useState<{ blob: Blob; text: string }>();
  const blob = file?.blob;
  useEffect(() => {
    if (!blob || arrival) return;
    const packing = blob.size <= MAX_LINKED_BYTES ? pack(blob) : Promise.resolve("");
    packing
      .catch(() => "")
      .then((text) => setResult({ blob, text: text.length <= MAX_PACKED_LENGTH ? text : "" }));
  }, [blob, arrival]);
  const text = arrival ?? (result?.blob === blob ? result?.text : undefined);
  return {
    packed: (consent === blob && text) || "",
    fits: text === undefined ? undefined : text !== "",
    choose: (included) => setConsent(included ? blob : undefined),
  };
}

export function FileChoice({ file, sharing }: { file: FileSource; sharing: FileSharing }) {
  const { packed, fits } = sharing;
  if (packed === IN_SAVED_PAGE) {
    return (
      <p class="share-note">
        “{file.name}” is inside this saved page, so a link shows it from any copy of this page.
      </p>
    );
  }
  if (fits === false) {
    return (
      <p class="share-note">
        “{file.name}” is too large for a link, so the link has your settings and no data. To share
        the data too, save the demo as one HTML file.
      </p>
    );
  }
  return (
    <div class="share-note">
      <label class="toggle">
        <input
          type="checkbox"
          checked={packed !== ""}
          disabled={!fits}
          onChange={(event) => sharing.choose(event.currentTarget.checked)}
        />
        Put the data of “{file.name}” in the link
      </label>
      <p class={packed ? "control-note caution" : "control-note"}>
        {packed
          ? "The whole file is in the link and the embed code: anyone who has them can read all of it."
          : "Without it, whoever opens the link is asked for a file of their own."}
      </p>
    </div>
  );
}
