import { parse } from "csv-parse/sync";
import fc from "fast-check";
import { expect, test } from "vitest";
import { CHARACTERS } from "../../src/game/alphabet.ts";
import { charactersOf } from "../../src/game/spelling.ts";
import { rowsOf } from "../../src/input/table/delimited.ts";
import { tidy } from "../../src/input/text.ts";

test("the quick count of tiles is the segmenter's", () => {
  const unit = fc.constantFrom(..."aé\u0301कषि्กำ한\u1100\u1161\u11a8🇫🇮👍🏽👩\u200d\ufe0f❤");
  fc.assert(
    fc.property(
      fc.string({ unit, maxLength: 10 }),
      (word) => CHARACTERS.lengthOf(word) === charactersOf(word).length,
    ),
    { seed: 1, numRuns: 3000 },
  );
});

test("line ends stay whole wherever a long text is cut", () => {
  expect(tidy("a\r\n".repeat(100_000)) === "a\n".repeat(100_000)).toBe(true);
});

test("a long table has the rows that csv-parse finds in it, each with its first line", () => {
  const text = 'a,"b, c",\n'.repeat(10_000) + '"d\n""e""\nf",g,h\n\n'.repeat(10_000) + "i,j,k";
  const found = [...rowsOf(text, ",")];
  const rows = found.map(({ cells }) => cells);
  expect(JSON.stringify(rows) === JSON.stringify(parse(text, { relax_column_count: true }))).toBe(
    true,
  );
  expect(found.at(-1).line).toBe(50_001);
});
