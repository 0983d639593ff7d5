import { expect, test } from "vitest";
import { toDesign } from "../../web/data/design.ts";
import { loadTable } from "../../web/data/source.ts";
import { summarise } from "../../web/data/summary.ts";
import { read } from "./tables.js";

const FLATS =
  "id,town,size,rent,train\n7,Oslo,50,900,T\n3,Bern,,800,F\n9,Lima,70,400,T\n4,Bern,30,NA,T\n5,Bern,40,700,F\n";

test("categories become named dummies, and rows with gaps are counted", async () => {
  const design = toDesign(await read(FLATS));
  expect(design).toMatchObject({
    target: "rent",
    names: ["town: Lima", "town: Oslo", "size"],
    baselines: [{ column: "town", label: "Bern" }],
    leftOut: {
      count: 2,
      causes: [
        { column: "rent", missing: 1 },
        { column: "size", missing: 1 },
      ],
    },
  });
  expect([...design.X.data]).toEqual([0, 1, 50, 1, 0, 70, 0, 0, 40]);
  expect([...design.y]).toEqual([900, 400, 700]);
  expect([...design.rows]).toEqual([0, 2, 4]);
});

test("the summary says why a column starts unticked", async () => {
  const { columns } = summarise(await read(FLATS));
  expect(columns.map(({ unsuitable }) => unsuitable)).toEqual([
    "looks like a row id",
    undefined,
    undefined,
    undefined,
    "marks a split",
  ]);
  expect(columns[2]).toMatchObject({ missing: 1, range: [30, 70] });
});

test("a category as target gives classes", async () => {
  const design = toDesign(await read(FLATS), { target: "town", features: ["rent"] });
  expect(design).toMatchObject({
    classes: ["Bern", "Lima", "Oslo"],
    y: ["Oslo", "Bern", "Lima", "Bern"],
  });
});

test("a column whose gaps would leave out most rows starts unticked", async () => {
  const design = toDesign(await read("a,b,c,y\n,5,2,1\n,7,3,4\n3,,1,2\n4,,9,8\n9,,5,3\n2,4,4,6\n"));
  expect(design).toMatchObject({ names: ["a", "c"], leftOut: { count: 2 } });
});

test("a column that counts the rows is used if there is nothing else", async () => {
  expect(toDesign(await read("id,y\n1,5\n2,3\n3,9\n")).names).toEqual(["id"]);
});

test.each([
  ["y\n1\n2\n", {}, /only one column/],
  ["a,y\n1,\n,2\n3,4\n", { target: "y" }, /at least 2 complete rows.*“y” \(1\) and “a” \(1\)/],
  ["a,y\n1,2\n3,5\n", { features: [] }, /nothing to predict “y” from/],
  ["a,y\n1,u\n3,u\n", { target: "y" }, /“y” has 1 label/],
  ["a,y\n1,2\n3,5\n", { target: "z" }, /no column named “z”/],
])("refusal %#", async (text, choice, message) => {
  const table = await read(text);
  expect(() => toDesign(table, choice)).toThrow(message);
});

test.each([
  ["diabetes", "progression", 442, 10],
  ["cars", "mpg", 392, 8],
  ["penguins", "species", 333, 7],
  ["iris", "species", 150, 4],
  ["wine", "cultivar", 178, 13],
])("%s opens on its own target", async (builtin, target, rows, cols) => {
  const table = await loadTable({ builtin });
  expect(table.notes).toEqual([]);
  expect(toDesign(table)).toMatchObject({ target, X: { rows, cols } });
});
