import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { pointsField } from "../../web/points/point.ts";
import { isHosted, readAddress } from "../../web/share/address.ts";
import { snippetOf } from "../../web/share/snippet.ts";
import { entriesOf, MAX_LINK_LENGTH, printLink } from "../../web/state/link.ts";
import { partsOf } from "../../web/state/parts.ts";
import { LABS, page, read } from "./labs.js";

fc.configureGlobal({ seed: 7, numRuns: 150 });

const anyText = fc.string({
  unit: fc.oneof(
    fc.constantFrom(..."&=#%+,;:~ <>\"'()"),
    fc.string({ unit: "binary", maxLength: 1 }),
  ),
});
const hundredths = fc.integer({ min: -500, max: 500 }).map((k) => k / 100);
const tuple = (length) =>
  fc.array(hundredths, { minLength: length, maxLength: length }).map(String);
const pointList = (point) => fc.array(point, { maxLength: 5 }).map((list) => list.join(";"));

/** Texts of the shapes that fields read, and some that none does. */
function textsFor({ min, max, integer, options }) {
  const own = [];
  if (options)
    own.push(
      fc.subarray(Object.keys(options)).map(String),
      fc.constantFrom(...Object.keys(options)),
    );
  if (max > min)
    own.push((integer ? fc.integer({ min, max }) : fc.double({ min, max })).map(String));
  const points = [tuple(2), fc.tuple(tuple(2), fc.nat(1)).map(String)].map(pointList);
  const general = fc.oneof(
    anyText,
    fc.constantFrom("0", "1"),
    ...[1, 2, 3, 4].map(tuple),
    ...points,
  );
  return fc.oneof(general, ...own);
}

function valuesFor(schema) {
  const valueFor = (field) =>
    textsFor(field).map((text) => {
      try {
        return field.parse(text);
      } catch {
        return field.initial;
      }
    });
  return fc.record(Object.fromEntries(Object.entries(schema).map(([k, f]) => [k, valueFor(f)])));
}

/** As JSON has them: −0 is 0. */
const plain = (values) => JSON.parse(JSON.stringify(values));

describe.each(LABS.map((lab) => [lab.id, lab]))("a link to %s", (id, lab) => {
  const { schema, defaults } = lab.state;
  const parts = partsOf(lab).flatMap((group) => Object.keys(group.parts));
  const demos = fc
    .tuple(valuesFor(schema), valuesFor(page.schema), fc.subarray(parts))
    .map(([labValues, others, hide]) => {
      const pageValues = { ...others, hide };
      const entries = [...entriesOf(page.schema, pageValues), ...entriesOf(schema, labValues)];
      return { labValues, pageValues, link: printLink(id, entries) };
    });

  test("gives back every value, in characters that mail and Markdown leave alone", () => {
    fc.assert(
      fc.property(demos, ({ labValues, pageValues, link }) => {
        expect(link).toMatch(/^#[\w&=%+,;:~.*-]+[a-z]$/);
        const demo = read(link);
        expect(demo.problem).toBeUndefined();
        expect(demo.lab).toBe(lab);
        expect(plain({ ...defaults, ...demo.labValues })).toEqual(plain(labValues));
        expect({ ...page.defaults, ...demo.pageValues }).toEqual(pageValues);
      }),
    );
  });

  test("is noticed wherever it is cut", () => {
    fc.assert(
      fc.property(demos, ({ link }) => {
        const cuts = Array.from({ length: link.length - 2 }, (_, k) => link.slice(0, k + 2));
        expect(cuts.filter((cut) => !read(cut).problem)).toEqual([]);
      }),
      { numRuns: 5 },
    );
  });

  test("yields only values that its fields accept, whatever it holds", () => {
    const keys = fc.constantFrom(...Object.keys(schema), "__proto__", "constructor", "hide");
    const odd = fc.constantFrom("NaN", "Infinity", "-1e999", "", "%", "%E0%A4", "toString", "9e9:");
    const pairs = fc.array(fc.tuple(keys, fc.oneof(odd, textsFor({}))));
    fc.assert(
      fc.property(pairs, (list) => {
        const { labValues } = read(`#${list.map((pair) => pair.join("=")).join("&")}&lab=${id}`);
        for (const [key, value] of Object.entries(labValues)) {
          expect([value].flat(2)).not.toContain(Number.NaN);
          expect(plain([schema[key].parse(schema[key].print(value))])).toEqual(plain([value]));
        }
      }),
    );
  });

  test("uses no reserved key, and no id for two parts", () => {
    const reserved = ["v", "lab", "file", "filename", "reading", ...Object.keys(page.schema)];
    expect(Object.keys(schema).filter((key) => reserved.includes(key))).toEqual([]);
    expect(parts).toEqual([...new Set(parts)]);
  });
});

test("any text at all opens some lab", () => {
  fc.assert(fc.property(anyText, (text) => LABS.includes(read(text).lab)));
});

test.each([
  "",
  "#",
  "#lab=paths&data=diabetes",
  "#data=cars",
  "#v=1&lab=paths&data=cars",
  "#v=1&data=cars&lab=paths&embed=1&",
  "#lab=paths&title=100% sure&hide=formula,ridge,data",
])("the typed link %j raises no complaint", (link) => {
  expect(read(link).problem).toBeUndefined();
});

test("what is added to a link wins", () => {
  expect(read("#v=1&data=cars&lab=paths&data=wine").labValues).toEqual({ data: "wine" });
});

test.each([
  ["#v=1&data=cars&fol", /cut off/],
  ["#v=2&data=cars&lab=paths", /newer version/],
  ["#v=one&data=cars&lab=paths", /no valid version/],
  ["#v=0&data=cars&lab=paths", /no valid version/],
  ["#lab=pat&data=cars", /no lab “pat”. The labs are paths/],
  [`#lab=paths&data=cars&title=${"a".repeat(MAX_LINK_LENGTH)}`, /too long/],
])("a link that cannot be trusted is refused whole (%#)", (link, message) => {
  expect(read(link)).toMatchObject({ problem: expect.stringMatching(message) });
  expect(read(link).labValues).toEqual({});
});

test.each([
  ["folds=1e9", /“folds” should be a whole number from 2 to 20/],
  ["lamda=1", /“lamda” is not a setting/],
  ["hide=formula,nothing", /no “nothing” to hide/],
  ["title=caf%C3", /“title” are garbled/],
  ["a&b&c&d&e&f&g", /“d” is not a setting of this lab; 3 more\.$/],
])("the fault in %s is named, and the rest is kept", (fault, message) => {
  const demo = read(`#lab=paths&data=cars&${fault}`);
  expect(demo.problem).toMatch(message);
  expect(demo.labValues).toEqual({ data: "cars" });
});

test.each(["curve", "classes", "surface"])("100 %s points fit in 2,000 characters", (kind) => {
  const address =
    "https://www.statistics.example.edu/~lecturer/machine-learning/hyperplane/index.html";
  const longest = Array(100).fill([-4.99, -4.99, kind === "classes" ? 7 : -4.99]);
  const entries = [
    ["embed", "1"],
    ["data", "overlapping"],
    ["points", pointsField(kind).print(longest)],
  ];
  expect((address + printLink("multiclass", entries)).length).toBeLessThan(2000);
});

test("a typed address is a web address or nothing", () => {
  expect(readAddress(" example.edu/ml/a b.html#lab=fit ")).toBe(
    "https://example.edu/ml/a%20b.html",
  );
  expect(readAddress("http://example.edu:8080/?x=1")).toBe("http://example.edu:8080/?x=1");
  for (const text of ["", "javascript:alert(1)", "my page", "https://", "/srv/www"]) {
    expect(readAddress(text)).toBeUndefined();
  }
});

test("only a web server's address counts as hosted", () => {
  const local = ["file:///a.html", "http://localhost:8460/", "http://127.0.0.1/", "http://[::1]/"];
  expect(local.filter(isHosted)).toEqual([]);
  expect(isHosted("https://localhost.example.edu/")).toBe(true);
});

test("a title cannot leave its attribute", () => {
  expect(snippetOf("a#b&c", '"><i>', 500)).toContain('src="a#b&amp;c" title="&quot;&gt;&lt;i&gt;"');
});
