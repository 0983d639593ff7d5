import { count, listed, whole } from "../../words.ts";
import { BUILTINS } from "../builtin/catalog.ts";
import type { Preview } from "../jobs.ts";
import type { TableSource } from "../source.ts";

export const titleOf = (source: TableSource): string =>
  "builtin" in source ? BUILTINS[source.builtin].title : source.name;

/** "392 rows, 14 left out" */
export function rowsUsed({ summary: { rows }, plan }: Preview): string {
  const leftOut = plan?.leftOut.count ?? 0;
  return count(rows - leftOut, "row") + (leftOut > 0 ? `, ${whole(leftOut)} left out` : "");
}

/** "for missing mpg (8) and horsepower (6)", or nothing. */
export function whyLeftOut({ plan }: Preview): string {
  const causes = plan?.leftOut.causes ?? [];
  const gaps = causes.map(({ column, missing }) =>
    causes.length > 1 ? `${column} (${whole(missing)})` : column,
  );
  return gaps.length > 0 ? `for missing ${listed(gaps)}` : "";
}
