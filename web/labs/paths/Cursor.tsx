import type { Area } from "../../plot/area.ts";
import { clamp, formatNumber } from "../../plot/format.ts";
import { followPointer } from "../../plot/gestures.ts";
import { useArea } from "../../plot/Plot.tsx";
import { cssColour } from "../../plot/theme.ts";
import { count } from "../../words.ts";
import { type Reading, setCursor } from "./scene.ts";
import { valueAt } from "./track.ts";

/** Moves the cursor to the stop that is drawn nearest to a pixel. */
export function scrub({ slot, across, track }: Reading, area: Area, px: number): void {
  const away = across.map((value) => Math.abs(area.x(value) - px));
  setCursor(slot, track.lambdas[away.indexOf(Math.min(...away))]);
}

const STEPS: Record<string, number> = {
  ArrowLeft: -1,
  ArrowDown: -1,
  ArrowRight: 1,
  ArrowUp: 1,
  PageDown: -10,
  PageUp: 10,
  Home: Number.NEGATIVE_INFINITY,
  End: Number.POSITIVE_INFINITY,
};

/** The grip at the top of a path's cursor. */
export function Cursor({ of: reading }: { of: Reading }) {
  const area = useArea();
  const { slot, name, colour, track, position, lambda, nonZeros } = reading;
  const last = track.lambdas.length - 1;

  function onKeyDown(event: KeyboardEvent): void {
    const step = STEPS[event.key];
    if (!step) return;
    event.preventDefault();
    const next = Math.round(position) + step * (event.shiftKey ? 10 : 1);
    setCursor(slot, track.lambdas[clamp(next, 0, last)]);
  }
  return (
    <div
      class="handle"
      role="slider"
      tabIndex={0}
      aria-label={`${name} cursor`}
      aria-valuemin={0}
      aria-valuemax={last}
      aria-valuenow={Math.round(position)}
      aria-valuetext={`λ = ${formatNumber(lambda)}, ${count(nonZeros, "weight")} not zero`}
      style={{
        translate: `${area.x(valueAt(reading.across, position))}px ${area.top}px`,
        color: cssColour(colour),
      }}
      onPointerDown={(event) => followPointer(event, { move: ([px]) => scrub(reading, area, px) })}
      onKeyDown={onKeyDown}
    />
  );
}
