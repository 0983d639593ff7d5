import type { ComponentChildren } from "preact";
import { useId, useRef, useState } from "preact/hooks";
import { Button } from "../ui/Button.tsx";

/** Wrapping a whole page's source would freeze the tab. */
const WRAPPED_LENGTH = 50_000;

interface CopyFieldProps {
  label: string;
  text: string;
  rows?: number;
  /** A remark under the text. */
  children?: ComponentChildren;
}

/** Text with a button that copies it. Where the clipboard is blocked, the button selects it. */
export function CopyField({ label, text, rows = 1, children }: CopyFieldProps) {
  const id = useId();
  const field = useRef<HTMLTextAreaElement>(null);
  const [attempt, setAttempt] = useState<{ text: string; copied: boolean }>();
  const copied = attempt?.text === text ? attempt.copied : undefined;

  async function copy(): Promise<void> {
    try {
      await navigator.clipboard.writeText(text);
      setAttempt({ text, copied: true });
    } catch {
      field.current?.focus();
      field.current?.select();
      setAttempt({ text, copied: false });
    }
  }
  return (
    <div class="copy-field">
      <label class="control-label" for={id}>
        {label}
      </label>
      <textarea
        id={id}
        ref={field}
        readOnly
        rows={rows}
        wrap={rows === 1 || text.length > WRAPPED_LENGTH ? "off" : "soft"}
        value={text}
        onClick={(event) => event.currentTarget.select()}
      />
      <Button
        class="primary"
        icon={copied ? "check" : "copy"}
        label={`Copy ${label.toLowerCase()}`}
        onClick={copy}
      >
        Copy
      </Button>
      <p role="status" class={copied === false ? "control-note caution" : "visually-hidden"}>
        {copied && "Copied."}
        {copied === false &&
          "The clipboard is blocked here. The text is selected: copy it by hand."}
      </p>
      {children}
    </div>
  );
}
