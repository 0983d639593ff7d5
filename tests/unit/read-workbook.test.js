import { expect, test } from "vitest";
import { readTable } from "../../web/data/read/read-table.ts";
import { columnsOf } from "./tables.js";
import { workbook } from "./workbook.js";

const SALES = [
  ["Sales"],
  [],
  [null, "day", "price", "paid", "at"],
  [null, { serial: 45292 }, 1.234, true, { serial: 0.25 }],
  [null, { serial: 45293.5 }, "2,5", false, { serial: 0.75 }],
];

const large = workbook({ Large: Array.from({ length: 40_000 }, (_, i) => [i, Math.sin(i)]) });

test("numbers, dates, times and flags keep their meaning", async () => {
  expect(columnsOf(await readTable(workbook({ SALES })))).toEqual({
    day: [19723, 19724.5],
    price: [1.234, 2.5],
    paid: ["TRUE", "FALSE"],
    at: [6, 18],
  });
});

test("the first sheet with a table is read, unless another is asked for", async () => {
  const bytes = workbook({
    Cover: [["Read me"]],
    Sales: SALES,
    Other: [
      ["a", "b"],
      [1, 2],
    ],
  });
  expect(await readTable(bytes)).toMatchObject({
    sheet: "Sales",
    sheets: ["Cover", "Sales", "Other"],
  });
  expect(columnsOf(await readTable(bytes, { sheet: "Other" }))).toEqual({ a: [1], b: [2] });
  await expect(readTable(bytes, { sheet: "Costs" })).rejects.toThrow(/no sheet named “Costs”/);
});

test("a large sheet needs no worker of its own", async () => {
  const { columns } = await readTable(large);
  expect(columns[1].values.at(-1)).toBe(Math.sin(39_999));
});

test("a workbook that unpacks past the limit is refused before it is unpacked", async () => {
  const bytes = Buffer.from(large);
  // The size after unpacking, in the archive's last directory entry.
  bytes.writeUInt32LE(501 * 2 ** 20, bytes.lastIndexOf("PK\x01\x02") + 24);
  await expect(readTable(bytes)).rejects.toThrow(/unpacks to 502 MB.*limit is 500 MB/);
});

test("a value in the far corner is refused before the sheet is filled in", async () => {
  const corner = '<row r="1048576"><c r="XFD1048576"><v>1</v></c></row>';
  await expect(readTable(workbook({ corner }))).rejects.toThrow(/limit is 20,000,000/);
});

test("a cut-off workbook says how to save it", async () => {
  await expect(readTable(workbook({ SALES }).slice(0, 300))).rejects.toThrow(/damaged.*save it/);
});
