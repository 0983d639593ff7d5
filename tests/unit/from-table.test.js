import { expect, test } from "vitest";
import { load } from "../../dist/hyperplane.js";
import { pointsFromTable } from "../../web/points/from-table.ts";

const hp = await load();

const ROWS = Array.from({ length: 24 }, (_, i) =>
  ["abc"[i % 3], 1.5 * i, (7 * i) % 23, i % 2, 0.3 * i * i, 2020 + (i % 4), "TF"[i % 2]].join(),
);
const blob = new Blob([["grade,width,depth,cracked,price,year,train", ...ROWS].join("\n")]);
const table = { id: "tiles", name: "tiles.csv", blob };

test.each([
  ["a curve", "curve", undefined, ["width", "price"]],
  ["two classes", "classes", null, ["width", "depth", "cracked"]],
  ["many classes", "classes", undefined, ["width", "depth", "grade"]],
])("%s start on a likely target, not on a year or a split", async (_, kind, pair, columns) => {
  const cloud = await pointsFromTable(hp, kind, { table, columns: null, pair });
  expect(cloud.columns).toEqual(columns);
});
