import { Icon } from "../../ui/Icon.tsx";

interface FileButtonProps {
  label: string;
  title: string;
  onFile(file: File): void;
}

/** A file input that looks like a button. */
export function FileButton({ label, title, onFile }: FileButtonProps) {
  function onChange({ currentTarget: input }: { currentTarget: HTMLInputElement }): void {
    const file = input.files?.[0];
    // So that the same file, once mended, can be chosen again.
    input.value = "";
    if (file) onFile(file);
  }
  return (
    <label class="button file-button" title={title}>
      <Icon name="file" />
      <span>{label}</span>
      <input
        class="visually-hidden"
        type="file"
        accept=".csv,.tsv,.tab,.txt,.dat,.data,.prn,.xlsx,.xlsm,text/*"
        onChange={onChange}
      />
    </label>
  );
}
