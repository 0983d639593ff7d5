import { useState } from "preact/hooks";
import type { Lab } from "../labs/lab.ts";
import { choice, number } from "../state/fields.ts";
import { currentLab, currentLink, fileInUse } from "../state/location.ts";
import { type PageValues, page } from "../state/page.ts";
import { Store } from "../state/store.ts";
import { Segmented } from "../ui/controls.tsx";
import { Dialog } from "../ui/Dialog.tsx";
import { Slider } from "../ui/Slider.tsx";
import { whole } from "../words.ts";
import { Appearance } from "./Appearance.tsx";
import { CopyField } from "./CopyField.tsx";
import { FileChoice, useFileSharing } from "./FileChoice.tsx";
import { USUAL_HEIGHT } from "./frame-height.ts";
import { HostedCopy, publicAddress } from "./HostedCopy.tsx";
import { Preview } from "./Preview.tsx";
import { QrCode } from "./QrCode.tsx";
import { SaveButton } from "./SaveButton.tsx";
import { snippetOf } from "./snippet.ts";

/** Notion refuses longer addresses, and it is not alone. */
const SAFE_LENGTH = 2000;
const PAGE_SIZE = { width: 1280, height: 720 };
const COLUMN_WIDTH = 860;

const framing = new Store({
  previewed: choice({
    label: "Preview",
    initial: "embed",
    options: { embed: "Embedded", page: "As a link" },
  }),
  frameHeight: number({
    label: "Height",
    initial: USUAL_HEIGHT,
    min: 360,
    max: 900,
    step: 20,
    integer: true,
  }),
});

const drafts = new Map<Lab, { draft: typeof page; basis: PageValues }>();

/**
 * The teacher's choices do not alter their own page, and outlive the dialog. What has changed on
 * the page since they were last seen is taken over.
 */
function draftFor(lab: Lab): typeof page {
  const { draft, basis } = drafts.get(lab) ?? {
    draft: new Store(page.schema),
    basis: page.defaults,
  };
  const changed = Object.entries(page.values).filter(
    ([key, value]) => value !== basis[key as keyof PageValues],
  );
  draft.set(Object.fromEntries(changed));
  drafts.set(lab, { draft, basis: page.values });
  return draft;
}

export function ShareDialog({ onClose }: { onClose(): void }) {
  const lab = currentLab.value;
  const [draft] = useState(() => draftFor(lab));
  const file = fileInUse();
  const sharing = useFileSharing(file);
  const { previewed, frameHeight } = framing.values;
  const title = draft.values.title || lab.title;

  const valuesWith = (embed: boolean) => ({ ...draft.values, embed });
  const linkWith = (embed: boolean) =>
    publicAddress() + currentLink({ pageValues: valuesWith(embed), packed: sharing.packed });
  const link = linkWith(false);
  const embedded = previewed === "embed";

  return (
    <Dialog wide title="Share this demo" onClose={onClose}>
      <div class="share">
        <div class="share-ways">
          <HostedCopy />
          {file && <FileChoice file={file} sharing={sharing} />}
          <div class="share-texts">
            <CopyField label="Link" text={link}>
              {link.length > SAFE_LENGTH && (
                <p class="control-note caution">
                  {whole(link.length)} characters. Some sites cut links at {whole(SAFE_LENGTH)}; a
                  saved file has no such limit.
                </p>
              )}
            </CopyField>
            <CopyField
              label="Embed code"
              text={snippetOf(linkWith(true), title, frameHeight)}
              rows={3}
            />
          </div>
          <QrCode link={link} />
          <SaveButton title={title} pageValues={valuesWith(false)} />
        </div>
        <div class="share-preview">
          <div class="preview-options">
            <Segmented of={framing.bind("previewed")} />
            {embedded && <Slider of={framing.bind("frameHeight")} />}
          </div>
          <Preview
            link={currentLink({ pageValues: valuesWith(embedded), packed: "", whole: true })}
            file={file}
            {...(embedded ? { width: COLUMN_WIDTH, height: frameHeight } : PAGE_SIZE)}
          />
        </div>
        <Appearance lab={lab} draft={draft} />
      </div>
    </Dialog>
  );
}
