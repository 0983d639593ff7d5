import { FileButton } from "./FileButton.tsx";
import { openFile } from "./open-file.ts";

export function OpenButton() {
  return (
    <FileButton
      label="Open data"
      title="Choose, drop or paste a CSV, TSV, text or .xlsx table. It never leaves this browser."
      onFile={(file) => openFile(file, file.name)}
    />
  );
}
