// What every draggable thing shares: pointer capture, and the arrow keys.
import { signal } from "@preact/signals";
import { useRef } from "preact/hooks";
import type { XY } from "./area.ts";

/** Whether a pointer that went down in a plot is still down. */
export const dragging = signal(false);

for (const type of ["pointerup", "pointercancel"]) {
  addEventListener(type, () => {
    dragging.value = false;
  });
}

/** The value, or during a drag the one that it had before: for an axis that must hold still. */
export function useHeld<T>(value: T): T {
  const held = useRef(value);
  if (!dragging.value) held.current = value;
  return held.current;
}

/** Where an event is, in the pixels of the plot that holds its element. */
export function pixelOf(event: { clientX: number; clientY: number }, element: Element): XY {
  const box = (element.closest(".plot") as Element).getBoundingClientRect();
  return [event.clientX - box.left, event.clientY - box.top];
}

export interface Drag {
  move(pixel: XY): void;
  /** `completed` is false when the browser took the gesture over, to scroll. */
  end?(completed: boolean): void;
}

/** Follows the pointer that went down in `start` until it lifts. */
export function followPointer(start: PointerEvent, drag: Drag): void {
  const element = start.currentTarget as HTMLElement;
  const listening = new AbortController();
  const { signal } = listening;
  // Measured once: asking at every move would force a layout.
  const [x, y] = pixelOf(start, element);
  const { pageX, pageY } = start;
  function listen(type: "pointermove" | "pointerup" | "pointercancel"): void {
    element.addEventListener(
      type,
      (event) => {
        if (event.pointerId !== start.pointerId) return;
        if (type === "pointermove")
          return drag.move([x + event.pageX - pageX, y + event.pageY - pageY]);
        listening.abort();
        drag.end?.(type === "pointerup");
      },
      { signal },
    );
  }
  element.setPointerCapture(start.pointerId);
  dragging.value = true;
  listen("pointermove");
  listen("pointerup");
  listen("pointercancel");
}

const ARROWS: Record<string, XY> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
};

/** The pixels by which an arrow key moves a thing: farther with Shift. */
export function arrowStep(event: KeyboardEvent): XY | undefined {
  const direction = event.altKey || event.metaKey ? undefined : ARROWS[event.key];
  if (!direction) return undefined;
  event.preventDefault();
  const distance = event.shiftKey ? 24 : 4;
  return [distance * direction[0], distance * direction[1]];
}
