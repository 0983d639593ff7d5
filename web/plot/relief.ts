import { useLayoutEffect } from "preact/hooks";
import type { Box, FlatMatrix } from "../engine/types.ts";
import { type Contour, pairsOf } from "./contours.ts";
import { type Frame, lines, paint } from "./marks.ts";
import { useArea } from "./Plot.tsx";
import type { Colour } from "./theme.ts";

const DEEPEST_TINT = 0.25;

/** Contour lines, over a tint that builds up where the values are lowest. */
export function drawContours(
  frame: Frame,
  contours: readonly Pick<Contour, "rings">[],
  colour: Colour,
): void {
  for (const { rings } of contours) {
    paint(frame, { fill: colour, alpha: DEEPEST_TINT / contours.length }, (ctx) => {
      for (const ring of rings) {
        ctx.moveTo(frame.x(ring[0][0]), frame.y(ring[0][1]));
        for (const [x, y] of ring) ctx.lineTo(frame.x(x), frame.y(y));
      }
    });
  }
  for (const { rings } of contours) lines(frame, rings, { stroke: colour, width: 1, alpha: 0.4 });
}

/** The same look for the engine’s closed outlines, which lie one inside another. */
export function drawRings(frame: Frame, rings: readonly FlatMatrix[], colour: Colour): void {
  drawContours(
    frame,
    rings.map(pairsOf).map((ring) => ({ rings: [[...ring, ring[0]]] })),
    colour,
  );
}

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
