import { describe, expect, test } from "vitest";
import { readTable } from "../../web/data/read/read-table.ts";
import { columnsOf, read } from "./tables.js";

const PLOTS = { site: ["north", "south", "north"], rain: [1.5, 20, -3], crop: [7, 8.25, 9] };
const BODY = "north,1.5,7\nsouth,20,8.25\nnorth,-3,9\n";
const CSV = `site,rain,crop\n${BODY}`;

describe("files that hold the same table", () => {
  test.each([
    ["old Mac line ends", CSV.replaceAll("\n", "\r")],
    ["doubled line ends", CSV.replaceAll("\n", "\r\r\n")],
    [
      "semicolons under titles with commas",
      "Plots, spring, 2024\nBy A, B, C\nsite;rain;crop\nnorth;1,5;7\nsouth;20;8,25\nnorth;-3;9",
    ],
    ["a separator line", `sep=;\n${CSV.replaceAll(",", ";")}`],
    ["export details", `Exported,2024-01-31\nRows,3\n${CSV}`],
    ["details padded to the table's width", `Station,12,\nDepth,3.5,\n,,\n${CSV}`],
    ["comments", `# site, rain, crop are below\n${CSV}# end`],
    ["a commented header", `# ${CSV}`],
    ["group names above the header", `,Measured,Measured\n${CSV}`],
    ["a row of units", `site,rain,crop\n,mm,kg\n${BODY}`],
    ["a row of descriptions", `site,rain,crop\nWhere it is,How wet it was,What grew\n${BODY}`],
    ["totals and a footnote", `${CSV}Total,18.5,24.25\n\nSource: the farm`],
    ["a repeated header", CSV.replace("south", "site,rain,crop\nsouth")],
    ["empty columns all round", CSV.replace(/^(.+),(.+)$/gm, ",$1,,$2,")],
    ["a trailing delimiter on the data alone", `site,rain,crop\n${BODY.replaceAll("\n", ",\n")}`],
    ["spaces before quotes", CSV.replace(/[^,\n]+/g, ' "$&" ')],
    [
      "Markdown",
      `| site | rain | crop |\n|---|---:|---|\n${BODY.replace(/^(.+),(.+),(.+)$/gm, "| $1 | $2 | $3 |")}`,
    ],
    ["summary rows", `${CSV}Mean,6.2,8.1\nSD,12.2,1\n`],
    ["a space after the last quote", CSV.replace("9\n", '"9" ')],
    ["a code fence", `\`\`\`csv\n${CSV}\`\`\``],
    ["single spaces", CSV.replaceAll(",", " ")],
    [
      "spaces and decimal commas",
      "Field trial\nsite   rain  crop\nnorth   1,5     7\nsouth    20  8,25\nnorth    -3     9",
    ],
    [
      "runs of tabs",
      CSV.replace("south,", "south\t\t").replace("site,", "site\t\t").replaceAll(",", "\t"),
    ],
  ])("%s", async (_, text) => {
    expect(columnsOf(await read(text))).toEqual(PLOTS);
  });
});

describe("headers", () => {
  test.each([
    ["none", "1,2,3\n4,6,9\n", ["column 1", "column 2", "column 3"]],
    ["none, under a title", "Results\nAl,2\nBo,6\n", ["column 1", "column 2"]],
    ["under a year", "2024\nx,y\n1,2\n3,4\n", ["x", "y"]],
    ["that are measures", "5m,10m\n1.5,2\n2.5,4\n", ["5m", "10m"]],
    ["none, over labels", "a,x\nb,y\na,y\nb,x\n", ["column 1", "column 2"]],
    ["repeated and empty", "x,x,,x (2)\n1,2,3,4\n", ["x", "x (3)", "column 3", "x (2)"]],
    ["years", "land,2020,2021\nPeru,5,9\nMali,4,2\n", ["land", "2020", "2021"]],
    ["counted by pandas", "0,1,2\n0.5,7,3\n2.5,1,1\n", ["0", "1", "2"]],
    [
      "wavelengths",
      "moisture,400,415,470\n1.5,3,4,9\n2.5,1,1,3\n",
      ["moisture", "400", "415", "470"],
    ],
    ["over unnamed row labels", ",price\nAl,2\nBo,6\n", ["column 1", "price"]],
    ["one short, as R writes it", '"a b" "c"\n"1" 5 6\n"2" 7 9\n', ["column 1", "a b", "c"]],
    ["over a first row of gaps", ",a,b\nx,NA,NA\ny,1,2\nz,3,5\n", ["column 1", "a", "b"]],
    ["over a slip", "name,score\nAl,absent\nBo,1\nCy,2\nDi,3\nEd,4\n", ["name", "score"]],
    [
      "under details of the same width",
      "By,Al\nRows,2\n\nname,score\nBo,1\nCy,2\nDi,4\n",
      ["name", "score"],
    ],
    ["that look like units", "Trial\nm,V,s\n1,2,4\n3,4,9\n", ["m", "V", "s"]],
    ["of objects' own keys", "__proto__,toString\n1,2\n", ["__proto__", "toString"]],
    ["of one column with decimal commas", "rain in mm\n1,5\n2,5\n", ["rain in mm"]],
  ])("%s", async (_, text, names) => {
    expect((await read(text)).columns.map(({ name }) => name)).toEqual(names);
  });
});

test("aligned text keeps phrases whole and finds blank cells", async () => {
  const text =
    "home town   rain  crop\nNew York     1.5     7\nOslo                 8\nSan Jose     2.5     9\nLima         3.5\n";
  expect(columnsOf(await read(text))).toEqual({
    "home town": ["New York", "Oslo", "San Jose", "Lima"],
    rain: [1.5, NaN, 2.5, 3.5],
    crop: [7, 8, 9, NaN],
  });
});

test("a tab-separated file keeps blank cells that come late", async () => {
  const table = await read(`My small trial\na\tb\tc\n${"1\t2\t3\n".repeat(300)}4\t\t6\n`);
  expect(table.columns.map(({ values }) => values.at(-1))).toEqual([4, NaN, 6]);
});

test("skipped, short and overlong rows are named", async () => {
  const { notes } = await read(
    `Plots\nsite,rain,crop\n${BODY.repeat(5)}east,1\nwest,1,200,3\n${BODY}`,
  );
  expect(notes.join("\n")).toMatch(/row 1 \(“Plots”\).*\n.*Row 19 has 4 values.*\n.*row 18/);
});

test("a last row labelled like those above is data, and an unlabelled total is pointed out", async () => {
  expect((await read("part,n\nTotal,1\nsome,2\nTotal,7\n")).columns[1].values).toHaveLength(3);
  expect((await read("a,b\n1,5\n2,5\n4,1\n3,2\n10,13\n")).notes[0]).toMatch(/Row 6 is the sum/);
});

test("only a regular file is marked as plain", async () => {
  expect((await read(CSV)).plainDelimiter).toBe(",");
  for (const text of [
    `Title\n${CSV}`,
    CSV.replace("20", "$20"),
    CSV.replace("south", " south"),
    CSV.replace("20", "?"),
  ]) {
    expect((await read(text)).plainDelimiter).toBeUndefined();
  }
});

describe("refusals", () => {
  test.each([
    [" \n,,\n", /empty/],
    ["a,b\n", /no rows/],
    ["a,b\n1,5,2,25\n2,5,3\n", /Row 2 has 4 values for 2 columns.*quotation marks/],
    ['a,b\n1,2\n3,"4\n5,6\n', /Row 3 has a quotation mark/],
    ["a b c\n1 2 3\n44 5\n6 7 8\n", /Row 3 has 2 values.*Write NA/],
    ['[{"a": 1, "b": 2}]', /JSON/],
    [`${"1,".repeat(25_000)}1\n`.repeat(2), /25,001 columns.*limit is 20,000/],
    ["1,".repeat(1_500_000), /Line 1 is longer/],
  ])("%#", async (text, message) => {
    await expect(read(text)).rejects.toThrow(message);
  });

  test("too many cells or bytes", async () => {
    await expect(read(`${"1,".repeat(99)}1\n`.repeat(210_000))).rejects.toThrow(
      /limit is 20,000,000/,
    );
    await expect(readTable(new Uint8Array(251 * 2 ** 20))).rejects.toThrow(/limit is 250 MB/);
  });

  test.each(["latin1", "utf16le"])("text in %s", async (encoding) => {
    await expect(readTable(Buffer.from("a,b\nZürich,1\n", encoding))).rejects.toThrow(/CSV UTF-8/);
  });

  test("wrong arguments", async () => {
    await expect(readTable(CSV)).rejects.toThrow(/Uint8Array/);
    await expect(read(CSV, { decimals: "," })).rejects.toThrow(/no option “decimals”/);
    await expect(read(CSV, { kinds: { rain: "date" } })).rejects.toThrow(/kinds must be/);
  });
});
