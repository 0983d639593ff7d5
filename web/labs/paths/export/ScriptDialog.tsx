import { connect } from "../../../engine/worker/client.ts";
import { CopyField } from "../../../share/CopyField.tsx";
import { Button } from "../../../ui/Button.tsx";
import { Dialog } from "../../../ui/Dialog.tsx";
import { download } from "../../../ui/download.ts";
import type { Subject } from "../analysis/subject.ts";

const { useJob } = connect<typeof import("./jobs.ts")>("labs/paths/export");

export const LANGUAGES = {
  python: { name: "Python (scikit-learn)", extension: "py" },
  r: { name: "R (glmnet)", extension: "R" },
};

export type Language = keyof typeof LANGUAGES;

interface ScriptDialogProps {
  language: Language;
  input: Subject & { tidyName: string };
  /** The script's file name, without its extension. */
  stem: string;
  onSaveData(): void;
  onClose(): void;
}

export function ScriptDialog({ language, input, stem, onSaveData, onClose }: ScriptDialogProps) {
  const { value, problem } = useJob("scripts", input);
  const text = value?.[language];
  const { name, extension } = LANGUAGES[language];
  return (
    <Dialog title={`This fit in ${name}`} wide onClose={onClose}>
      {problem && <p role="alert">{problem.message}</p>}
      {value && !text && (
        <p>
          scikit-learn cannot fit this model accurately to features that are not standardised.
          Standardise them, or take the R script.
        </p>
      )}
      {value && text && (
        <>
          <CopyField label="Script" rows={22} text={text} />
          <div class="verdict">
            <p>
              Run it in one folder with <b>{value.file}</b>
              {value.own
                ? ", your own file."
                : ", which holds the rows and columns as they were fitted here."}
            </p>
            <div class="button-group">
              {!value.own && (
                <Button icon="download" onClick={onSaveData}>
                  Download the data
                </Button>
              )}
              <Button
                class="primary"
                icon="download"
                onClick={() => download(`${stem}.${extension}`, new Blob([text]))}
              >
                Download the script
              </Button>
            </div>
          </div>
        </>
      )}
    </Dialog>
  );
}
