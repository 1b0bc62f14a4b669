import fc from "fast-check";
import { expect, test } from "vitest";
import { Lexicon, readWordList } from "../../src/index.ts";
import { readGames } from "../../src/input/games.ts";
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

test("any JSON gives what JSON.parse does, whatever its strings hold", () => {
  const odd = fc.string({ unit: fc.constantFrom(...'a1"\\\n\u2028\u2029\x85\u200b`]},') });
  fc.assert(
    fc.property(fc.array(fc.array(odd), { minLength: 1 }), (rows) => {
      const lines = rows.map((row) => JSON.stringify(row)).join("\r\n");
      const read = readJson(`\`\`\`json\n${lines}\n\`\`\``);
      expect(read.map(({ value }) => value.map((one) => one.value))).toEqual(rows);
      expect(read.map(({ line }) => line)).toEqual(rows.map((_, i) => i + 2));
    }),
    { seed: 2, numRuns: 200 },
  );
});

test.each(["[1] crane", '["a"], "b"', '["a" "b"]', '["a"]]', '["a"], ["b"', '["a\nb"]', '{"a"}'])(
  "%j is not JSON",
  (text) => expect(readJson(text)).toBeNull(),
);

test.each(["\u2028", "\u2029", "\x85"])("a list and a history in JSON may hold %j", (mark) => {
  const note = `one${mark}two`;
  const records = ["crane", "plant"].map((word) => ({ word, guesses: ["slate", word], note }));
  const list = JSON.stringify(records.map(({ word }) => ({ word, note })));
  expect(readWordList(list).words).toEqual(["crane", "plant"]);
  const lexicon = new Lexicon({ answers: ["crane", "plant"], guesses: ["slate"] });
  const history = JSON.stringify(records, null, 1);
  for (const content of [history, JSON.stringify({ stored: history })]) {
    const { games } = readGames({ name: "games", content }, { lexicon, maxGuesses: 6 });
    expect(games.map(({ answer }) => answer)).toEqual(["crane", "plant"]);
  }
});
