import { useId, useRef, useState } from "preact/hooks";
import type { Area, XY } from "../plot/area.ts";
import { formatNumber } from "../plot/format.ts";
import { arrowStep, type Drag, followPointer, pixelOf } from "../plot/gestures.ts";
import { useArea } from "../plot/Plot.tsx";
import { added, distance, erased, moved, nearest, pixelOfPoint, scatter } from "./edits.ts";
import type { Point } from "./point.ts";
import type { Points } from "./use-points.ts";

// In pixels at the usual type size.
const MOUSE_REACH = 11;
const TOUCH_REACH = 22;
const BRUSH_RADIUS = 26;
const BRUSH_SPACING = 7;

const KEYS =
  "N and P choose the next and previous point, arrows move it, Delete removes it, Enter adds one.";

interface PointEditorProps {
  of: Points;
  /** Hears which point is pointed at or chosen, so that another plot can light it. */
  onPoint?(index: number | null): void;
  /** A point that is pointed at in another plot. */
  lit?: number | null;
  /** The third number of a new point. By default, the class in the picker. */
  third?(at: XY): number;
}

/** The edits, on whatever the points and the plot are by the time that an event arrives. */
function useEdits(props: PointEditorProps, area: Area) {
  const latest = useRef({ ...props, area });
  latest.current = { ...props, area };
  // From the store, since a stroke can make several edits before the lab is rendered again.
  const points = () => latest.current.of.store.values.points ?? latest.current.of.shown;
  const third = (at: XY) => latest.current.third?.(at) ?? latest.current.of.brushClass;
  function set(next: readonly Point[], gesture?: unknown): void {
    if (next.length === points().length && next.every((point, i) => point === points()[i])) return;
    latest.current.of.history.setPoints(next, gesture);
  }
  return {
    points,
    move: (index: number, pixel: XY, gesture: unknown) =>
      set(moved(latest.current.area, points(), index, pixel), gesture),
    add: (pixel: XY, gesture?: unknown) =>
      set(added(latest.current.area, points(), pixel, third), gesture),
    erase: (pixel: XY, reach: number, gesture: unknown) =>
      set(erased(latest.current.area, points(), pixel, reach), gesture),
    remove: (index: number) => set(points().filter((_, i) => i !== index)),
  };
}

type Edits = ReturnType<typeof useEdits>;

function spray(edits: Edits, start: XY, unit: number): Drag {
  let last = start;
  const drop = (pixel: XY) => edits.add(scatter(pixel, BRUSH_RADIUS * unit), start);
  for (let k = 0; k < 3; k++) drop(start);
  return {
    move(pixel) {
      if (distance(pixel, last) < BRUSH_SPACING * unit) return;
      last = pixel;
      drop(pixel);
    },
  };
}

function rubOut(edits: Edits, start: XY, reach: number): Drag {
  edits.erase(start, reach, start);
  return { move: (pixel) => edits.erase(pixel, reach, start) };
}

function carry(edits: Edits, index: number, start: XY, from: XY): Drag {
  return {
    move: ([x, y]) => edits.move(index, [from[0] + x - start[0], from[1] + y - start[1]], start),
  };
}

/** Inside a Plot: adds, drags and deletes points by mouse, touch and keyboard. The lab draws them. */
export function PointEditor(props: PointEditorProps) {
  const { shown, editable, tool, setup, classNames } = props.of;
  const area = useArea();
  const edits = useEdits(props, area);
  const helpId = useId();
  const [chosen, setChosen] = useState<number | null>(null);
  const point: Point | undefined = shown[props.lit ?? chosen ?? -1];
  const reachOf = (touch: boolean) => (touch ? TOUCH_REACH : MOUSE_REACH) * area.unit;
  const under = (event: MouseEvent | Touch, element: EventTarget | null, touch = false) =>
    nearest(area, shown, pixelOf(event, element as Element), reachOf(touch));

  function choose(index: number | null): void {
    setChosen(index);
    props.onPoint?.(index);
  }

  function dragFrom(event: PointerEvent): Drag | undefined {
    const touch = event.pointerType === "touch";
    const pixel = pixelOf(event, event.currentTarget as Element);
    const index = under(event, event.currentTarget, touch);
    choose(tool === "point" ? index : null);
    if (!editable || event.button !== 0) return undefined;
    if (tool === "brush") return spray(edits, pixel, area.unit);
    if (tool === "erase") return rubOut(edits, pixel, 1.4 * reachOf(touch));
    if (index !== null) return carry(edits, index, pixel, pixelOfPoint(area, shown[index]));
    if (pixel[0] < area.left || pixel[1] > area.bottom) return undefined;
    // A touch on empty space may be the start of a scroll, so it adds a point only when it lifts.
    if (touch) return { move() {}, end: (completed) => completed && edits.add(pixel) };
    edits.add(pixel, pixel);
    choose(shown.length);
    return carry(edits, shown.length, pixel, pixel);
  }

  function onKeyDown(event: KeyboardEvent): void {
    const index = chosen !== null && chosen < shown.length ? chosen : null;
    const key = event.ctrlKey || event.metaKey ? "" : event.key.toLowerCase();
    const step = editable && shown.length > 0 ? arrowStep(event) : undefined;
    const middle: XY = [(area.left + area.right) / 2, (area.top + area.bottom) / 2];
    const [px, py] = index === null ? middle : pixelOfPoint(area, shown[index]);
    if (step && index !== null) edits.move(index, [px + step[0], py + step[1]], index);
    else if (step || key === "n") choose(((index ?? -1) + 1) % shown.length || 0);
    else if (key === "p") choose(((index ?? 0) + shown.length - 1) % shown.length || 0);
    else if (editable && key === "enter") {
      edits.add(index === null ? middle : [px + 16, py]);
      choose(edits.points().length - 1);
    } else if (editable && index !== null && (key === "delete" || key === "backspace")) {
      edits.remove(index);
      choose(shown.length > 1 ? Math.max(0, index - 1) : null);
    }
  }

  function onContextMenu(event: MouseEvent): void {
    const index = under(event, event.currentTarget);
    if (!editable || index === null) return;
    event.preventDefault();
    // A long touch asks for the menu too, but is more likely the start of a drag.
    if (event.button !== 2) return;
    edits.remove(index);
    choose(null);
  }

  const grabbing = tool === "point" && point !== undefined;
  return (
    <div
      class="surface point-editor"
      role="application"
      // biome-ignore lint/a11y/noNoninteractiveTabindex: it takes keys
      tabIndex={0}
      aria-label="Points"
      aria-describedby={helpId}
      data-tool={editable ? (grabbing ? "grab" : tool) : undefined}
      onPointerDown={(event) => {
        const drag = dragFrom(event);
        if (drag) followPointer(event, drag);
      }}
      onPointerMove={(event) => event.buttons === 0 && choose(under(event, event.currentTarget))}
      onPointerLeave={(event) => event.pointerType !== "touch" && choose(null)}
      onTouchStart={(event) =>
        editable &&
        under(event.touches[0], event.currentTarget, true) !== null &&
        event.preventDefault()
      }
      onTouchEnd={() => setChosen(null)}
      onContextMenu={onContextMenu}
      onKeyDown={onKeyDown}
      onBlur={() => choose(null)}
    >
      {point && (
        <span
          class="point-ring"
          style={{ translate: `${area.x(point[0])}px ${area.y(point[1])}px` }}
        />
      )}
      <p id={helpId} class="key-help">
        {KEYS}
      </p>
      <p class="visually-hidden" aria-live="polite">
        {point &&
          chosen !== null &&
          `Point ${chosen + 1} of ${shown.length}, at ${formatNumber(point[0])}, ${formatNumber(point[1])}${setup.kind === "classes" ? `, class ${classNames[point[2]]}` : ""}`}
      </p>
    </div>
  );
}
