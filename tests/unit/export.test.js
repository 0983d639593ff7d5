import Papa from "papaparse";
import { expect, test } from "vitest";
import { toCsv } from "../../web/data/csv.ts";
import { pythonScript } from "../../web/labs/paths/export/python.ts";
import { rScript } from "../../web/labs/paths/export/r.ts";
import { literal } from "../../web/labs/paths/export/recipe.ts";

test("a CSV file has formulas as text, and numbers as numbers", async () => {
  const row = ["=1+1", " @x", "+a\nb", "-1", -2.5, NaN, null, "a;=b", 'say "hi"'];
  const text = await toCsv(["h"], 1, () => row).text();
  expect(Papa.parse(text, { delimiter: "," }).data[1]).toEqual([
    "'=1+1",
    "' @x",
    "'+a\nb",
    "-1",
    "-2.5",
    "",
    "",
    "a;=b",
    'say "hi"',
  ]);
  expect(text).toContain('"a;=b"');
});

test("a long CSV file has every row once", async () => {
  const lines = (await toCsv(["i"], 4500, (i) => [i]).text()).trim().split("\r\n");
  expect(lines.slice(1).map(Number)).toEqual([...Array(4500).keys()]);
});

test("a literal escapes whatever could end it or be misread", () => {
  expect(literal('a"\\\n\té😀')).toBe(String.raw`"a\"\\\u000a\t\u00e9\U0001f600"`);
});

const RECIPE = {
  file: "f.csv",
  delimiter: ",",
  categories: [],
  standardize: true,
  deficient: false,
};

test.each([pythonScript, rScript])("%# no name reaches a script outside a literal", (write) => {
  const name = '")\nquit("';
  const columns = { target: name, features: [name] };
  const script = write({ ...RECIPE, file: name, columns, categories: [name], positives: [name] });
  expect(script).toContain(literal(name));
  expect(script.replaceAll(literal(name), "")).not.toContain("quit");
});

test.each([
  [undefined, 1, "Lasso(alpha=lam / 2,"],
  [undefined, 0, "Ridge(alpha=len(y) * lam,"],
  [["yes"], 0, "LogisticRegression(C=1 / (2 * lam),"],
  [["yes"], 1, "LogisticRegression(C=1 / lam, l1_ratio=1,"],
])("%# λ is converted for scikit-learn", (positives, l1Ratio, call) => {
  const script = pythonScript({ ...RECIPE, positives, penalty: { lambda: 0.25, l1Ratio } });
  expect(script).toContain(`lam = 0.25\nmodel = ${call}`);
});
