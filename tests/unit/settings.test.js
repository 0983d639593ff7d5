// What version 1 links mean is frozen in tests/corpus/settings.json. If a test here fails after a
// change to a lab, write a migration in web/state/link.ts. `vitest -u` adds new settings to the file
// and to docs/teaching.md, and never alters an old one.
import { readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { describe, expect, test } from "vitest";
import { partsOf } from "../../web/state/parts.ts";
import { LABS, page, read } from "./labs.js";

const FILE = new URL("../corpus/settings.json", import.meta.url);
const FROZEN = JSON.parse(readFileSync(FILE));

const printed = (field, value) => (value === null ? null : field.print(value));

function accepts(field, text) {
  try {
    field.parse(text);
    return true;
  } catch {
    return false;
  }
}

/** A field's default, and the texts at the edges of what it takes. */
function describeField(field, frozen) {
  const edges = [...Object.keys(field.options ?? {}), field.min, field.max];
  if (field.kind === "flag") edges.push(0, 1);
  const texts = edges.filter((edge) => edge !== undefined).map(String);
  const takes = new Set([
    ...(frozen?.takes ?? []),
    ...texts.filter((text) => accepts(field, text)),
  ]);
  return { default: frozen ? frozen.default : printed(field, field.initial), takes: [...takes] };
}

function describeSchema(schema, frozen = {}) {
  const fields = Object.entries(schema).map(([key, f]) => [key, describeField(f, frozen[key])]);
  return { ...frozen, ...Object.fromEntries(fields) };
}

test("every setting is frozen", async () => {
  const labs = LABS.map((lab) => {
    const { fields, parts = [] } = FROZEN.labs[lab.id] ?? {};
    const ids = partsOf(lab).flatMap((group) => Object.keys(group.parts));
    const all = [...new Set([...parts, ...ids])];
    return [lab.id, { fields: describeSchema(lab.state.schema, fields), parts: all }];
  });
  const now = {
    page: describeSchema(page.schema, FROZEN.page),
    labs: { ...FROZEN.labs, ...Object.fromEntries(labs) },
  };
  // One line for each setting.
  const text = JSON.stringify(now, null, 2).replace(
    /\{\s+"default".*?\]\s+\}|\[.*?\]/gs,
    (setting) => setting.replace(/\s*\n\s*/g, " "),
  );
  await expect(`${text}\n`).toMatchFileSnapshot(fileURLToPath(FILE));
});

const code = (texts) => texts.map((text) => `\`${text}\``).join(", ");

const SHAPES = {
  points: "points, as above",
  cursor: "a λ, `min` or `1se`",
  weights: "the weights and then the bias, or `fit`",
};

/** In words, what a field takes. An optional field has lost its kind, so it is asked. */
function valuesOf(field) {
  const list = [field.options ? Object.keys(field.options)[0] : "0", "0,0", "0,0,0,0"]
    .filter((text) => accepts(field, text))
    .map((text) => field.parse(text))[0];
  const range = `from ${field.min} to ${field.max}`;
  if (field.kind in SHAPES) return SHAPES[field.kind];
  if (field.options)
    return `${Array.isArray(list) ? "any of " : ""}${code(Object.keys(field.options))}`;
  if (field.free) return Array.isArray(list) ? "names" : "a name";
  if (typeof list === "boolean") return code([0, 1]);
  if (Array.isArray(list)) return `${list.length} numbers`;
  return `${field.integer ? "a whole number " : ""}${range}`;
}

function reference(lab) {
  const rows = Object.entries(lab.state.schema).map(([key, field]) => {
    const initial = printed(field, field.initial);
    const cells = [code([key]), field.label ?? "", valuesOf(field), initial ? code([initial]) : ""];
    return `| ${cells.join(" | ")} |`;
  });
  const panels = Object.entries(lab.panels).map(([id, label]) => `\`${id}\` (${label})`);
  const table = ["| Key | Control | Values | Default |", "| --- | --- | --- | --- |", ...rows];
  return `### \`lab=${lab.id}\`\n\n${table.join("\n")}\n\nPanels: ${panels.join(", ")}.\n`;
}

test("the teachers’ page lists every setting", async () => {
  const file = new URL("../../docs/teaching.md", import.meta.url);
  const [prose] = readFileSync(file, "utf8").split("### `lab=");
  await expect(prose + LABS.map(reference).join("\n")).toMatchFileSnapshot(fileURLToPath(file));
});

describe.each(Object.entries(FROZEN.labs))("a version 1 link to %s", (id, { fields, parts }) => {
  const settings = Object.entries({ ...FROZEN.page, ...fields });
  function meaning(extra) {
    const { lab, labValues, pageValues, problem } = read(`#v=1&lab=${id}&${extra}`);
    expect(problem, extra).toBeUndefined();
    return { ...lab.state.defaults, ...page.defaults, ...labValues, ...pageValues };
  }

  test("means by silence what it always did", () => {
    const set = settings.filter(([, field]) => field.default !== null);
    const spelt = new URLSearchParams(set.map(([key, field]) => [key, field.default]));
    const silent = meaning("");
    expect(silent).toEqual(meaning(spelt));
    const unset = settings.filter(([, field]) => field.default === null);
    expect(unset.filter(([key]) => (silent[key] ?? null) !== null)).toEqual([]);
  });

  test("takes all the values and hides all the parts that it ever did", () => {
    for (const [key, { takes }] of settings)
      for (const text of takes) meaning(new URLSearchParams([[key, text]]));
    meaning(`hide=${parts}`);
  });
});
