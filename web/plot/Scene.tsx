import { type Field, vector } from "../state/fields.ts";
import type { Binding } from "../state/store.ts";
import type { Cube } from "./cube.ts";
import { clamp } from "./format.ts";
import { arrowStep, followPointer, pixelOf } from "./gestures.ts";
import { Plot, type PlotProps } from "./Plot.tsx";
import { drawRoom, type Space, spaceOn } from "./space.ts";

const DEGREES_A_PIXEL = 0.5;
const NO_MARGIN = { top: 0, right: 0, bottom: 0, left: 0 };

/** Where a Scene is seen from, in degrees: round the upright axis, and up from the floor. */
export const turnField = (round = 30, up = 20) =>
  vector({ initial: [round, up], min: -360, max: 360 });

interface SceneProps
  extends Pick<PlotProps, "label" | "summary" | "table" | "message" | "grow" | "stackedHeight"> {
  cube: Cube;
  titles: readonly string[];
  turn: Binding<Field<readonly number[]>>;
  draw(space: Space): void;
}

/** A 3-D plot that turns by mouse, touch and arrow keys. */
export function Scene({ cube, titles, turn, draw, ...plot }: SceneProps) {
  const [round, up] = [turn.value[0], clamp(turn.value[1], 0, 90)];
  const turnBy = (dx: number, dy: number) =>
    turn.set([
      Math.round(round + dx * DEGREES_A_PIXEL) % 360,
      clamp(Math.round(up + dy * DEGREES_A_PIXEL), 0, 90),
    ]);

  function onPointerDown(event: PointerEvent): void {
    const [startX, startY] = pixelOf(event, event.currentTarget as Element);
    followPointer(event, {
      move: ([x, y]) => turnBy(x - startX, y - startY),
      // A swipe that turns out to be a scroll leaves the view as it was.
      end: (completed) => completed || turnBy(0, 0),
    });
  }
  function onKeyDown(event: KeyboardEvent): void {
    const step = arrowStep(event);
    if (step) turnBy(2.5 * step[0], 2.5 * step[1]);
  }
  return (
    <Plot
      {...plot}
      x={{ domain: [-1.7, 1.7], ticks: [] }}
      y={{ domain: [-1.5, 1.4], ticks: [] }}
      equal
      margin={NO_MARGIN}
      draw={(frame) => {
        const space = spaceOn(frame, cube, [round, up]);
        drawRoom(space, titles);
        draw(space);
      }}
    >
      <button
        type="button"
        class="surface turntable"
        aria-roledescription="view, turned by the arrow keys"
        aria-label={`Turn the view, now ${round}° round and ${up}° up`}
        onPointerDown={onPointerDown}
        onKeyDown={onKeyDown}
      />
    </Plot>
  );
}
