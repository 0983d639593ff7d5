import { useState } from "preact/hooks";
import { titleOf } from "../../../data/ui/describe.ts";
import { FileButton } from "../../../data/ui/FileButton.tsx";
import { Notes } from "../../../data/ui/Notes.tsx";
import { connect } from "../../../engine/worker/client.ts";
import { CANCELLED } from "../../../engine/worker/queue.ts";
import { notice } from "../../../state/page.ts";
import { Button } from "../../../ui/Button.tsx";
import { download, fileStem } from "../../../ui/download.ts";
import { quote } from "../../../words.ts";
import type { Subject } from "../analysis/subject.ts";
import type { Reading } from "../scene.ts";
import { bySlot, type Slot } from "../setting.ts";
import type { Paths } from "../track.ts";
import { LANGUAGES, type Language, ScriptDialog } from "./ScriptDialog.tsx";

const { runJob } = connect<typeof import("./jobs.ts")>("labs/paths/export");

/** "Flats 2024.xlsx" and "LASSO" give "flats-2024-lasso". */
const stemOf = (...words: string[]) =>
  fileStem(words.map((word) => word.replace(/\.\w{2,4}$/, "").slice(0, 60)).join(" "));

async function save(
  name: string,
  content: Promise<Blob>,
  failure = "Nothing was saved.",
): Promise<void> {
  notice.value = null;
  try {
    download(name, await content);
  } catch (error) {
    const { message } = error as Error;
    if (message !== CANCELLED) notice.value = `${failure} ${message}`;
  }
}

interface ExportsProps {
  /** Null while the fit is not current. */
  subject: Subject | null;
  paths: Paths;
  readings: Record<Slot, Reading>;
}

export function Exports({ subject, paths, readings }: ExportsProps) {
  const [language, setLanguage] = useState<Language>();
  const [outcome, setOutcome] = useState<{ paths: Paths; notes: string[] }>();
  const data = stemOf(
    subject && "table" in subject.data ? titleOf(subject.data.table) : "synthetic",
  );
  const fitted = stemOf(data, subject ? readings[subject.slot].name : "");
  const models = bySlot((slot) => readings[slot].name);

  async function predict(given: Subject, blob: File): Promise<Blob> {
    setOutcome(undefined);
    const { csv, notes } = await runJob("secondFileCsv", { ...given, blob });
    setOutcome({ paths, notes });
    return csv;
  }
  const saveJob = (job: "coefficientsCsv" | "predictionsCsv" | "tidyCsv", name: string) => () =>
    subject && save(`${name}.csv`, runJob(job, subject));
  return (
    <div class="toolbar exports">
      <fieldset class="control" disabled={!subject}>
        <legend class="control-label">Download as CSV</legend>
        <div class="button-group">
          <Button icon="download" onClick={saveJob("coefficientsCsv", `${fitted}-coefficients`)}>
            Coefficients
          </Button>
          <Button
            icon="download"
            onClick={() => save(`${data}-paths.csv`, runJob("pathsCsv", { paths, models }))}
          >
            Paths
          </Button>
          <Button icon="download" onClick={saveJob("predictionsCsv", `${fitted}-predictions`)}>
            Predictions
          </Button>
        </div>
      </fieldset>
      <fieldset class="control" disabled={!subject}>
        <legend class="control-label">Use the model on new rows</legend>
        <FileButton
          label="Predict another file"
          title="Choose a table with the same features, and download it with predictions."
          onFile={(file) =>
            subject &&
            save(
              `${stemOf(file.name)}-predictions.csv`,
              predict(subject, file),
              `${quote(file.name)} was not predicted.`,
            )
          }
        />
      </fieldset>
      <fieldset class="control" disabled={!subject}>
        <legend class="control-label">Repeat this fit in</legend>
        <div class="button-group">
          {(Object.keys(LANGUAGES) as Language[]).map((key) => (
            <Button key={key} icon="code" onClick={() => setLanguage(key)}>
              {LANGUAGES[key].name}
            </Button>
          ))}
        </div>
      </fieldset>
      <div role="status">{outcome?.paths === paths && <Notes notes={outcome.notes} />}</div>
      {language && subject && (
        <ScriptDialog
          language={language}
          input={{ ...subject, tidyName: `${data}-as-fitted.csv` }}
          stem={fitted}
          onSaveData={saveJob("tidyCsv", `${data}-as-fitted`)}
          onClose={() => setLanguage(undefined)}
        />
      )}
    </div>
  );
}
