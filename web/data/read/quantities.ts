// Turns a surveyed column into numbers, and says what that took.

import { count, listed, quote, whole } from "../../words.ts";
import type { Column, Conventions, NumberColumn } from "../table.ts";
import type { Cells } from "./cells.ts";
import {
  dateEvidence,
  dateOrderOf,
  decimalEvidence,
  formCounts,
  ownDecimal,
} from "./conventions.ts";
import { readCompactDates } from "./dates.ts";
import { Form } from "./numbers.ts";
import type { Quantity } from "./survey.ts";

const DATE_NAME = /date|datum|day|time|ymm?d/i;

export interface Context {
  conventions: Required<Conventions>;
  delimiter: string;
  /** Each data row's number in the file. */
  rowNumbers: Uint32Array;
  /** These are added to. Remarks are the notes that call for no action. */
  assumed: Conventions;
  notes: string[];
  remarks: string[];
}

/** The form whose mark groups thousands in this column. */
function groupingForm(name: string, cells: Cells, quantity: Quantity, context: Context): Form {
  const evidence = decimalEvidence(cells, quantity);
  const own = ownDecimal(cells, quantity);
  const decimal = own ?? context.conventions.decimal;
  const grouping = decimal === "point" ? Form.CommaOrGroup : Form.PointOrGroup;
  const counts = formCounts(cells, quantity);
  const points = evidence.first + (decimal === "point" ? counts[Form.PointOrGroup] : 0);
  const commas = evidence.second + (decimal === "comma" ? counts[Form.CommaOrGroup] : 0);
  if (points > 0 && commas > 0) {
    context.notes.push(
      `${quote(name)} has ${count(points, "decimal point")} and ${count(commas, "decimal comma")}. Each was read as a decimal mark.`,
    );
  }
  const usual = decimal === "point" && counts[grouping] === 0 && context.delimiter !== ";";
  if (!own && evidence.either > 0 && !usual) {
    const [written, read] =
      counts[grouping] > 0
        ? [decimal === "point" ? "1,234" : "1.234", "thousands"]
        : [decimal === "point" ? "1.234" : "1,234", "decimals"];
    context.assumed.decimal = decimal;
    context.notes.push(
      `In ${quote(name)}, numbers like ${written} could be thousands or decimals. They were read as ${read}.`,
    );
  }
  return grouping;
}

function dateOrder(name: string, cells: Cells, quantity: Quantity, context: Context) {
  const evidence = dateEvidence(cells, quantity);
  const own = dateOrderOf(evidence);
  if (own || evidence.either === 0) return own ?? context.conventions.dateOrder;
  const order = context.conventions.dateOrder;
  context.assumed.dateOrder = order;
  context.notes.push(
    `In ${quote(name)}, dates like 01/02/2024 could have the day or the month first. They were read ${order.replace("-", " ")}.`,
  );
  return order;
}

/** Whether the last row adds up all the others, with no label to say so. */
export function endsInTotals(columns: Column[]): boolean {
  const sums = columns.flatMap(({ kind, values }) =>
    kind === "number" && values.length > 4 && !Number.isNaN(values.at(-1)) ? [values] : [],
  );
  const isTotal = (values: Float64Array) => {
    const sum = values.subarray(0, -1).reduce((all, value) => all + (value || 0), 0);
    return Math.abs(values[values.length - 1] - sum) < 1e-9 * Math.abs(sum);
  };
  return sums.length > 0 && sums.every(isTotal);
}

/** Overwrites the values of `cells`. */
export function toNumbers(
  name: string,
  cells: Cells,
  quantity: Quantity,
  context: Context,
): NumberColumn {
  const { time, unit, readings } = quantity;
  const grouping = groupingForm(name, cells, quantity, context);
  const order = dateOrder(name, cells, quantity, context);
  const resolve = (value: number, form: number) =>
    form === grouping ? Math.round(value * 1000) : value;
  const entryValues = readings.map((reading) => {
    if (!reading) return Number.NaN;
    return "form" in reading ? resolve(reading.value, reading.form) : reading[order];
  });
  const slipEntries = new Set(quantity.slips);
  const isSlip = cells.entries.map(
    (entry, k) => slipEntries.has(entry) || (readings[k] && Number.isNaN(entryValues[k])),
  );

  const values = cells.values.subarray(0, cells.length);
  const named: string[] = [];
  let slips = 0;
  for (let i = 0; i < values.length; i++) {
    const [value, form] = [values[i], cells.forms[i]];
    if (form === Form.Blank) continue;
    const isText = form === Form.Text;
    values[i] = isText ? entryValues[value] : time ? Number.NaN : resolve(value, form);
    if ((isText ? isSlip[value] : time) && slips++ < 5) {
      named.push(
        `${quote(isText ? cells.entries[value].text : String(value))} in row ${whole(context.rowNumbers[i])}`,
      );
    }
  }

  const { notes, remarks } = context;
  if (slips > 0) {
    const noun = time === "days" ? "date" : time ? "time" : "number";
    notes.push(
      `In ${quote(name)}, ${listed(named, slips)} ${slips > 1 ? `are not ${noun}s and count` : `is not a ${noun} and counts`} as missing.`,
    );
  }
  if (unit)
    remarks.push(
      `${quote(name)} is in ${quote(unit)}: its numbers were read as written, without that sign.`,
    );
  const compact = !time && DATE_NAME.test(name) ? readCompactDates(values) : undefined;
  const counts = compact ? "days" : time;
  if (!counts) return { name, kind: "number", values };
  remarks.push(
    `${quote(name)} holds ${counts === "days" ? "dates, which count as days since 1970" : "times, which count as hours"}.`,
  );
  return { name, kind: "number", values: compact ?? values, time: counts };
}
