// Labels at the ends of lines, moved apart as little as possible.
import { pixelAt, type XY } from "./area.ts";
import { clamp } from "./format.ts";
import { type Frame, paint, setFont, textAt } from "./marks.ts";
import type { Colour } from "./theme.ts";

export interface EndLabel {
  text: string;
  /** Where the line ends, in data units. */
  y: number;
  colour: Colour;
  alpha?: number;
  bold?: boolean;
}

const LINE_HEIGHT = 0.98;

/**
 * Positions near the `wanted` ones, at least `gap` apart and between `low` and `high`. Neighbours
 * that collide merge into a block centred on their mean (pool adjacent violators).
 */
export function spread(
  wanted: readonly number[],
  gap: number,
  low: number,
  high: number,
): number[] {
  const order = wanted.map((_, i) => i).sort((a, b) => wanted[a] - wanted[b]);
  const blocks: { total: number; size: number }[] = [];
  order.forEach((index, rank) => {
    const block = { total: wanted[index] - rank * gap, size: 1 };
    for (
      let last = blocks.at(-1);
      last && last.total / last.size > block.total / block.size;
      last = blocks.at(-1)
    ) {
      block.total += last.total;
      block.size += last.size;
      blocks.pop();
    }
    blocks.push(block);
  });
  const starts = blocks.flatMap(({ total, size }) => Array<number>(size).fill(total / size));
  const highest = high - (wanted.length - 1) * gap;
  const placed = Array<number>(wanted.length);
  order.forEach((index, rank) => {
    placed[index] = Math.max(low, Math.min(starts[rank], highest)) + rank * gap;
  });
  return placed;
}

type Room = Pick<Frame, "em" | "top" | "bottom" | "y">;

/** How many labels fit beside a plot. */
export const labelCapacity = ({ top, bottom, em }: Room): number =>
  Math.floor((bottom - top) / (LINE_HEIGHT * em)) + 1;

/** The heights, in pixels, at which labels for lines that end at these values are drawn. */
export const labelHeights = (room: Room, ends: readonly number[]): number[] =>
  spread(
    ends.map((end) => room.y(end)),
    LINE_HEIGHT * room.em,
    room.top,
    room.bottom,
  );

/** Draws labels to the right of the pixel `from`, each joined to its line by a thin leader. */
export function endLabels(frame: Frame, labels: readonly EndLabel[], from = frame.right): void {
  const heights = labelHeights(
    frame,
    labels.map((label) => label.y),
  );
  const start = from + 1.1 * frame.em;
  labels.forEach(({ text, y, colour, alpha = 1, bold }, i) => {
    paint(frame, { stroke: colour, width: 0.8, alpha: 0.6 * alpha }, (ctx) => {
      ctx.moveTo(from + 3, Math.min(Math.max(frame.y(y), frame.top), frame.bottom));
      ctx.lineTo(start - 3, heights[i]);
    });
    const style = { fill: colour, alpha, bold, size: 0.92, maxWidth: frame.width - start };
    textAt(frame, text, [start, heights[i]], { ...style, align: "left" });
  });
}

/** Whether a box round a pixel, reaching `half` to each side and `height` up and down, is in the plot. */
export const clearOfEdges = (
  frame: Frame,
  [x, y]: XY,
  half: number,
  height = 0.6 * frame.em,
): boolean =>
  x - half > frame.left &&
  x + half < frame.right &&
  y - height > frame.top &&
  y + height < frame.bottom;

/** How many pixels lie in a box round `at`. */
export function countNear(pixels: readonly XY[], at: XY, half: number, height: number): number {
  let found = 0;
  for (const pixel of pixels) {
    if (Math.abs(pixel[0] - at[0]) < half && Math.abs(pixel[1] - at[1]) < height) found++;
  }
  return found;
}

/** The first of these centres, in pixels, at which bold words stay in the plot and hide the fewest points. */
export function clearestPlace(
  frame: Frame,
  words: string,
  places: readonly XY[],
  avoid: readonly XY[],
): XY {
  const { em } = frame;
  setFont(frame, { bold: true });
  const half = frame.ctx.measureText(words).width / 2;
  const pixels = avoid.map((point) => pixelAt(frame, point));
  const costs = places.map((place) =>
    clearOfEdges(frame, place, half, em / 2) ? countNear(pixels, place, half + 6, em) : Infinity,
  );
  return places[costs.indexOf(Math.min(...costs))];
}

export interface LineLabel {
  text: string;
  colour: Colour;
  /** The line's points, from the plot's left edge to its right. */
  points: readonly XY[];
}

/** Names straight lines inside the plot, where they leave it, at the height that hides the fewest points. */
export function edgeLabels(frame: Frame, labels: readonly LineLabel[], avoid: readonly XY[]): void {
  const { left, right, top, bottom, em } = frame;
  setFont(frame, { bold: true });
  const fromTop = [...labels].sort((a, b) => b.points[1][1] - a.points[1][1]);
  const exits = fromTop.map(({ text, points }) => {
    const [from, to] = points.map((point) => frame.y(point[1]));
    const height = clamp(to, top + 1.6 * em, bottom - 1.6 * em);
    const share = height === to ? 1 : clamp((height - from) / (to - from) || 1, 0.3, 1);
    const end = left + share * (right - left);
    const width = frame.ctx.measureText(text).width + 4;
    const side = to <= from ? -0.8 * em : 0.8 * em;
    const [outer, inner] = [height + side, height - side - ((to - from) * width) / (right - left)];
    const heights = [outer, inner, outer + side, inner - side, outer + 2 * side, inner - 2 * side];
    const places = heights.map((y): XY => [end - width / 2 - 2, y]);
    return clearestPlace(frame, text, places, avoid);
  });
  // Sorted, so that the names stand in the order of their lines.
  const heights = spread(
    exits.map(([, y]) => y).sort((a, b) => a - b),
    1.1 * em,
    top + em / 2,
    bottom - em / 2,
  );
  fromTop.forEach(({ text, colour }, i) => {
    textAt(frame, text, [exits[i][0], heights[i]], { fill: colour, bold: true });
  });
}
