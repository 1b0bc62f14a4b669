// In a file of its own, as adopting tiles changes how every later word is split.
import fc from "fast-check";
import { expect, test } from "vitest";
import { adoptTiles, tilesOf } from "../../src/game/spelling.ts";

const segmenter = new Intl.Segmenter("en", { granularity: "grapheme" });
const plainTiles = (word) => Array.from(segmenter.segment(word), ({ segment }) => segment);

test("the tiles of a list split its words, and their starts, as Unicode's rules did", () => {
  const points = [..."aeកម្ពុजकि्षกำ각ᄀ", ..."\u1161\u0301\u200d👍🏽👩🇫🇮"];
  const word = fc.string({ unit: fc.constantFrom(...points), minLength: 1, maxLength: 9 });
  const check = (words) => {
    adoptTiles(words.flatMap(plainTiles));
    // The readers count tiles a code point at a time, and a player types them so.
    const starts = words.flatMap((each) =>
      [...each].map((_, i, all) => all.slice(0, i + 1).join("")),
    );
    expect(starts.map(tilesOf)).toEqual(starts.map(plainTiles));
  };
  fc.assert(fc.property(fc.array(word, { minLength: 1, size: "medium" }), check), {
    seed: 1,
    numRuns: 150,
  });
});

test("they overrule this machine's rules, and a mark that is new joins its letter", () => {
  adoptTiles(["क", "ि"]);
  expect(tilesOf("किx\u0301")).toEqual(["क", "ि", "x\u0301"]);
});
