// The points at their heights, and the plane between them.
import type { XY } from "../../plot/area.ts";
import type { XYZ } from "../../plot/cube.ts";
import { formatNumber } from "../../plot/format.ts";
import { lines } from "../../plot/marks.ts";
import { Scene } from "../../plot/Scene.tsx";
import { drawAround, type Space } from "../../plot/space.ts";
import { pointDrawer } from "../../points/draw.ts";
import type { Point } from "../../points/point.ts";
import { Panel } from "../../ui/layout.tsx";
import type { Lift } from "./jobs.ts";
import { state } from "./state.ts";
import { FEW, TERMS, type Term } from "./terms.ts";
import { useRise } from "./use-rise.ts";
import { PLANE_COLOUR, verdictOf } from "./words.ts";

/** The runs of each path that stay inside the room. */
function inside({ cube, project }: Space, paths: readonly XYZ[][]): XY[][] {
  const runs: XY[][] = [];
  for (const path of paths) {
    runs.push([]);
    for (const point of path) {
      const within = cube.every(
        ([low, high], a) => point[a] >= low - 1e-9 && point[a] <= high + 1e-9,
      );
      if (within) runs[runs.length - 1].push(project(point));
      else if (runs[runs.length - 1].length > 0) runs.push([]);
    }
  }
  return runs;
}

function draw(space: Space, { room, lifted }: Lift, points: readonly Point[], rise: number): void {
  const risen = ([x, y, z]: XYZ): XYZ => [x, y, rise * z];
  const places = room.points.map(risen);
  const few = points.length <= FEW;
  const drawPoint = pointDrawer(space, "classes", points.length, few ? { size: 8 } : {});
  lines(
    space,
    inside(
      space,
      room.mesh.map((path) => path.map(risen)),
    ),
    { stroke: "faint", width: 0.9, alpha: 0.7 },
  );
  if (few) {
    const stalks = places.map((at) => [space.project([at[0], at[1], 0]), space.project(at)]);
    lines(space, stalks, { stroke: "muted", width: 1.4, dash: [2, 4] });
  }
  const solids = places.map((at, i) => ({
    at,
    score: lifted?.scores[i] ?? 0,
    draw: (place: XY) => drawPoint(place, points[i][2]),
  }));
  drawAround(space, solids, rise === 1 ? room.sheet : undefined, PLANE_COLOUR);
  if (rise === 1) lines(space, inside(space, room.seam), { stroke: PLANE_COLOUR, width: 2.4 });
}

/** Such as "x₁² + 0.9x₂²". */
function heightName(terms: readonly Term[], mix: readonly number[]): string {
  const parts = terms.map((term, k) => {
    const size = formatNumber(Number(Math.abs(mix[k]).toFixed(2)), 2);
    return `${mix[k] < 0 ? "−" : "+"} ${size === "1" ? "" : size}${TERMS[term].name}`;
  });
  return parts.join(" ").replace(/^\+ |^(−) /, "$1") || "no height";
}

interface SpacePanelProps {
  lift: Lift;
  points: readonly Point[];
  terms: readonly Term[];
  titles: readonly string[];
}

export function SpacePanel({ lift, points, terms, titles }: SpacePanelProps) {
  const { room, lifted } = lift;
  const rise = useRise(terms);
  const height = heightName(terms, room.mix);
  const flat = terms.length === 0;
  return (
    <Panel
      id="space"
      grow={1.45}
      title={flat ? "Not lifted" : `Lifted by ${height}`}
      aside="drag to turn"
    >
      <Scene
        label="The lifted points"
        summary={`Each point is at the height ${flat ? 0 : height}. ${lifted ? `The plane makes ${verdictOf(lifted.mistakes)}.` : ""}`}
        table={() => ({ columns: [...titles, height], rows: room.points })}
        message={flat && "Add a feature, and the points will rise."}
        cube={room.cube}
        titles={["x₁", "x₂", terms.length > 1 ? "height" : flat ? "" : height]}
        turn={state.bind("turn")}
        stackedHeight={20}
        draw={(space) => draw(space, lift, points, rise)}
      />
    </Panel>
  );
}
