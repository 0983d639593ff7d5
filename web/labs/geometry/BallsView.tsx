import type { XY } from "../../plot/area.ts";
import { formatNumber } from "../../plot/format.ts";
import { type Frame, line, rule } from "../../plot/marks.ts";
import { Plot } from "../../plot/Plot.tsx";
import { drawRings } from "../../plot/relief.ts";
import { Surface } from "../../plot/Surface.tsx";
import { Maths, PenaltyTerm } from "../../ui/formula.tsx";
import { Column, Panel, Readout, Readouts, Row } from "../../ui/layout.tsx";
import { DataPanel } from "./DataPanel.tsx";
import type { constrain, Touch, Trail } from "./jobs.ts";
import { bindTheta } from "./state.ts";
import type { Geometry } from "./use-geometry.ts";
import {
  COLLINEAR,
  drawBall,
  drawDot,
  drawOptimum,
  lookOf,
  NOT_CONVEX,
  OPTIMUM_COLOUR,
  OptimumHandle,
  printPair,
  weightAxes,
} from "./weight-space.tsx";

const INSIDE = "The optimum is inside the ball, so the limit does nothing: λ = 0.";
const STRONGEST = 3;

interface BallPanelProps {
  scene: ReturnType<typeof constrain>;
  touch: Touch;
  trail?: Trail;
  steerable: boolean;
}

function SameAs({ ball, lambda }: Pick<Touch, "ball"> & { lambda: number }) {
  const penalty = ball === "ridge" ? "l2" : ball === "lasso" ? "l1" : "norm";
  return (
    <>
      same answer as loss{" "}
      <Maths>
        <PenaltyTerm penalty={penalty} lambda={lambda} p={Number(ball)} />
      </Maths>
    </>
  );
}

function BallPanel({ scene, touch, trail, steerable }: BallPanelProps) {
  const { ball, radius, solution } = touch;
  const { name, colour } = lookOf(ball);
  function draw(frame: Frame): void {
    drawRings(frame, scene.rings, OPTIMUM_COLOUR);
    drawBall(frame, touch);
    line(frame, trail?.weights ?? [], { stroke: colour, width: 2.2, dash: [0.1, 5] });
    drawOptimum(frame, scene.optimum);
    if (solution) drawDot(frame, solution.weights, colour);
  }
  const found = solution && `The best weights within it are ${printPair(solution.weights)}.`;
  const odd = scene.rank !== 2 ? COLLINEAR : solution?.lambda === 0 && INSIDE;
  return (
    <Panel
      id={typeof ball === "number" ? "ball" : ball}
      grow={typeof ball === "number" ? 1.6 : 1.3}
      title={name}
      colour={colour}
      aside={solution && <SameAs ball={ball} lambda={solution.lambda} />}
    >
      <Plot
        {...weightAxes(steerable, scene.optimum)}
        label={`${name} in weight space`}
        summary={`Least squares is at ${printPair(scene.optimum)} and the ball has radius ${formatNumber(radius)}. ${found ?? ""}`}
        table={() => ({
          columns: ["θ", "λ", "w₁", "w₂"],
          rows: trail?.weights.map((weights, k) => [...trail.strengths[k], ...weights]) ?? [],
        })}
        message={solution ? odd : NOT_CONVEX}
        draw={draw}
        deps={[scene, trail]}
      >
        {steerable && <OptimumHandle />}
      </Plot>
      <Readouts>
        {["w₁", "w₂"].map((label, j) => (
          <Readout key={label} label={label} colour={colour}>
            {solution?.weights[j] === 0
              ? "0 exactly"
              : formatNumber(solution?.weights[j] ?? Number.NaN)}
          </Readout>
        ))}
        <Readout label="λ">{formatNumber(solution?.lambda ?? Number.NaN)}</Readout>
        <Readout label="loss">{formatNumber(solution?.error ?? Number.NaN)}</Readout>
      </Readouts>
    </Panel>
  );
}

/** Each radius has its λ. */
function StrengthPanel({ touches, trails }: { touches: Touch[]; trails: Trail[] }) {
  const theta = bindTheta();
  function draw(frame: Frame): void {
    rule(frame, { x: theta.value }, { stroke: "ink", width: 1.2 });
    touches.forEach(({ ball, radius, solution }, k) => {
      if (!solution) return;
      const { colour } = lookOf(ball);
      const curve: XY[] = [...(trails[k]?.strengths ?? []), [theta.field.max, 0]];
      line(frame, curve, { stroke: colour });
      drawDot(frame, [radius, Math.min(solution.lambda, STRONGEST)], colour);
    });
  }
  const pairs = touches.map(({ ball, solution }) =>
    solution ? `${lookOf(ball).name}: λ = ${formatNumber(solution.lambda)}.` : "No λ matches it.",
  );
  return (
    <Panel id="strength" minor title="θ and λ" aside="two names for one solution">
      <Plot
        label="λ against θ"
        summary={`λ falls as θ grows. Now θ = ${formatNumber(theta.value)}. ${pairs.join(" ")}`}
        table={() => ({
          columns: ["model", "θ", "λ"],
          rows: touches.flatMap(({ ball }, k) =>
            (trails[k]?.strengths ?? []).map((both) => [lookOf(ball).name, ...both]),
          ),
        })}
        message={!touches[0].solution && "No λ matches a ball that is not convex."}
        x={{ domain: [0, theta.field.max], title: "radius θ" }}
        y={{ domain: [-0.2, STRONGEST + 0.2], title: "penalty λ" }}
        stackedHeight={11}
        draw={draw}
        deps={[touches, trails]}
      >
        <Surface cursor="ew-resize" onDrag={({ at }) => theta.set(Number(at[0].toFixed(2)))} />
      </Plot>
    </Panel>
  );
}

export function BallsView({ data, steerable, touching, trails }: Geometry) {
  const scene = touching.value;
  if (!scene || !trails.value) return null;
  return (
    <Row>
      {scene.touches.map((touch, k) => (
        <BallPanel
          key={k}
          scene={scene}
          touch={touch}
          trail={trails.value?.[k]}
          steerable={steerable}
        />
      ))}
      <Column grow={0.85}>
        <DataPanel points={scene.points} titles={data.titles} />
        <StrengthPanel touches={scene.touches} trails={trails.value} />
      </Column>
    </Row>
  );
}
