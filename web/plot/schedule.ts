// Decides when canvases are painted. A gesture changes the state and asks the worker for a fit;
// painting waits a moment for that fit, so that each step is drawn once and drawn whole.
import { computed, signal, untracked } from "@preact/signals";
import { working } from "../engine/worker/queue.ts";
import { opening } from "../state/page.ts";
import { dragging } from "./gestures.ts";

const LONGEST_WAIT_MS = 24;

const pending = new Map<object, () => void>();
const unpainted = signal(false);
let deadline: number | undefined;

/** Set while a picture moves by itself towards the current state. */
export const animating = signal(false);

/** True until the current state is fitted and drawn. */
export const busy = computed(
  () => working.value || unpainted.value || animating.value || !!opening.value,
);

/** Counts the times that an answer has come or been given up on. */
const waitsEnded = signal(0);
let overdue = false;
let patience: number | undefined;

function endWait(late: boolean): void {
  clearTimeout(patience);
  patience = undefined;
  overdue = late;
  waitsEnded.value++;
}

/** Whether a drag is waiting for a fit that should come soon. If so, the caller is rendered again when the wait ends. */
export function isAnswerDue(): boolean {
  if (overdue || !dragging.peek() || !working.peek()) return false;
  patience ??= window.setTimeout(endWait, LONGEST_WAIT_MS, true);
  return waitsEnded.value >= 0;
}

function paintAll(): void {
  clearTimeout(deadline);
  deadline = undefined;
  const painters = [...pending.values()];
  pending.clear();
  unpainted.value = false;
  for (const painter of painters) painter();
}

function paintWhenReady(): void {
  if (!working.peek()) paintAll();
  else deadline ??= window.setTimeout(paintAll, LONGEST_WAIT_MS);
}

// A microtask, so that the render which the result sets off comes first.
working.subscribe((isWorking) => {
  if (isWorking) return;
  untracked(() => endWait(false));
  queueMicrotask(paintWhenReady);
});

export function schedulePaint(owner: object, painter: () => void): void {
  pending.set(owner, painter);
  unpainted.value = true;
  queueMicrotask(paintWhenReady);
}
