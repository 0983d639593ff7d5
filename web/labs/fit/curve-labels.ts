import { pixelAt, type XY } from "../../plot/area.ts";
import { clearOfEdges, countNear, type LineLabel } from "../../plot/labels.ts";
import { type Frame, setFont, textAt } from "../../plot/marks.ts";

const PLACES_TRIED = 24;

/** Names each curve just above or below it, where it covers little ink and no other curve is near. */
export function curveLabels(
  frame: Frame,
  labels: readonly LineLabel[],
  avoid: readonly XY[],
): void {
  const { em } = frame;
  const toPixel = (point: XY) => pixelAt(frame, point);
  const ink = [...avoid, ...labels.flatMap(({ points }) => points)].map(toPixel);
  for (const { text, colour, points } of labels) {
    setFont(frame, { bold: true });
    const half = frame.ctx.measureText(text).width / 2 + 4;
    const others = labels
      .flatMap((other) => (other.text === text ? [] : other.points))
      .map(toPixel);
    const stride = Math.ceil(points.length / PLACES_TRIED);
    const places = points
      .filter((_, k) => k % stride === 0)
      .map(toPixel)
      .flatMap(([x, y]) => [-em, em].map((side): XY => [x, y + side]))
      .filter((place) => clearOfEdges(frame, place, half, em));
    let best: XY | undefined;
    let least = Infinity;
    for (const at of places) {
      let cost = countNear(others, at, half, 2 * em);
      if (cost < least) cost += 3 * countNear(ink, at, half, 0.8 * em);
      if (cost < least) [best, least] = [at, cost];
      if (least === 0) break;
    }
    if (!best) continue;
    textAt(frame, text, best, { fill: colour, bold: true });
    for (let dx = -half; dx <= half; dx += 2) ink.push([best[0] + dx, best[1]]);
  }
}
