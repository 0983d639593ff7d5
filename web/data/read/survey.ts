// Decides what a column holds, from all of its cells.
import type { ColumnKind } from "../table.ts";
import { NO_NUMBER, NO_VALUE } from "./cell-type.ts";
import type { Cells, Entry } from "./cells.ts";
import { type DateReadings, readClock, readDate } from "./dates.ts";
import { CURRENCY, Form, type Numeral, readNumber } from "./numbers.ts";

/** A column of numbers or times. */
export interface Quantity {
  time?: "days" | "hours";
  /** For each of the column's entries, what it stands for; undefined if it is missing or a slip. */
  readings: (Numeral | DateReadings | undefined)[];
  /** The entries that are neither values nor a way to write "missing". */
  slips: Entry[];
  /** How many cells hold a value, and how many are slips. */
  good: number;
  bad: number;
  /** The sign or unit beside the numbers. */
  unit?: string;
}

const FEW = 10;
const total = (entries: Entry[]) => entries.reduce((sum, { count }) => sum + count, 0);
const isAbsent = (text: string) => NO_VALUE.test(text) || NO_NUMBER.test(text);

function quantity(cells: Cells, readings: Quantity["readings"], time?: Quantity["time"]): Quantity {
  const slips = cells.entries.filter(({ text }, k) => !readings[k] && !isAbsent(text));
  const read = total(cells.entries.filter((_, k) => readings[k]));
  const bare = cells.bareNumbers;
  return {
    time,
    readings,
    slips,
    good: read + (time ? 0 : bare),
    bad: total(slips) + (time ? bare : 0),
  };
}

/** One unit may stand beside the numbers: a currency on any of them, another on most. */
function asNumbers(cells: Cells): Quantity {
  const numerals = cells.entries.map(({ text }) => readNumber(text));
  const units = new Map([["", cells.bareNumbers]]);
  numerals.forEach((numeral, k) => {
    if (numeral) units.set(numeral.unit, (units.get(numeral.unit) ?? 0) + cells.entries[k].count);
  });
  const bare = units.get("") ?? 0;
  units.delete("");
  const [[commonest, count] = ["", 0]] = [...units].sort((a, b) => b[1] - a[1]);
  const unit = CURRENCY.test(commonest) || count > bare ? commonest : "";
  const readings = numerals.map((numeral) =>
    numeral?.unit === "" || numeral?.unit === unit ? numeral : undefined,
  );
  return { ...quantity(cells, readings), unit };
}

function asDates(cells: Cells): Quantity {
  return quantity(
    cells,
    cells.entries.map(({ text }) => readDate(text)),
    "days",
  );
}

function asClocks(cells: Cells): Quantity {
  const readings = cells.entries.map(({ text }) => {
    const value = readClock(text);
    return value === undefined ? undefined : { value, form: Form.Exact };
  });
  return quantity(cells, readings, "hours");
}

function hasFewValues(cells: Cells, { readings }: Quantity): boolean {
  const seen = new Set<unknown>(readings.filter(Boolean).slice(0, FEW + 1));
  for (let i = 0; i < cells.length && seen.size <= FEW; i++) {
    if (cells.forms[i] !== Form.Text && cells.forms[i] !== Form.Blank) seen.add(cells.values[i]);
  }
  return seen.size <= FEW;
}

/** Whether the text among the values is slips, and not labels of equal standing. */
function isMostlyValues(cells: Cells, candidate: Quantity): boolean {
  const { good, bad, slips } = candidate;
  if (bad === 0) return true;
  const share = good / (good + bad);
  const few = hasFewValues(cells, candidate);
  // As in 1, 2, 3+.
  if (few && slips.some(({ count }) => count >= 3 && count >= (good + bad) / 20)) return false;
  // As in 1A, 2A, 2B.
  if (few && /^[A-Z]{1,2}$/.test(candidate.unit ?? "")) return false;
  if (share >= 0.9) return true;
  if (slips.length > FEW) return false;
  return share >= 0.75 || (share > 0.5 && (!few || slips.every(({ text }) => /\d/.test(text))));
}

/** Thousands of different texts, hardly any of them a value: no need to try the rest. */
function isFreeText({ entries, bareNumbers }: Cells): boolean {
  if (entries.length < 1000 || bareNumbers > 0) return false;
  const spread = Array.from(
    { length: 200 },
    (_, k) => entries[Math.floor((k * entries.length) / 200)].text,
  );
  return spread.every(
    (text) => !readNumber(text) && !readDate(text) && readClock(text) === undefined,
  );
}

/** The column as numbers or times, or undefined for a category. */
export function survey(cells: Cells, wanted?: ColumnKind): Quantity | undefined {
  if (wanted === "category" || (!wanted && isFreeText(cells))) return undefined;
  let best = asNumbers(cells);
  for (const read of [asDates, asClocks]) {
    if (best.good >= best.bad) break;
    const other = read(cells);
    if (other.good > best.good) best = other;
  }
  const onlyLabels =
    best.good === 0 &&
    cells.entries.some(({ text }) => /^\p{L}/u.test(text) && !NO_VALUE.test(text));
  return wanted || (!onlyLabels && isMostlyValues(cells, best)) ? best : undefined;
}
