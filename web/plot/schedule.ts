// Decides when canvases are painted. A gesture changes the state and asks the worker for a fit;
// painting waits a moment for that fit, so that each step is drawn once and drawn whole.
import { computed, signal } from "@preact/signals";
import { working } from "../engine/worker/queue.ts";
import { opening } from "../state/page.ts";
import { LONGEST_WAIT_MS } from "./patience.ts";

const pending = new Map<object, () => void>();
const unpainted = signal(false);
let deadline: number | undefined;

/** Set while a picture moves by itself towards the current state. */
export const animating = signal(false);

/** True until the current state is fitted and drawn. */
export const busy = computed(
  () => working.value || unpainted.value || animating.value || !!opening.value,
);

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
working.subscribe((isWorking) => isWorking || queueMicrotask(paintWhenReady));

export function schedulePaint(owner: object, painter: () => void): void {
  pending.set(owner, painter);
  unpainted.value = true;
  queueMicrotask(paintWhenReady);
}
