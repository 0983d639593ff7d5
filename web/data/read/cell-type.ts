import { readClock, readDate } from "./dates.ts";
import { type Cell, textOf } from "./grid.ts";
import { CURRENCY, readNumber } from "./numbers.ts";

/** Missing in any column. "Na" and "None" are not here, because they can be labels. */
export const NO_VALUE = /^(|NA|#?[Nn]\/[Aa]|[Nn]\.[Aa]\.|\?|NaN|nan|NULL|null|<NA>|\\N)$/;
/** Missing among numbers and dates too. */
export const NO_NUMBER = /^(na|nan|nat|none|null|nil|missing|[-–—.?]+)$/i;

export type CellType = "blank" | "number" | "time" | "text";

/** A first look at a cell on its own, for finding the delimiter and the header. */
export function cellType(cell: Cell | undefined): CellType {
  if (typeof cell === "number") return "number";
  const text = textOf(cell);
  if (NO_VALUE.test(text) || NO_NUMBER.test(text)) return "blank";
  const unit = readNumber(text)?.unit;
  if (unit === "" || unit === "%" || (unit && CURRENCY.test(unit))) return "number";
  return readDate(text) || readClock(text) !== undefined ? "time" : "text";
}
