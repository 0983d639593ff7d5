import { useState } from "preact/hooks";
import { Button } from "../ui/Button.tsx";
import { Icon } from "../ui/Icon.tsx";
import { About } from "./About.tsx";
import { ShareDialog } from "./ShareDialog.tsx";
import { savedLink } from "./saved-page.ts";

/** The header's last three: the lesson, About and Share. A saved page has no lesson beside it. */
export function HeaderLinks() {
  const [open, setOpen] = useState<"about" | "share">();
  const close = () => setOpen(undefined);
  return (
    <>
      <Button class="quiet" icon="info" label="About" onClick={() => setOpen("about")} />
      {!savedLink && (
        <a class="button quiet worded" href="lesson.html" title="Lesson">
          <Icon name="lesson" />
          <span>Lesson</span>
        </a>
      )}
      <Button class="primary worded" icon="share" onClick={() => setOpen("share")}>
        <span>Share</span>
      </Button>
      {open === "about" && <About onClose={close} />}
      {open === "share" && <ShareDialog onClose={close} />}
    </>
  );
}
