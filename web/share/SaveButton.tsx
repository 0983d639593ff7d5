import { useState } from "preact/hooks";
import { currentLink, fileInUse } from "../state/location.ts";
import type { PageValues } from "../state/page.ts";
import { Button } from "../ui/Button.tsx";
import { download, fileStem } from "../ui/download.ts";
import { IN_SAVED_PAGE } from "./attachment.ts";
import { CopyField } from "./CopyField.tsx";
import { pack } from "./pack.ts";
import { pageWith } from "./saved-page.ts";

/** A blocked download cannot be detected, so the file's text is always on offer afterwards. */
export function SaveButton({ title, pageValues }: { title: string; pageValues: PageValues }) {
  const [saved, setSaved] = useState<{ link: string; html: string; shown?: boolean }>();
  const [status, setStatus] = useState<{ working?: boolean; problem?: string }>({});
  const file = fileInUse();
  const link = currentLink({ pageValues, packed: IN_SAVED_PAGE });
  const name = `${fileStem(title).slice(0, 60) || "hyperplane"}.html`;

  async function save(): Promise<void> {
    setStatus({ working: true });
    try {
      const html = pageWith({ title, link, packedFile: file ? await pack(file.blob) : "" });
      download(name, new Blob([html], { type: "text/html" }));
      setSaved({ link, html });
      setStatus({});
    } catch (error) {
      setStatus({ problem: `The page could not be saved: ${(error as Error).message}` });
    }
  }
  const current = saved?.link === link ? saved : undefined;
  return (
    <div class="save">
      <Button icon="download" disabled={status.working} onClick={save}>
        {status.working ? "Saving…" : "Save as one HTML file"}
      </Button>
      {current && !current.shown ? (
        <Button class="quiet" onClick={() => setSaved({ ...current, shown: true })}>
          No download? Show the file as text
        </Button>
      ) : (
        <p class="control-note">
          {file ? `With all of “${file.name}” inside. ` : ""}Works offline, and as an upload to a
          course platform.
        </p>
      )}
      {status.problem && <p role="alert">{status.problem}</p>}
      {current?.shown && (
        <CopyField label="Page source" text={current.html} rows={3}>
          <p class="control-note">Paste it into a text editor, and save it as {name}.</p>
        </CopyField>
      )}
    </div>
  );
}
