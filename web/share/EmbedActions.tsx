import { useState } from "preact/hooks";
import { currentLink, restart } from "../state/location.ts";
import { page } from "../state/page.ts";
import { Button } from "../ui/Button.tsx";
import { Dialog } from "../ui/Dialog.tsx";
import { Icon } from "../ui/Icon.tsx";
import { ownAddress } from "./address.ts";
import { CopyField } from "./CopyField.tsx";

const OPEN = "Open in the full playground";

const fullPlayground = (): string =>
  ownAddress() + currentLink({ pageValues: { ...page.values, embed: false, hide: [] } });

/** Back to the teacher's link, and out to the whole playground with the student's changes. */
export function EmbedActions() {
  const [blocked, setBlocked] = useState(false);
  const href = fullPlayground();

  function open(event: MouseEvent): void {
    if (event.ctrlKey || event.metaKey || event.shiftKey) return;
    // A sandbox blocks a new tab silently. Only window.open tells.
    event.preventDefault();
    const tab = window.open(href);
    if (tab) tab.opener = null;
    else setBlocked(true);
  }
  return (
    <div class="embed-actions">
      <Button class="quiet" icon="reset" label="Reset" onClick={restart} />
      <a
        class="button icon-only quiet"
        href={href}
        target="_blank"
        rel="noopener"
        aria-label={OPEN}
        title={OPEN}
        onClick={open}
      >
        <Icon name="open" />
      </a>
      {blocked && (
        <Dialog title={OPEN} onClose={() => setBlocked(false)}>
          <p>This frame may not open a tab. Copy the link and paste it into a new one.</p>
          <CopyField label="Link" text={href} />
        </Dialog>
      )}
    </div>
  );
}
