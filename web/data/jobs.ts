import type { Engine } from "../engine/index.ts";
import type { Progress } from "../engine/worker/protocol.ts";
import { type Choice, resolveChoice, type Selection } from "./choice.ts";
import { type Design, planDesign } from "./design.ts";
import { loadTable } from "./source.ts";
import { summarise, type TableSummary } from "./summary.ts";

export interface Preview extends Required<Choice> {
  summary: TableSummary;
  /** Either what a model would be fitted on, or why none can be. */
  plan?: Pick<Design, "leftOut" | "baselines"> & { weights: number };
  problem?: string;
}

/** Reads a table, and says what would become of a choice. Names that it lacks are ignored. */
export async function preview(
  _: Engine,
  selection: Selection,
  progress: Progress,
): Promise<Preview> {
  const table = await loadTable(selection.table, (share) => progress(share, "Reading"));
  const summary = summarise(table);
  const names = new Set<unknown>(summary.columns.map(({ name }) => name));
  const choice = resolveChoice(summary, {
    target: names.has(selection.target) ? selection.target : undefined,
    features: selection.features?.filter((name) => names.has(name)),
  });
  try {
    const { leftOut, baselines, terms } = planDesign(table, choice);
    return { summary, ...choice, plan: { leftOut, baselines, weights: terms.length } };
  } catch (error) {
    return { summary, ...choice, problem: (error as Error).message };
  }
}
