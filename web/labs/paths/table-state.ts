// Between the lab's state and a selection from a table.
import { batch } from "@preact/signals";
import { resolveChoice, type Selection } from "../../data/choice.ts";
import { type NewFile, openedFile } from "../../data/opened.ts";
import type { TableSummary } from "../../data/summary.ts";
import { equal } from "../../state/equal.ts";
import { FOR_NEW_DATA, state } from "./state.ts";

/** Null for synthetic data, and for a file that has not been opened. */
export function currentSelection(): Selection | null {
  const { data, target, columns, categories } = state.values;
  if (data === "synthetic") return null;
  const kinds = Object.fromEntries(categories.map((name) => [name, "category" as const]));
  const table = data === "file" ? openedFile.value : { builtin: data, kinds };
  return table && { table, target: target ?? undefined, features: columns?.slice() };
}

/** A choice that is the table's default stays out of the link. */
export function select({ table, ...choice }: Selection, summary: TableSummary): void {
  const { target, features } = resolveChoice(summary, choice);
  const kinds = "builtin" in table ? Object.entries(table.kinds ?? {}) : [];
  const next = {
    target: target === resolveChoice(summary).target ? null : target,
    columns: equal(features, resolveChoice(summary, { target }).features) ? null : features,
    categories: kinds.filter(([, kind]) => kind === "category").map(([name]) => name),
  };
  const before = currentSelection();
  batch(() => {
    if (!("builtin" in table)) openedFile.value = table;
    state.set(next);
    if (!equal(before, currentSelection())) state.set({ ...FOR_NEW_DATA, ...next });
  });
}

/** The settings of a link that was waiting for its file are kept, if they fit this one. */
export function takeFile({ first, columns, target, features }: NewFile): void {
  const { values } = state;
  const named = [values.target ?? [], values.columns ?? []].flat();
  const awaited = first && values.data === "file" && named.every((name) => columns.includes(name));
  if (awaited && target === undefined) return;
  state.set({ ...FOR_NEW_DATA, data: "file", target: target ?? null, columns: features ?? null });
}
