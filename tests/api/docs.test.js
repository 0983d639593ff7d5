// Runs the `js` examples of each page of the manual that imports the package, top to bottom. A line that
// ends in "// → value" must give that value, to the digits shown; one with "// throws …" must throw.
import { readdirSync, readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { load } from "../../dist/hyperplane.js";

const folder = new URL("../../docs/", import.meta.url);
const IMPORT = 'import { load } from "hyperplane-playground";';
const AsyncFunction = (async () => {}).constructor;

const pages = [...readdirSync(folder), "../README.md"]
  .filter((name) => name.endsWith(".md"))
  .map((name) => {
    const blocks = readFileSync(new URL(name, folder), "utf8").matchAll(/^```js\n(.*?)^```/gms);
    return { name, code: [...blocks].map((block) => block[1]).join("") };
  })
  .filter(({ code }) => code.includes(IMPORT));

/** A whole number must be right to 6 places, and any other to its last digit. */
function shown(value) {
  if (typeof value === "number")
    return expect.closeTo(value, String(value).split(".")[1]?.length ?? 6);
  if (Array.isArray(value)) return value.map(shown);
  if (typeof value !== "object") return value;
  return Object.fromEntries(Object.entries(value).map(([key, part]) => [key, shown(part)]));
}

test.each(pages)("the examples of $name hold", async ({ code }) => {
  const checked = code
    .replaceAll(IMPORT, "")
    .replace(/^(.+); \/\/ → (.+)$/gm, (line, actual, value) => {
      return `expect.soft(${actual}, ${JSON.stringify(line)}).toEqual(shown(${value}));`;
    })
    .replace(/^(.+); \/\/ throws (.+)$/gm, (_, call, message) => {
      return `expect(() => ${call}).toThrow(${JSON.stringify(message)});`;
    });
  expect.hasAssertions();
  await new AsyncFunction("load", "expect", "shown", checked)(load, expect, shown);
});
