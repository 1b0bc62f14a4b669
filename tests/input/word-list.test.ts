import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { CHARACTERS } from "../../src/game/alphabet.ts";
import { InputError } from "../../src/game/input-error.ts";
import { alphabetical, normalise } from "../../src/game/spelling.ts";
import { couldBeHeader } from "../../src/input/list/header.ts";
import { FORMS } from "./forms.ts";
import { read, refusal } from "./read.ts";

const WORDS = "amber cider false lemon mango olive peach total wheat".split(" ");
const words = (content: string, options = {}) => read(content, options).words.join(" ");
const notes = (content: string, options = {}) => read(content, options).notes.join(" ");

describe("forms", () => {
  test.each(Object.keys(FORMS))("reads %s", (form) => {
    expect(read(FORMS[form](WORDS)).words).toEqual(WORDS);
  });

  test.each(Object.keys(FORMS))("any list written as %s reads back the same", (form) => {
    const list = fc
      .tuple(
        fc.constantFrom("abcdeilnorst", "añéöüzk", "бвгдеж", "אבגדהם"),
        fc.integer({ min: 3, max: 12 }),
      )
      .chain(([alphabet, length]) => {
        const unit = fc.constantFrom(...alphabet);
        const word = fc.string({ unit, minLength: length, maxLength: length });
        return fc.uniqueArray(
          word.filter((one) => !couldBeHeader(one)),
          { minLength: 3, maxLength: 20 },
        );
      });
    fc.assert(
      fc.property(list, (given) => {
        expect(read(FORMS[form](given)).words).toEqual(given.toSorted(alphabetical));
      }),
      { seed: 1, numRuns: 40 },
    );
  });

  test("content decides when the extension is wrong", () => {
    expect(read(JSON.stringify(WORDS), { name: "a.csv" }).words).toEqual(WORDS);
    expect(read(WORDS.join("\n"), { name: "a.json" }).words).toEqual(WORDS);
    expect(read(FORMS.TSV(WORDS), { name: "a.js" }).words).toEqual(WORDS);
  });

  test.each([
    "lemon\n",
    "lemon",
    '["lemon"]',
    "word\nlemon\n",
    "word,count\nlemon,3\n",
    '{"lemon":1}',
    '[{"word":"lemon"}]',
    "lemon 12",
  ])("%j is a list of one word", (content) => expect(words(content)).toBe("lemon"));

  test.each(["NaN", "Infinity", "#DIV/0!", "about 90"])(
    "a first count of %s is no header",
    (cell) => {
      const rows = `lemon,${cell}\nmango,8\nolive,7\npeach,6\n`;
      expect(words(`word,count\n${rows}`)).toBe("lemon mango olive peach");
    },
  );

  test("a clean file has no notes, in any order, case or line ends", () => {
    for (const content of ["mango\nlemon\n", "MANGO\r\nLEMON\r\n", '["mango","lemon"]']) {
      expect(read(content)).toMatchObject({ words: ["lemon", "mango"], length: 5, notes: [] });
    }
  });

  test("duplicates count once, and are noted", () => {
    expect(read("lemon\nLemon\nmango\nlemon\n")).toMatchObject({
      words: ["lemon", "mango"],
      notes: ["Dropped 2 duplicates."],
    });
  });

  test("phrases and headings among the words are skipped by line", () => {
    const list = read("Round 1\nlemon\nblack magic\nmango\nolive\npeach\n");
    expect(list.words).toEqual(["lemon", "mango", "olive", "peach"]);
    expect(list.notes.join()).toContain('"Round 1" (line 1) and "black magic" (line 3)');
  });

  test("a null in an array is skipped by line", () => {
    expect(notes('[\n"lemon",\nnull,\n"mango"]')).toContain('"null" (line 3)');
  });
});

describe("headers", () => {
  test.each([
    ["Wort\nhaus\nbaum\n", "list", "baum haus"],
    ["word\nlime\nkiwi\n", "list.csv", "kiwi lime"],
    ["palabra\n\nventana\ncaballo\n", "list", "caballo ventana"],
    [
      "words\namber\ncider\nlemon\nmango\nolive\npeach\n",
      "list",
      "amber cider lemon mango olive peach",
    ],
    ["Fruits\nlemon\nmango\n", "list", "lemon mango"],
  ])("the first line of %j in %s is a header", (content, name, expected) => {
    expect(words(content, { name })).toBe(expected);
    expect(notes(content, { name })).toMatch(/line 1 as a header/);
  });

  test.each([
    "Here are the words for this week: crane, slate, plant, watch, tough",
    "Here are the words for this week:crane, slate, plant, watch, tough",
    "Hi all, here are the words: crane, slate, plant, watch, tough",
    "Hi all, here are the words: crane, slate,\nplant, watch, tough",
    "Here are the words for this week: crane, slate,\nplant, watch, tough",
    "Here are the words for this week: crane, slate\nplant\nwatch\ntough",
  ])("text up to the colon is a title: %j", (text) => {
    expect(read(text).words).toEqual(["crane", "plant", "slate", "tough", "watch"]);
  });

  test("TITLE and a capitalised word may start a clean list", () => {
    expect(read("title\nlemon\nmango\n")).toMatchObject({
      words: ["lemon", "mango", "title"],
      notes: [],
    });
    expect(words("Mango\nlemon\n")).toBe("lemon mango");
  });

  test("WORDS is kept when nothing sets it apart, with the way to drop it", () => {
    const content = "words\nmango\nlemon\n";
    expect(words(content)).toBe("lemon mango words");
    expect(notes(content)).toContain("--column words");
    expect(words(content, { column: "words" })).toBe("lemon mango");
  });

  test("WORDS, COUNT and TOTAL are entries of a table with no header", () => {
    expect(words("words,9\ncount,8\nlemon,7\ntotal,6\n")).toBe("count lemon total words");
  });

  test("the notes name the title, the header, the column and the unused numbers", () => {
    expect(notes("Fruit list,\nWord,Uses\nlemon,3\nmango,2\n")).toMatch(
      /title on line 1.*line 2 as the header.*not used.*"Word"/,
    );
  });
});

describe("columns", () => {
  const TWO = "english,spanish\nlemon,limón\napple,pomos\n";

  test("two columns that could be the words need --column", () => {
    expect(refusal(() => read(TWO))).toMatch(/"english".*"spanish".*--column/);
    expect(refusal(() => read("answer,guess\nlemon,mango\napple,olive\n"))).toContain("--column");
    expect(refusal(() => read("lemon,mango\napple,olive\n"))).toContain("--column");
  });

  test.each(["playa beach\nnoche night\nmundo world", "playa beach\nnoche night\nleche milk"])(
    "two words a line are columns: %j",
    (text) => {
      expect(refusal(() => read(text))).toContain("--column");
      expect(read(text, { column: "1" }).words).not.toContain("beach");
      expect(read(text, { column: "all" }).words).toEqual(
        expect.arrayContaining(["playa", "beach"]),
      );
    },
  );

  test("--column takes a name in any case, a number, or all", () => {
    expect(words(TWO, { column: "English" })).toBe("apple lemon");
    expect(words(TWO, { column: "2" })).toBe("limón pomos");
    expect(words("lemon,mango\napple,olive\n", { column: "all" })).toBe("apple lemon mango olive");
  });

  test("an unknown column is refused with those that there are", () => {
    expect(refusal(() => read("word,n\nlemon,1\n", { column: "mot" }))).toMatch(/"mot".*"word"/);
  });

  test.each([
    "lemon\nmango\n",
    '["lemon","mango"]',
    '{"lemon":1,"mango":2}',
    "lemon, mango",
    "lemon 1\nmango 2\n",
  ])("--column is ignored, with a note, for %j", (content) => {
    expect(words(content, { column: "word" })).toBe("lemon mango");
    expect(notes(content, { column: "word" })).toMatch(/Ignored the column "word".*--column/);
  });

  test.each([
    'const answers = ["lemon", "mango"]\nconst extra = ["aahed", "aalii"]',
    '{"answers": ["lemon", "mango"], "extra": ["aahed", "aalii"]}',
    '{"answers": {"list": ["lemon", "mango"]}, "extra": {"list": ["aahed", "aalii"]}}',
  ])("several arrays need --column: %j", (content) => {
    expect(refusal(() => read(content))).toMatch(/answers.*extra.*--column/);
    expect(words(content, { column: "answers" })).toBe("lemon mango");
  });

  test("two fields of records need --column", () => {
    const content = '[{"en":"lemon","es":"limón"},{"en":"apple","es":"pomos"}]';
    expect(refusal(() => read(content))).toContain("--column");
    expect(words(content, { column: "en" })).toBe("apple lemon");
  });
});

describe("lengths", () => {
  const DICTIONARY = "a\ndon't\nfig\nice cream\nlemon\nlime\nmango\nx-ray\n";

  test("a length that four fifths share is taken", () => {
    const list = read("lemon\nmango\nlime\nolive\npeach\n");
    expect(list.length).toBe(5);
    expect(list.notes.join()).toContain('"lime" (line 3)');
  });

  test("otherwise the lengths are listed", () => {
    expect(refusal(() => read(DICTIONARY))).toMatch(/1 of 4 letters, 2 of 5 letters.*--length/);
  });

  test("--length lets a dictionary serve, without its apostrophes, hyphens and phrases", () => {
    expect(words(DICTIONARY, { length: 5 })).toBe("lemon mango");
    expect(notes(DICTIONARY, { length: 5 })).toMatch(/don't.*line 2.*ice cream.*x-ray/);
  });

  test("a length that is absent or out of range is refused", () => {
    expect(refusal(() => read("lemon\n", { length: 6 }))).toMatch(/no words of 6.*--length/);
    expect(refusal(() => read("ab\ncd\n"))).toContain("3 to 12");
    expect(refusal(() => read("lemon\n", { length: 13 }))).toContain("--length");
  });

  test("the limit counts distinct words", () => {
    expect(words("lemon\nLEMON\nmango\n", { most: 2 })).toBe("lemon mango");
    expect(refusal(() => read("lemon\nmango\nolive\n", { most: 2 }))).toContain("limit of 2");
  });
});

describe("alphabets", () => {
  test.each([
    ["composed and decomposed spellings", "pöytä\npo\u0308yta\u0308\nKOIRA\n", "koira pöytä", 5],
    ["Turkish capitals", "IRMAK\nİNSAN\nKİTAP\n", "insan kitap ırmak", 5],
    ["a Greek final sigma", "ΛΟΓΟΣ\nλογος\n", "λογος", 5],
    ["a sharp s", "GRÜẞE\nfüßen\n", "füßen grüße", 5],
    ["full-width letters", "ｌｅｍｏｎ\nmango\n", "lemon mango", 5],
    ["Devanagari", "किताब\nकमला\n", "कमला किताब", 3],
    ["emoji", "🍎🍌👍🏽\n👨‍👩‍👧🇫🇮❤️\n", "🍎🍌👍🏽 👨‍👩‍👧🇫🇮❤️", 3],
    ["equations", "equation\n12+35=47\n3*4-5=07\n2026-1-1\n", "12+35=47 3*4-5=07", 8],
    [
      "equations in a table",
      "date,sum\n1/3/2026,3*4-5=7\n2/3/2026,9-1-1=7\n",
      "3*4-5=7 9-1-1=7",
      7,
    ],
    ["equations in JSON", '["3*4-5=7","-1+9=08"]', "-1+9=08 3*4-5=7", 7],
    ["primes", "10007\n10009\n10037\n", "10007 10009 10037", 5],
    ["primes on a line", "10007,10009,10037", "10007 10009 10037", 5],
    ["primes in JSON", "[10007, 10009]", "10007 10009", 5],
    ["primes in a table", "no,prime\n1,10007\n2,10009\n", "10007 10009", 5],
    ["words made of symbols", "<b>ab\n=1+ab\n@a(b)\nlemon\n", "<b>ab =1+ab @a(b) lemon", 5],
  ])("reads %s", (_, content, expected, length) => {
    expect(words(content)).toBe(expected);
    expect(read(content).length).toBe(length);
  });

  test("a number among words is not one of them", () => {
    expect(words("12345\nlemon\nmango\n")).toBe("lemon mango");
  });
});

describe("refusals", () => {
  test.each([
    ["", /empty/],
    ["# nothing\n", /no words/],
    ["word,count\n", /no words/],
    ["[]", /no array/],
    ["word,count\n,900\n,800\n", /no column.*single words/],
    ["count\n900\n800\n", /only numbers/],
    ["3\nlemon/S\nmango/SM\nolive\n", /hunspell.*unmunch/],
    ["<?xml version='1.0'?><w>lemon</w>", /XML/],
    ['["lemon", "mango"', /line 1 is not closed/],
    ['["lemon",\n"mango]', /line 2 is not closed/],
    ['word,n\nlemon,1\n"mango,2\nolive,3\n', /line 3 is not closed/],
    ["[".repeat(100_000), /nested/],
    ["It was the best of times, and it was the worst of times.\n", /--length|--column|words/],
  ])("case %# names the file and the cause", (content, cause) => {
    const message = refusal(() => read(content, { name: "my\nlist" }));
    expect(message).toMatch(cause);
    expect(message).toContain("my\\u000alist");
  });

  function givesWordsOrRefuses(bytes: Uint8Array): void {
    try {
      const list = read(bytes);
      expect(list.words).toEqual(
        [...new Set(list.words.map((word) => normalise(word)))].sort(alphabetical),
      );
      expect(new Set(list.words.map(CHARACTERS.lengthOf))).toEqual(new Set([list.length]));
      expect(list.words.join("") + list.notes.join("").replace(/[\s,]/gu, "")).not.toMatch(
        /[\s,\p{Cc}]/u,
      );
    } catch (error) {
      if (!(error instanceof InputError) || /\p{Cc}/u.test(error.message)) throw error;
    }
  }

  test("any bytes give words or a one-line error", () => {
    fc.assert(fc.property(fc.uint8Array({ maxLength: 60 }), givesWordsOrRefuses), {
      seed: 1,
      numRuns: 1000,
    });
  });

  test("so does any jumble of words and punctuation", () => {
    const unit = fc.constantFrom(
      ...`\n\n\n,,;\t|  ""'[]{}():=#-\\\x1b\u0301İ🍎`,
      "lemon",
      "Mango",
      "word",
      "12",
      "//",
      "sep=",
      "total",
    );
    const text = fc.string({ unit, maxLength: 30, size: "max" });
    fc.assert(
      fc.property(text, (one) => givesWordsOrRefuses(Buffer.from(one))),
      { seed: 1, numRuns: 3000 },
    );
  });
});

test("a title above rows of words of several lengths gives no words", () => {
  const text = "My list of good words\ncat, dog, sun\nfield, apple, bread, chair";
  expect(read(text, { length: 5 }).words).toEqual(["apple", "bread", "chair", "field"]);
});
