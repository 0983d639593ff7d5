import { useLayoutEffect } from "preact/hooks";
import type { Box } from "../engine/types.ts";
import { useArea } from "./Plot.tsx";

/** Inside a Plot with equal axes: reports the box that is in view, so that a grid can fill it. */
export function ViewedBox({ onChange }: { onChange(box: Box): void }) {
  const area = useArea();
  const [[left, right], [bottom, top]] = [area.x.domain(), area.y.domain()];
  useLayoutEffect(
    () => onChange({ x: [left, right], y: [bottom, top] }),
    [left, right, bottom, top],
  );
  return null;
}
