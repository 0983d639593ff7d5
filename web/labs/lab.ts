import type { ComponentType } from "preact";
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
  View: ComponentType;
}
