// Keeps the URL's fragment and the state in step.
import { batch, effect, signal } from "@preact/signals";
import { openedFile } from "../data/opened.ts";
import type { Lab } from "../labs/lab.ts";
import { dragging } from "../plot/gestures.ts";
import { ownAddress } from "../share/address.ts";
import { arrivedAs, attachedFile, fileEntries } from "../share/attachment.ts";
import { savedLink } from "../share/saved-page.ts";
import { entriesOf, parametersOf, printLink, readLink } from "./link.ts";
import { notice, opening, type PageValues, page } from "./page.ts";

/** Safari throws after 100 history calls in 10 seconds. */
const WRITE_INTERVAL_MS = 150;

export const currentLab = signal<Lab>(undefined as unknown as Lab);

/** Goes up when a lab is to start afresh, forgetting even what is not in its link. */
export const restarts = signal(0);

let labs: readonly Lab[] = [];
let start = "";
let written = "";
let pause: number | undefined;

/** The file that the current lab shows, if it shows one. */
export const fileInUse = () =>
  currentLab.value.state.values.data === "file" ? openedFile.value : null;

interface LinkOptions {
  /** In place of the page's own. */
  pageValues?: PageValues;
  /** The `file=` for the file in use. By default, what it arrived as. */
  packed?: string;
  /** Keeps names from a file though the file itself is left out. */
  whole?: boolean;
}

/** The current demo as a fragment. Nothing from a private file is in it unless asked for. */
export function currentLink(options: LinkOptions = {}): string {
  const { id, state } = currentLab.value;
  const file = fileInUse();
  const packed = file && (options.packed ?? arrivedAs(file));
  const secret = file && !packed && !options.whole;
  return printLink(id, [
    ...entriesOf(page.schema, options.pageValues ?? page.values),
    ...entriesOf(state.schema, state.values).filter(([key]) => !(secret && state.schema[key].free)),
    ...(file && packed ? fileEntries(file, packed) : []),
  ]);
}

function write(method: "pushState" | "replaceState"): void {
  // An embed's address stays the teacher's link, and its host's history stays untouched.
  if (page.values.embed && window.parent !== window) return;
  const whole = currentLink({ whole: true });
  if (whole === written) return;
  written = whole;
  // The entry's state keeps the names from a private file, for Back. The URL is absolute, since a
  // frame's base address may be its host's.
  history[method](whole, "", ownAddress() + currentLink());
  window.clearTimeout(pause);
  pause = window.setTimeout(() => {
    pause = undefined;
    if (!dragging.peek()) write("replaceState");
  }, WRITE_INTERVAL_MS);
}

/** Makes a change that Back undoes. */
export function navigate(change: () => void): void {
  write("replaceState");
  batch(() => {
    change();
    write("pushState");
  });
}

/** Shows a link's demo. The address stays as it is, faults and all, until something is changed. */
export async function openLink(fragment: string): Promise<void> {
  const demo = readLink(fragment, labs, page.schema);
  window.clearTimeout(pause);
  pause = undefined;
  let { problem } = demo;
  let file = openedFile.peek();
  if (demo.parameters.has("file")) {
    opening.value = demo;
    try {
      file = await attachedFile(demo.parameters);
    } catch (error) {
      problem = (error as Error).message;
      demo.labValues = {};
    }
    if (opening.peek() !== demo) return;
  }
  batch(() => {
    opening.value = null;
    openedFile.value = file;
    currentLab.value = demo.lab;
    demo.lab.state.reset(demo.labValues);
    page.reset(demo.pageValues);
    notice.value = problem ?? null;
    written = currentLink({ whole: true });
  });
}

/** Goes back to the link that was opened. */
export async function restart(): Promise<void> {
  await openLink(start);
  restarts.value++;
  written = "";
  write("replaceState");
}

/** In a saved page, a fragment that names no lab, such as `#embed=1`, adds to the saved demo. */
function addressedLink(): string {
  const { hash } = location;
  return savedLink && !/[#&](v|lab)=/.test(hash) ? `${savedLink}&${hash.slice(1)}` : hash;
}

function openLocation(): Promise<void> {
  start = history.state ?? addressedLink();
  return openLink(start);
}

export async function followLocation(all: readonly Lab[]): Promise<void> {
  labs = all;
  const saved = parametersOf(savedLink);
  // A damaged file is reported when a link asks for it.
  if (saved.has("file")) openedFile.value = await attachedFile(saved).catch(() => null);
  await openLocation();
  // Fires for an edited fragment too.
  addEventListener("popstate", openLocation);
  effect(() => {
    // Reading the values subscribes to them, without printing a link at every step of a drag.
    void [currentLab.value.state.values, page.values, openedFile.value];
    if (!dragging.value && pause === undefined) write("replaceState");
  });
}
