import { expect, test } from "vitest";
import {
  alphabetical,
  capitals,
  isRightToLeft,
  lengthOf,
  normalise,
  tilesOf,
} from "../../src/game/spelling.ts";
import { printable, quote } from "../../src/text/quote.ts";

test("a tile is one user-perceived character", () => {
  expect(tilesOf("e\u0301👍🏽🇫🇮कि")).toEqual(["e\u0301", "👍🏽", "🇫🇮", "कि"]);
});

test("composed and decomposed spellings are one word", () => {
  expect(normalise("PO\u0308YTA\u0308")).toBe("pöytä");
});

test.each(["grüße", "İzmir", "λόγος", "ﬁnale", "ǰaŉab"])(
  "changing the case of %s keeps its length",
  (word) => {
    expect(lengthOf(normalise(word))).toBe(lengthOf(word));
    expect(lengthOf(capitals(word, false))).toBe(lengthOf(word));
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
