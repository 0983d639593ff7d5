import type { FlatMatrix } from "../engine/types.ts";
import { type Contour, pairsOf } from "./contours.ts";
import { type Frame, lines, paint, traceLines } from "./marks.ts";
import type { Colour } from "./theme.ts";

const DEEPEST_TINT = 0.25;

/** Contour lines, over a tint that builds up where the values are lowest. */
export function drawContours(
  frame: Frame,
  contours: readonly Pick<Contour, "rings">[],
  colour: Colour,
): void {
  for (const { rings } of contours) {
    paint(frame, { fill: colour, alpha: DEEPEST_TINT / contours.length }, () =>
      traceLines(frame, rings),
    );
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
