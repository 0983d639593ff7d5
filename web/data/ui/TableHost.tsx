// Takes tables that are dropped or pasted anywhere, and shows what follows from opening one.
import { useEffect, useState } from "preact/hooks";
import { Button } from "../../ui/Button.tsx";
import { Icon } from "../../ui/Icon.tsx";
import { count } from "../../words.ts";
import { draft } from "../opened.ts";
import { ColumnDialog } from "./ColumnDialog.tsx";
import { Notes } from "./Notes.tsx";
import { freshNotes, openFile } from "./open-file.ts";
import "./tables.css";

const NOTES_SHOWN = 4;

const hasFiles = (event: DragEvent) => event.dataTransfer?.types.includes("Files") ?? false;
const inDialog = () => document.querySelector("dialog[open]") !== null;

function onPaste(event: ClipboardEvent): void {
  const typing = (event.target as Element).matches?.("input[type=text], input[type=url], textarea");
  if (typing || inDialog()) return;
  // A spreadsheet puts a picture of the cells beside their text.
  const text = event.clipboardData?.getData("text/plain") ?? "";
  const file = event.clipboardData?.files[0];
  if (file && (!text.trim() || !file.type.startsWith("image/"))) openFile(file, file.name);
  else if (text.trim()) openFile(new Blob([text]), "Pasted table");
}

/** Listens for tables, and says whether a file is being dragged over the page. */
function useIncoming(): boolean {
  const [depth, setDepth] = useState(0);
  useEffect(() => {
    const listening = new AbortController();
    const { signal } = listening;
    const step = (by: number) => (event: DragEvent) =>
      hasFiles(event) && setDepth((before) => Math.max(0, before + by));
    function onDrop(event: DragEvent): void {
      const file = event.dataTransfer?.files[0];
      setDepth(0);
      if (!file) return;
      event.preventDefault();
      if (!inDialog()) openFile(file, file.name);
    }
    addEventListener("dragenter", step(1), { signal });
    addEventListener("dragleave", step(-1), { signal });
    addEventListener("dragover", (event) => hasFiles(event) && event.preventDefault(), { signal });
    addEventListener("drop", onDrop, { signal });
    addEventListener("paste", onPaste, { signal });
    return () => listening.abort();
  }, []);
  return depth > 0 && !inDialog();
}

function FreshNotes() {
  const notes = freshNotes.value;
  const more = `“Columns”, in the Paths lab, has ${count(notes.length - NOTES_SHOWN + 1, "more note")}.`;
  const dismiss = () => {
    freshNotes.value = [];
  };
  // They have been seen by the time that the user moves on.
  useEffect(() => {
    addEventListener("click", dismiss);
    return () => removeEventListener("click", dismiss);
  }, []);
  return (
    <div role="status">
      {notes.length > 0 && (
        <div class="notice reading-notes">
          <Notes
            notes={notes.length > NOTES_SHOWN ? [...notes.slice(0, NOTES_SHOWN - 1), more] : notes}
          />
          <Button class="quiet" icon="close" label="Dismiss the notes" onClick={dismiss} />
        </div>
      )}
    </div>
  );
}

export function TableHost() {
  const hovering = useIncoming();
  return (
    <>
      {hovering && (
        <div class="drop-zone">
          <Icon name="file" />
          <b>Drop a table to open it</b>
          CSV, TSV, text or .xlsx. It never leaves this browser.
        </div>
      )}
      <FreshNotes />
      {draft.value && <ColumnDialog {...draft.value} />}
    </>
  );
}
