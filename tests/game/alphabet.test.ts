import fc from "fast-check";
import { expect, test } from "vitest";
import { Alphabet } from "../../src/game/alphabet.ts";
import { Game } from "../../src/game/game.ts";
import { Lexicon } from "../../src/game/lexicon.ts";
import { listsForPage } from "../../src/report/page-data.ts";

const segmenter = new Intl.Segmenter("en", { granularity: "grapheme" });
const plainTiles = (word) => Array.from(segmenter.segment(word), ({ segment }) => segment);

test("the longest named tile wins, from the left, in any case", () => {
  const { tilesOf, lengthOf } = new Alphabet("dz, DZS ,sz,zs,");
  expect(tilesOf("dzsessz")).toEqual(["dzs", "e", "s", "sz"]);
  expect(tilesOf("EDZŐ")).toEqual(["E", "DZ", "Ő"]);
  expect(tilesOf("szs")).toEqual(["sz", "s"]);
  expect(new Alphabet(["dž"]).lengthOf("Dz\u030cep")).toBe(3);
  expect(lengthOf("")).toBe(0);
});

test("named tiles split words as a regular expression does", () => {
  const text = (most) =>
    fc.string({ unit: fc.constantFrom(..."abcê👍"), minLength: 1, maxLength: most });
  const check = (named, word) => {
    const longestFirst = named.toSorted((a, b) => b.length - a.length);
    const plain = word.match(new RegExp([...longestFirst, "."].join("|"), "gu"));
    expect(new Alphabet(named).tilesOf(word)).toEqual(plain);
  };
  fc.assert(fc.property(fc.array(text(3)), text(10), check), { seed: 1, numRuns: 300 });
});

test("two lexicons keep their own alphabets, in copies too", () => {
  const answers = ["llech", "allt", "dall"];
  const welsh = new Lexicon({ answers, tiles: ["LL", "ch"] });
  const plain = new Lexicon({ answers: ["llech"] });
  for (const lexicon of [welsh, new Lexicon(welsh.toJSON()), new Lexicon({ ...welsh })]) {
    expect([lexicon.length, lexicon.tiles]).toEqual([3, ["ll", "ch"]]);
    expect(lexicon.pattern("allt", "dall")).toBe("YYB");
  }
  expect([plain.length, "tiles" in plain.toJSON()]).toEqual([5, false]);
  expect(new Game(welsh, "dall").guess("LLECH")).toMatchObject({ guess: "llech", pattern: "YBB" });
});

test("tiles that are no list of runs are refused", () => {
  expect(() => new Alphabet(["ll,ch"])).toThrow(`"ll,ch" can't be one tile`);
  expect(() => new Lexicon({ answers: ["abc"], tiles: 5 })).toThrow("the tiles");
});

test("typing may pass through a tile's start", () => {
  const breton = new Alphabet("c'h");
  expect(["ac'", "ac'h", "ac'ha", "abc"].map((typed) => breton.fits(typed, 2))).toEqual([
    ...[true, true, false, false],
  ]);
});

test("a page's tiles split its words, and their starts, as Unicode's rules did", () => {
  const points = [..."aeកម្ពុជकि्षกำ각ᄀ", ..."\u1161\u0301\u200d👍🏽👩🇫🇮"];
  const word = fc
    .string({ unit: fc.constantFrom(...points), minLength: 4, maxLength: 12, size: "max" })
    .map((each) => plainTiles(each.normalize()).slice(0, 3))
    .filter((tiles) => tiles.length === 3)
    .map((tiles) => tiles.join(""));
  const check = (answers) => {
    const { tilesOf } = new Lexicon(listsForPage(new Lexicon({ answers }))).alphabet;
    // A player types them a code point at a time.
    const starts = answers.flatMap((each) =>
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
  expect(new Alphabet(["क", "ि"]).tilesOf("किx\u0301")).toEqual(["क", "ि", "x\u0301"]);
});
