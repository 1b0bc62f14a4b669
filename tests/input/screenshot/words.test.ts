import { describe, expect, it } from "vitest";
import { Lexicon } from "../../../src/game/lexicon.ts";
import { settleWords } from "../../../src/input/screenshot/words.ts";

const ALPHABET = [..."abcdefghijklmnopqrstuvwxyz"];
const lexicon = new Lexicon({
  answers: ["flirt", "quote", "clone", "goats", "shirt"],
  guesses: ["quirt", "clote", "coats", "skirt"],
  familiar: ["shirt", "goats", "clone"],
});

/** In "[oq]uirt", the first tile is a little more like O than Q. A "?" is hidden. */
function settle(...rows) {
  const tiles = (row) => {
    const [word, pattern] = row.split("=");
    return word.match(/\[\w+\]|./g).map((tile, i) => {
      const near = tile.replace(/\W/g, "");
      const distance = (letter) =>
        near.includes(letter) ? 0.05 + 0.005 * near.indexOf(letter) : 0.3;
      const distances = near ? new Map(ALPHABET.map((letter) => [letter, distance(letter)])) : null;
      return { colour: pattern[i] === "?" ? null : pattern[i], distances };
    });
  };
  const { clues, doubts } = settleWords(lexicon, rows.map(tiles), ALPHABET);
  return [clues.map(({ guess, pattern }) => `${guess}=${pattern}`).join(" "), ...doubts];
}

describe("close letters", () => {
  it("are settled by the dictionary", () => {
    expect(settle("[oq]uirt=BBGGG")).toEqual(["quirt=BBGGG"]);
  });

  it("are settled by the answer, as is a hidden colour", () => {
    expect(settle("[cg]oats=GGGGG")).toEqual([
      "coats=GGGGG",
      "Row 1 is read as COATS, but it may be GOATS.",
    ]);
    expect(settle("[cg]oats=BYBGB", "clote=GGGGG")[0]).toBe("goats=BYBGB clote=GGGGG");
    expect(settle("quote=BB?BG", "clone=GGGGG")).toEqual(["quote=BBGBG clone=GGGGG"]);
  });

  it("don't favour a familiar word, unless nothing is seen", () => {
    expect(settle("s[kh]irt=BBBBB")).toEqual([
      "skirt=BBBBB",
      "Row 1 is read as SKIRT, but it may be SHIRT.",
    ]);
    expect(settle("s?irt=BBBBB")).toEqual([
      "shirt=BBBBB",
      "Row 1 is read as SHIRT, but letter 2 is hidden or unclear, so it may be SKIRT.",
    ]);
  });
});

describe("clear letters", () => {
  it("stay a rare word, or no word at all", () => {
    expect(settle("clote=BBBBB")).toEqual(["clote=BBBBB"]);
    expect(settle("clode=BBBBB")).toEqual([
      "clode=BBBBB",
      "Row 1 is read as CLODE, which is not in the dictionary.",
    ]);
  });

  it("keep colours that can't be right, with a doubt", () => {
    expect(settle("shirt=BBBBB", "flirt=GGGGG")).toEqual([
      "shirt=BBBBB flirt=GGGGG",
      "No answer could give all these colours.",
    ]);
  });
});
