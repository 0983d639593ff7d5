import fc from "fast-check";
import { expect, test } from "vitest";
import { readBuiltin } from "../../web/data/builtin/read.ts";
import { BUILTIN_TEXTS } from "../../web/data/builtin/texts.ts";
import { readTable } from "../../web/data/read/read-table.ts";
import { packTuples, unpackTuples } from "../../web/engine/worker/tuples.ts";

const sent = (value) => unpackTuples(structuredClone(packTuples(value)));

test("any message arrives as it was sent, and the sender's copy is untouched", () => {
  const tuples = fc.integer({ min: 0, max: 10 }).chain((width) =>
    fc.array(fc.array(fc.double(), { minLength: width, maxLength: width }), {
      minLength: 14,
      maxLength: 20,
    }),
  );
  const spoilt = fc.tuple(tuples, fc.constantFrom([], [1, "2"], null, "ab", [[1], [2]]));
  const part = fc.oneof(
    tuples,
    spoilt.map(([list, odd]) => [...list, odd]),
    fc.float64Array(),
    fc.jsonValue(),
  );
  fc.assert(
    fc.property(fc.record({ one: part, many: fc.array(part, { maxLength: 3 }) }), (message) => {
      const before = structuredClone(message);
      expect(sent(message)).toEqual(before);
      expect(message).toEqual(before);
    }),
    { seed: 1 },
  );
});

test("points travel as one block, and a user's names are not taken for one", () => {
  const points = Array.from({ length: 50 }, (_, k) => [k, -k, k % 2]);
  expect(packTuples({ deep: [{ points }] }).deep[0].points.numbers).toHaveLength(150);
  const kinds = { tupleWidth: "number", numbers: "category" };
  expect(sent({ kinds })).toEqual({ kinds });
});

test.each(Object.keys(BUILTIN_TEXTS))(
  "%s is read as a user's copy of it would be",
  async (name) => {
    const text = BUILTIN_TEXTS[name];
    expect(readBuiltin(text)).toEqual(await readTable(new TextEncoder().encode(text)));
  },
);
