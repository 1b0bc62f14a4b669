import { expect, test } from "vitest";
import { CHARACTERS } from "../../src/game/alphabet.ts";
import { alphabetical, capitals, isRightToLeft, normalise } from "../../src/game/spelling.ts";
import { printable, quote } from "../../src/text/quote.ts";

test("a tile is one user-perceived character", () => {
  expect(CHARACTERS.tilesOf("e\u0301👍🏽🇫🇮कि")).toEqual(["e\u0301", "👍🏽", "🇫🇮", "कि"]);
});

test("composed and decomposed spellings are one word", () => {
  expect(normalise("PO\u0308YTA\u0308")).toBe("pöytä");
});

test.each(["grüße", "İzmir", "λόγος", "ﬁnale", "ǰaŉab"])(
  "changing the case of %s keeps its length",
  (word) => {
    expect(CHARACTERS.lengthOf(normalise(word))).toBe(CHARACTERS.lengthOf(word));
    expect(CHARACTERS.lengthOf(capitals(word, false))).toBe(CHARACTERS.lengthOf(word));
  },
);

test("alphabetical order is by code point", () => {
  expect(["🍎", "ａ", "é", "za", "z"].sort(alphabetical)).toEqual(["z", "za", "é", "ａ", "🍎"]);
});

test("Hebrew and Arabic run from right to left", () => {
  expect(["לבנים", "كلمات", "crane"].map(isRightToLeft)).toEqual([true, true, false]);
});

test("a value in a message is short, and can't act on a terminal", () => {
  expect(printable("a\x1b[2J\n")).toBe("a\\u001b[2J\\u000a");
  expect(printable("\u2068שלום\u2069 \u2068open")).toBe("\u2068שלום\u2069 \\u2068open");
  expect(quote("abcdef", 3)).toBe('"abc…"');
});
