import fc from "fast-check";
import { expect, test } from "vitest";
import { readJson } from "../../src/input/data/json.ts";
import { readSource } from "../../src/input/data/source.ts";

const text = fc.string({ unit: fc.constantFrom(...'ab1é"\\[{:,#/'), minLength: 1, maxLength: 4 });
const { value } = fc.letrec((tie) => ({
  value: fc.oneof(
    { maxDepth: 3 },
    fc.oneof(text, fc.integer(), fc.boolean(), fc.constant(null)),
    fc.array(tie("value"), { maxLength: 4 }),
    fc.dictionary(text, tie("value"), { maxKeys: 4 }),
  ),
}));

test("JSON gives the same values, keys and lines when it is read as source", () => {
  fc.assert(
    fc.property(value, fc.constantFrom(0, 2), (one, indent) => {
      const json = JSON.stringify([[], one], null, indent);
      expect(readJson(json)).toEqual(readSource(json));
    }),
    { seed: 1, numRuns: 300 },
  );
});
