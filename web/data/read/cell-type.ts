import { readClock, readDate } from "./dates.ts";
import { type Cell, textOf } from "./grid.ts";
import { CURRENCY, readNumber } from "./numbers.ts";

/** Missing in any column. "Na" and "None" are not here, because they can be labels. */
export const NO_VALUE = /^(|NA|#?[Nn]\/[Aa]|[Nn]\.[Aa]\.|\?|NaN|nan|NULL|null|<NA>|\\N)$/;
/** Missing among numbers and dates too. */
export const NO_NUMBER = /^(na|nan|nat|none|null|nil|missing|[-–—.?]+)$/i;

/** The units that are common enough to tell from a word or a name. */
export const KNOWN_UNIT =
  /^([%‰]|°[CF]?|[kcmµμn]?[gmlsJWVAN][23²³]?(\/\w{1,3}[²³]?)?|[kM]?(Hz|Pa|Wh)|h|min|sec|days?|years?|yrs?|lbs?|in|ft|K|mmHg|ppm)$/;

/** A measure, such as 5m, may be a value or the name of a column of plain numbers. */
export type CellType = "blank" | "number" | "measure" | "time" | "text";

/** A first look at a cell on its own, for finding the delimiter and the header. */
export function cellType(cell: Cell | undefined): CellType {
  if (typeof cell === "number") return "number";
  const text = textOf(cell);
  if (NO_VALUE.test(text) || NO_NUMBER.test(text)) return "blank";
  const unit = readNumber(text)?.unit;
  if (unit === "" || unit === "%" || (unit && CURRENCY.test(unit))) return "number";
  if (unit && KNOWN_UNIT.test(unit)) return "measure";
  return readDate(text) || readClock(text) !== undefined ? "time" : "text";
}
