import { useRef } from "preact/hooks";
import { placeAt, type XY } from "./area.ts";
import { clamp, formatNumber } from "./format.ts";
import { arrowStep, followPointer, pixelOf } from "./gestures.ts";
import { useArea } from "./Plot.tsx";
import { type Colour, cssColour } from "./theme.ts";

interface HandleProps {
  label: string;
  at: XY;
  colour?: Colour;
  onMove(to: XY): void;
}

/** A grip inside a Plot that moves by mouse, touch and arrow keys. It stays in view. */
export function Handle({ label, at, colour = "ink", onMove }: HandleProps) {
  const area = useArea();
  const px = clamp(area.x(at[0]), area.left, area.right);
  const py = clamp(area.y(at[1]), area.top, area.bottom);
  const moveTo = useRef((_pixel: XY) => {});
  moveTo.current = (pixel) => onMove(placeAt(area, pixel));

  function onPointerDown(event: PointerEvent): void {
    const [startX, startY] = pixelOf(event, event.currentTarget as Element);
    followPointer(event, { move: ([x, y]) => moveTo.current([px + x - startX, py + y - startY]) });
  }
  function onKeyDown(event: KeyboardEvent): void {
    const step = arrowStep(event);
    if (step) moveTo.current([px + step[0], py + step[1]]);
  }
  return (
    <button
      type="button"
      class="handle"
      aria-roledescription="handle, moved by the arrow keys"
      aria-label={`${label}, at ${formatNumber(at[0])}, ${formatNumber(at[1])}`}
      style={{ translate: `${px}px ${py}px`, color: cssColour(colour) }}
      onPointerDown={onPointerDown}
      onKeyDown={onKeyDown}
    />
  );
}
