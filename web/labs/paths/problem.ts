// For the worker: the rows that a setting stands for.
import { type Design, toDesign } from "../../data/design.ts";
import { loadTable } from "../../data/source.ts";
import type { Engine } from "../../engine/index.ts";
import type { Progress } from "../../engine/worker/protocol.ts";
import type { DataSetting } from "./setting.ts";

export interface Problem extends Pick<Design, "X" | "y" | "classes" | "names" | "target"> {
  /** For synthetic data: the weights that made it. */
  truth?: number[];
  /** For a table: all that is known of how it became X and y. */
  design?: Design;
}

export async function loadProblem(
  hp: Engine,
  data: DataSetting,
  progress: Progress,
): Promise<Problem> {
  if ("table" in data) {
    const table = await loadTable(data.table, (share) => progress(share, "Reading"));
    const design = toDesign(table, data);
    return { ...design, design };
  }
  const { synthetic } = data;
  const informative = Math.min(synthetic.informative, synthetic.features);
  const { X, y, weights } = hp.generate({ ...synthetic, informative });
  return {
    X,
    y,
    truth: weights,
    target: "y",
    names: weights.map((_, j) => `x${j + 1}`),
  };
}
