// Keeps the URL's fragment and the state in step.
import { batch, effect, signal } from "@preact/signals";
import type { Lab } from "../labs/lab.ts";
import { printLink, readValues } from "./link.ts";
import { notice, page } from "./page.ts";

/** Safari throws after 100 history calls in 10 seconds. */
const WRITE_INTERVAL_MS = 150;

export const currentLab = signal<Lab>(undefined as unknown as Lab);

export const linkTo = (lab: Lab): string => printLink(lab.id, [lab.state, page]);

let written = "";
let pause: number | undefined;

function write(method: "pushState" | "replaceState"): void {
  const link = linkTo(currentLab.peek());
  if (link === written) return;
  written = link;
  history[method](null, "", link);
  window.clearTimeout(pause);
  pause = window.setTimeout(() => {
    pause = undefined;
    write("replaceState");
  }, WRITE_INTERVAL_MS);
}

/** Makes a change that Back undoes. An embed leaves its host's history alone. */
export function navigate(change: () => void): void {
  write("replaceState");
  batch(() => {
    change();
    write(page.values.embed ? "replaceState" : "pushState");
  });
}

function open(labs: readonly Lab[]): void {
  const parameters = new URLSearchParams(location.hash.slice(1));
  const problems: string[] = [];
  const id = parameters.get("lab") ?? labs[0].id;
  const lab = labs.find((candidate) => candidate.id === id) ?? labs[0];
  if (lab.id !== id) problems.push(`there is no lab “${id}”`);
  batch(() => {
    currentLab.value = lab;
    lab.state.reset(readValues(lab.state.schema, parameters, problems));
    page.reset(readValues(page.schema, parameters, problems));
    notice.value = problems.length
      ? `Part of this link was left out: ${problems.join("; ")}.`
      : null;
    written = linkTo(lab);
  });
}

export function followLocation(labs: readonly Lab[]): void {
  open(labs);
  addEventListener("hashchange", () => open(labs));
  effect(() => {
    // Reading the values subscribes to them, without printing a link at every step of a drag.
    void [currentLab.value.state.values, page.values];
    if (pause === undefined) write("replaceState");
  });
}
