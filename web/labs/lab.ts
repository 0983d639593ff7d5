import type { ComponentType } from "preact";
import type { NewFile } from "../data/opened.ts";
import type { Store } from "../state/store.ts";

export interface Lab {
  /** The value of `lab=` in a link. */
  id: string;
  /** Its tab's label. */
  name: string;
  group: "Regression" | "Classification";
  /** The heading. */
  title: string;
  state: Store;
  /** What `hide=` can name besides the state's controls: each panel's id and label. */
  panels: Record<string, string>;
  /** Hears of a newly opened file, open lab or not, so as to drop settings made for the last. */
  takeFile?(file: NewFile): void;
  View: ComponentType;
}
