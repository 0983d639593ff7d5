// A step of a drag changes the state and asks the worker for a fit. Showing the step before the fit
// is back would take a second render, so the page waits for it, but only for a moment.
import { signal } from "@preact/signals";
import { working } from "../engine/worker/queue.ts";
import { dragging } from "./gestures.ts";

export const LONGEST_WAIT_MS = 24;

const waitsEnded = signal(0);
/** A wait ran out, and the worker has not rested since. */
let overdue = false;
let timer: number | undefined;

function endWait(): void {
  clearTimeout(timer);
  timer = undefined;
  overdue = working.peek();
  waitsEnded.value = waitsEnded.peek() + 1;
}

working.subscribe((isWorking) => isWorking || endWait());

/** Whether to wait. A component that is told to is rendered again when the wait ends. */
export function isAnswerDue(): boolean {
  if (overdue || !dragging.peek() || !working.peek()) return false;
  timer ??= window.setTimeout(endWait, LONGEST_WAIT_MS);
  void waitsEnded.value;
  return true;
}
