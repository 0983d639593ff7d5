// Draws a committee's regions, or one member's line.
import { drawBand, drawLevel, drawNormal } from "../../classifiers/draw.ts";
import type { Ambiguity, Regions } from "../../engine/types.ts";
import { type Frame, lines, paint, traceLines } from "../../plot/marks.ts";
import { seriesColour } from "../../plot/theme.ts";
import { drawPoints, pointSize } from "../../points/draw.ts";
import type { Point } from "../../points/point.ts";
import type { Committee, Member } from "./jobs.ts";

const REGION_TINT = 0.14;
const HATCH_GAP = 7;

/** The slopes of the hatching. multiclass.css draws the same in the key. */
const HATCHES: Record<Ambiguity, number[]> = { nobody: [1], several: [1, -1], tie: [-1] };

/** All the cells make one path, so that no seam shows between them. */
const traceCells = (frame: Frame, cells: Regions["cells"]): void =>
  traceLines(
    frame,
    cells.map(({ polygon }) => polygon),
  );

const tiles = new Map<string, ImageBitmap>();

function hatchTile(frame: Frame, slopes: readonly number[], ratio: number): ImageBitmap {
  const side = Math.round(HATCH_GAP * frame.unit * ratio);
  const tile = new OffscreenCanvas(side, side);
  const ctx = tile.getContext("2d") as unknown as CanvasRenderingContext2D;
  paint({ ...frame, ctx }, { stroke: "ink", width: 0.8 * ratio, alpha: 0.3 }, () => {
    for (const slope of slopes) {
      for (const middle of [-side / 2, side / 2, 1.5 * side]) {
        ctx.moveTo(middle - slope * side, 1.5 * side);
        ctx.lineTo(middle + slope * side, -side / 2);
      }
    }
  });
  return tile.transferToImageBitmap();
}

/** A pattern of one tile, which fills far faster than long lines are clipped. */
function hatching(frame: Frame, slopes: readonly number[]): CanvasPattern {
  const ratio = frame.ctx.getTransform().a;
  const key = [slopes, frame.unit, ratio.toFixed(2), frame.theme.ink].join(" ");
  const tile = tiles.get(key) ?? hatchTile(frame, slopes, ratio);
  tiles.set(key, tile);
  const pattern = frame.ctx.createPattern(tile, "repeat") as CanvasPattern;
  pattern.setTransform(frame.ctx.getTransform().inverse());
  return pattern;
}

function hatch(frame: Frame, cells: Regions["cells"], slopes: readonly number[]): void {
  if (cells.length === 0) return;
  frame.ctx.fillStyle = hatching(frame, slopes);
  frame.ctx.beginPath();
  traceCells(frame, cells);
  frame.ctx.fill();
}

export function drawCommittee(frame: Frame, { classes, verdict }: Committee): void {
  if (!verdict) return;
  const { cells, borders } = verdict.regions;
  classes.forEach((label, winner) => {
    const won = cells.filter((cell) => cell.winner === winner);
    paint(frame, { fill: seriesColour(label), alpha: REGION_TINT }, () => traceCells(frame, won));
  });
  for (const [ambiguity, slopes] of Object.entries(HATCHES)) {
    hatch(
      frame,
      cells.filter((cell) => cell.ambiguity === ambiguity),
      slopes,
    );
  }
  lines(frame, borders, { stroke: "ink", width: 1.6 });
}

export const trainsOn = ({ positive, negative }: Member, [, , label]: Point): boolean =>
  negative === undefined || label === positive || label === negative;

/** The rest are all one to a member, so they are grey. Points that it never saw fade away. */
export function drawMember(frame: Frame, member: Member, points: readonly Point[]): void {
  const { boundary, positive, negative } = member;
  const colour = seriesColour(positive);
  if (boundary) {
    const other = negative === undefined ? "faint" : seriesColour(negative);
    drawBand(frame, boundary, [0, Infinity], { fill: colour, alpha: REGION_TINT });
    drawBand(frame, boundary, [0, -Infinity], { fill: other, alpha: REGION_TINT });
    drawLevel(frame, boundary, 0, { stroke: "ink", width: 2.4 });
  }
  const named = ([, , label]: Point) => label === positive || label === negative;
  const size = pointSize(frame, points.length);
  const others = negative === undefined ? ({ fill: "muted" } as const) : { alpha: 0.15 };
  drawPoints(
    frame,
    "classes",
    points.filter((point) => !named(point)),
    { size, ...others },
  );
  drawPoints(frame, "classes", points.filter(named), { size });
  if (boundary) drawNormal(frame, boundary, "ink", 0.25);
}
