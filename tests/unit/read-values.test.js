import fc from "fast-check";
import Papa from "papaparse";
import { describe, expect, test } from "vitest";
import { columnsOf, read } from "./tables.js";

/** Reads cells as the second column of a file. */
async function column(cells, { delimiter = "\t", ...options } = {}) {
  const text = Papa.unparse([["row", "v"], ...cells.map((cell, i) => [i + 1, cell])], {
    delimiter,
  });
  const { columns, notes, assumed } = await read(text, options);
  return { ...columns[1], values: [...columns[1].values], notes: notes.join(" "), assumed };
}

const day = (date) => Date.parse(date) / 86_400_000;

describe("numbers", () => {
  test.each([
    [
      ["1,234,567", "1,200", "12"],
      [1234567, 1200, 12],
    ],
    [
      ["1.200", "2,5", "1.234.567,5"],
      [1200, 2.5, 1234567.5],
    ],
    [
      ["1\u202f234,5", "12 000", "0,125"],
      [1234.5, 12000, 0.125],
    ],
    [
      ["1'234.5", "12,34,567", "1e3", ".5"],
      [1234.5, 1234567, 1000, 0.5],
    ],
    [
      ["−3", "(4.5)", "6-", "+7", "1.5e−3"],
      [-3, -4.5, -6, 7, 0.0015],
    ],
    [
      ["$1,200.50", "-$3", "$-4", "($5)", "$ (6)", "7"],
      [1200.5, -3, -4, -5, -6, 7],
    ],
    [
      ["12,5 €", "-3 €"],
      [12.5, -3],
    ],
    [
      ["12%", "7.5 %"],
      [12, 7.5],
    ],
    [
      ["12 kg", "7.5kg", "１２"],
      [12, 7.5, 12],
    ],
    [
      ["1", "NA", "n/a", "?", "", "-", ".", "None"],
      [1, ...Array(7).fill(NaN)],
    ],
  ])("%j", async (cells, values) => {
    expect(await column(cells)).toMatchObject({ kind: "number", values });
  });

  test("a mark that may group thousands is pointed out, and can be settled", async () => {
    const cells = ["1,234", "12,500"];
    expect(await column(cells)).toMatchObject({
      values: [1234, 12500],
      assumed: { decimal: "point" },
      notes: expect.stringMatching(/read as thousands/),
    });
    expect((await column(cells, { delimiter: ";" })).values).toEqual([1.234, 12.5]);
    expect((await column(cells, { decimal: "comma" })).values).toEqual([1.234, 12.5]);
    expect(columnsOf(await read("a;b\n1.200;2,5\n3.400;1,25\n")).a).toEqual([1200, 3400]);
  });

  test("one decimal comma does not make thousands of a column's decimals", async () => {
    const { values, notes } = await column([...Array(3).fill("1.234"), "2,5"], { delimiter: "," });
    expect(values.slice(-2)).toEqual([1.234, 2.5]);
    expect(notes).toMatch(/1 decimal comma/);
  });

  test.each(["1o.5", "1o", "12%", "#DIV/0!", "Infinity", "1e999", "0x1F", "1.2.3", "2024-01-31"])(
    "the slip %s is named",
    async (slip) => {
      const { values, notes } = await column(["1.5", "2", slip, "4", "5"]);
      expect(values).toEqual([1.5, 2, NaN, 4, 5]);
      expect(notes).toContain(`“${slip}” in row 4`);
    },
  );

  test("a decimal comma beside three decimals is not taken as proof", async () => {
    const { notes } = await column(["1.234", "2.345", "3.456", "2,5"]);
    expect(notes).toMatch(/like 1.234 could be thousands or decimals/);
  });

  test("a second unit is a slip", async () => {
    expect((await column(["1 kg", "2 kg", "300 g", "4 kg"])).values).toEqual([1, 2, NaN, 4]);
  });
});

describe("dates", () => {
  test.each([
    "2024-01-31",
    "2024/1/31",
    "31/01/2024",
    "1/31/24",
    "31.01.2024",
    "31 Jan 2024",
    "31-Jan-24",
    "31. Januar 2024",
    "31 janv. 2024",
    "2024年1月31日",
    "Wed, January 31st, 2024",
    "2024-01-31T05:30:00+05:30",
    "1/31/2024 12:00 AM",
  ])("%s", async (text) => {
    expect(await column([text])).toMatchObject({ values: [day("2024-01-31")], time: "days" });
  });

  test("months, quarters and times of day", async () => {
    expect((await column(["2024-04", "Apr 2024", "Apr-24", "2024 Q2"])).values).toEqual(
      Array(4).fill(day("2024-04-01")),
    );
    expect(await column(["6:30", "1:15 pm"])).toMatchObject({
      values: [6.5, 13.25],
      time: "hours",
    });
  });

  test("the order comes from the column, or is pointed out and can be settled", async () => {
    expect((await column(["01/02/2024", "13/02/2024"])).values[0]).toBe(day("2024-02-01"));
    expect(await column(["01/02/2024"])).toMatchObject({
      values: [day("2024-01-02")],
      notes: expect.stringMatching(/read month first/),
    });
    expect((await column(["01/02/2024"], { dateOrder: "day-first" })).values).toEqual([
      day("2024-02-01"),
    ]);
  });

  test("eight digits are a date only under a name that says so", async () => {
    expect(columnsOf(await read("date,code\n20240131,20240131\n"))).toEqual({
      date: [day("2024-01-31")],
      code: [20240131],
    });
  });

  test("a day that does not exist is a slip", async () => {
    expect((await column(["2023-02-27", "2023-02-28", "2023-02-29"])).notes).toMatch(
      /“2023-02-29” in row 4 is not a date/,
    );
  });
});

describe("categories", () => {
  test.each([
    [["1", "2", "3+", "1", "3+", "2", "3+", "1", "2", "1", "2", "1"]],
    [["007", "1.50", "A", "B", "C"]],
    [["1A", "1A", "1B", "1A", "2A"]],
    [["1st", "2nd", "3rd", "1st"]],
    [["None", "Na", "K", "-"]],
  ])("%j stay as written", async (cells) => {
    expect(await column(cells)).toMatchObject({ kind: "category", values: cells });
  });

  test("labels that differ in case or spacing are pointed out", async () => {
    const { notes } = await column(["New York", "new york", "New  York", " Oslo", "Oslo"]);
    expect(notes).toMatch(/: “New York” \/ “new york” \/ “New {2}York”\.$/);
  });

  test("a kind can be overruled", async () => {
    expect((await column(["01", "2", "NA"], { kinds: { v: "category" } })).values).toEqual([
      "01",
      "2",
      null,
    ]);
    expect((await column(["1", "low", "high"], { kinds: { v: "number" } })).values).toEqual([
      1,
      NaN,
      NaN,
    ]);
  });
});

describe("properties", () => {
  const run = { seed: 1, numRuns: 300 };
  const number = fc.oneof(
    fc.double({ noNaN: true, noDefaultInfinity: true }).map((value) => value + 0),
    fc.integer({ min: -1e6, max: 1e6 }).map((value) => value / 100),
  );
  const label = fc.constantFrom(
    "red",
    "dark blue",
    'say "hi"',
    "a,b",
    "c;d",
    "two\nlines",
    "é",
    "x|y",
  );
  const gap = (arbitrary, missing) =>
    fc.oneof({ arbitrary, weight: 9 }, { arbitrary: fc.constant(missing), weight: 1 });

  test("a table survives every way of saving it", async () => {
    const style = fc.record({
      marks: fc.constantFrom(",.", ";,", ";.", "\t,", "\t.", ",,"),
      newline: fc.constantFrom("\n", "\r\n", "\r"),
      quotes: fc.boolean(),
      title: fc.constantFrom(
        [],
        [["Spring trial, plot 4"]],
        [
          ["Trial", "", ""],
          ["", "", ""],
        ],
      ),
      missing: fc.constantFrom("", "NA", "?"),
    });
    const rows = fc.array(fc.tuple(number, gap(label, null), gap(number, NaN)), {
      minLength: 2,
      maxLength: 30,
    });
    const survives = async (data, { marks: [delimiter, mark], title, missing, ...format }) => {
      fc.pre(data.some(([, colour]) => colour !== null));
      const write = (value) =>
        typeof value === "string"
          ? value
          : value === null || Number.isNaN(value)
            ? missing
            : String(value).replace(".", mark);
      const text = Papa.unparse(
        [...title, ["x", "colour", "y"], ...data.map((row) => row.map(write))],
        { delimiter, ...format },
      );
      const [x, colour, y] = [0, 1, 2].map((j) => data.map((row) => row[j]));
      expect(columnsOf(await read(text))).toEqual({ x, colour, y });
    };
    await fc.assert(fc.asyncProperty(rows, style, survives), run);
  });

  test("any text gives a well-formed table or a plain refusal", async () => {
    const piece = fc.constantFrom(
      ...'\n\n\n,,,; \t"#-.%a',
      "1",
      "23",
      "4.5",
      "NA",
      "2024-01-31",
      "Total",
      "kg",
      "# ",
    );
    const holds = async (pieces) => {
      const table = await read(pieces.join("")).catch((error) => error);
      if (table instanceof Error) return void expect(table.constructor).toBe(Error);
      expect(new Set(table.columns.map(({ name }) => name)).size).toBe(table.columns.length);
      expect(new Set(table.columns.map(({ values }) => values.length)).size).toBe(1);
    };
    await fc.assert(fc.asyncProperty(fc.array(piece, { maxLength: 60, size: "max" }), holds), {
      ...run,
      numRuns: 2000,
    });
  });
});
