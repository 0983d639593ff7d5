// Settles values that read two ways, such as 1,234 and 01/02/2024: by the rest of their column,
// else by the user's choice, else by the rest of the file, else by what its delimiter suggests.
import type { Conventions } from "../table.ts";
import type { Cells } from "./cells.ts";
import { Form } from "./numbers.ts";
import type { Quantity } from "./survey.ts";

/** How many cells can only be read the first way, only the second, and either way. */
export interface Evidence {
  first: number;
  second: number;
  either: number;
}

/** How many of a column's values have each form. */
export function formCounts(cells: Cells, { readings }: Quantity): Uint32Array {
  const counts = cells.counts.slice();
  readings.forEach((reading, k) => {
    if (reading && "form" in reading) counts[reading.form] += cells.entries[k].count;
  });
  return counts;
}

/** Point against comma. */
export function decimalEvidence(cells: Cells, quantity: Quantity): Evidence {
  if (quantity.time) return { first: 0, second: 0, either: 0 };
  const counts = formCounts(cells, quantity);
  return {
    first: counts[Form.Point],
    second: counts[Form.Comma],
    either: counts[Form.PointOrGroup] + counts[Form.CommaOrGroup],
  };
}

/** Day first against month first. */
export function dateEvidence(cells: Cells, { readings }: Quantity): Evidence {
  const evidence = { first: 0, second: 0, either: 0 };
  readings.forEach((reading, k) => {
    if (!reading || "form" in reading || reading["day-first"] === reading["month-first"]) return;
    const side = Number.isNaN(reading["month-first"])
      ? "first"
      : Number.isNaN(reading["day-first"])
        ? "second"
        : "either";
    evidence[side] += cells.entries[k].count;
  });
  return evidence;
}

/** The side with clearly more cells, if there is one. */
function verdict<Side>({ first, second }: Evidence, sides: [Side, Side]): Side | undefined {
  if (first > 2 * second) return sides[0];
  return second > 2 * first ? sides[1] : undefined;
}

/** A stray “2,5” must not turn a column's decimals into thousands, so it needs some `support`. */
function decimalOf(evidence: Evidence, support: number): Conventions["decimal"] {
  const enough = evidence.first + evidence.second >= support * evidence.either;
  return enough ? verdict(evidence, ["point", "comma"] as const) : undefined;
}

/** The decimal mark that a column's own values show. One such as 1,234.5 is proof. */
export function ownDecimal(cells: Cells, quantity: Quantity): Conventions["decimal"] {
  const proven = cells.entries.some(
    ({ text }, k) => quantity.readings[k] && /[.,]\d{3}[.,]/.test(text),
  );
  return decimalOf(decimalEvidence(cells, quantity), proven ? 0 : 1);
}

export const dateOrderOf = (evidence: Evidence) =>
  verdict<Conventions["dateOrder"]>(evidence, ["day-first", "month-first"]);

const sum = (all: Evidence[]): Evidence =>
  all.reduce(
    (a, b) => ({
      first: a.first + b.first,
      second: a.second + b.second,
      either: a.either + b.either,
    }),
    { first: 0, second: 0, either: 0 },
  );

/** The conventions for columns that do not settle their own. */
export function fileConventions(
  columns: { cells: Cells; quantity?: Quantity }[],
  delimiter: string,
  chosen: Conventions,
): Required<Conventions> {
  const pooled = (measure: typeof decimalEvidence) =>
    sum(columns.flatMap(({ cells, quantity }) => (quantity ? [measure(cells, quantity)] : [])));
  const count = (form: Form) =>
    columns.reduce(
      (all, { cells, quantity }) => all + (quantity ? formCounts(cells, quantity)[form] : 0),
      0,
    );
  // Semicolons stand in for commas where commas are decimal; programs write 1.234 whatever parts it.
  const likelyComma = delimiter === ";" && count(Form.CommaOrGroup) > 0;
  const support = delimiter === "," ? 1 : 0.1;
  const decimal =
    chosen.decimal ??
    decimalOf(pooled(decimalEvidence), support) ??
    (likelyComma ? "comma" : "point");
  const likelyOrder = decimal === "comma" || delimiter === ";" ? "day-first" : "month-first";
  return {
    decimal,
    dateOrder: chosen.dateOrder ?? dateOrderOf(pooled(dateEvidence)) ?? likelyOrder,
  };
}
