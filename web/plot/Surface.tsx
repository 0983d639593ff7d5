import { useRef } from "preact/hooks";
import { type Area, dataAt, type XY } from "./area.ts";
import { followPointer, pixelOf } from "./gestures.ts";
import { useArea } from "./Plot.tsx";

export interface Pointer {
  at: XY;
  pixel: XY;
  area: Area;
}

interface SurfaceProps {
  /** Called with null when the pointer leaves. */
  onHover?(pointer: Pointer | null): void;
  /** Called on a press or tap, and at each step of the drag that follows. */
  onDrag?(pointer: Pointer, pressed: boolean): void;
  cursor?: string;
}

/**
 * Makes a whole Plot answer the pointer. A vertical swipe still scrolls the page. The keyboard
 * needs its own way to whatever this does.
 */
export function Surface(props: SurfaceProps) {
  const area = useArea();
  const latest = useRef({ ...props, area });
  latest.current = { ...props, area };
  const pointerAt = (pixel: XY): Pointer => ({
    pixel,
    at: dataAt(latest.current.area, pixel),
    area: latest.current.area,
  });
  const pointerOf = (event: PointerEvent) =>
    pointerAt(pixelOf(event, event.currentTarget as Element));

  function onPointerDown(event: PointerEvent): void {
    const start = pointerOf(event);
    if (event.pointerType === "touch") props.onHover?.(start);
    if (!props.onDrag || event.button !== 0) return;
    // A touch may yet turn out to be a scroll, so it counts only once it moves sideways or lifts.
    let pressed = false;
    function press(): void {
      if (!pressed) latest.current.onDrag?.(start, true);
      pressed = true;
    }
    if (event.pointerType !== "touch") press();
    followPointer(event, {
      move(pixel) {
        if (Math.abs(pixel[0] - start.pixel[0]) > 8) press();
        if (pressed) latest.current.onDrag?.(pointerAt(pixel), false);
      },
      end: (completed) => completed && press(),
    });
  }
  return (
    <div
      class="surface"
      style={{ cursor: props.cursor }}
      onPointerDown={onPointerDown}
      onPointerMove={(event) => event.buttons === 0 && props.onHover?.(pointerOf(event))}
      onPointerLeave={(event) => event.pointerType !== "touch" && props.onHover?.(null)}
    />
  );
}
