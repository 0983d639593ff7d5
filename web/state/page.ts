// State that belongs to the page, whichever lab is open.
import { signal } from "@preact/signals";
import { choice, flag, names, text } from "./fields.ts";
import { Store } from "./store.ts";

export const MAX_TITLE = 120;
export const MAX_CAPTION = 400;

export const page = new Store({
  embed: flag({ initial: false }),
  theme: choice({
    label: "Theme",
    initial: "auto",
    options: { auto: "The reader’s own", light: "Light", dark: "Dark" },
  }),
  hide: names({ initial: [] }),
  title: text({ label: "Title", initial: "", maxLength: MAX_TITLE }),
  caption: text({ label: "Caption", initial: "", maxLength: MAX_CAPTION }),
});

export type PageValues = typeof page.values;

export const isHidden = (id: string): boolean => page.values.hide.includes(id);

/** Full screen, with large type and thick lines. */
export const presenting = signal(false);

/** The newest link, for as long as its file is being unpacked. */
export const opening = signal<object | null>(null);

/** Something that went wrong outside a lab's plots: a bad link, an unreadable file. */
export const notice = signal<string | null>(null);
