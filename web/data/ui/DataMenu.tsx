import { type ChoiceField, type NumberField, nextSeed } from "../../state/fields.ts";
import { isHidden } from "../../state/page.ts";
import type { Binding } from "../../state/store.ts";
import { Button } from "../../ui/Button.tsx";
import { Select } from "../../ui/controls.tsx";
import { openedFile } from "../opened.ts";

interface DataMenuProps {
  of: Binding<ChoiceField>;
  /** Offers these in place of the field's own options. */
  options?: Record<string, string>;
  /** Given while the data is a sample, of which another can be drawn. */
  seed?: Binding<NumberField> | false;
}

/** A lab's data sets, and the user's file once there is one or a link asks for one. */
export function DataMenu({ of, options = of.field.options, seed }: DataMenuProps) {
  const { file: _, ...offered } = options;
  if (openedFile.value || of.value === "file") {
    offered.file = openedFile.value?.name ?? of.field.options.file;
  }
  return (
    <div class="joined">
      <Select of={of} options={offered} />
      {seed && !isHidden(seed.key) && (
        <Button icon="dice" label="New sample" onClick={() => seed.set(nextSeed(seed.value))} />
      )}
    </div>
  );
}
