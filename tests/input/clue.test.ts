import { describe, expect, test } from "vitest";
import { Lexicon } from "../../src/game/lexicon.ts";
import { isClue, joinClues, parseClue } from "../../src/input/clue.ts";
import { refusal } from "./read.ts";

const lexicon = new Lexicon({ answers: ["crane", "plant", "speed"] });
const sums = new Lexicon({ answers: ["12+35=47", "10+20=30"] });

test.each([
  "crane=BBGGB",
  "CRANE=bbggb",
  "crane=00220",
  "crane=⬛⬛🟩🟩⬛",
  "crane=⬜️⬜️🟧🟧⬜️",
  " crane = BBGGB ",
])("%j is a clue", (text) => {
  expect(isClue(text, lexicon)).toBe(true);
  expect(parseClue(text, lexicon)).toEqual({ guess: "crane", pattern: "BBGGB" });
});

test("a bare word is not a clue, even an equation, listed or not", () => {
  expect(isClue("crane", lexicon)).toBe(false);
  expect(isClue("12+35=47", sums)).toBe(false);
  expect(isClue("11+11=22", sums)).toBe(false);
});

test("an equation's clue is split at its last equals sign", () => {
  expect(isClue("12+35=47=21210200", sums)).toBe(true);
  expect(parseClue("12+35=47=21210200", sums)).toEqual({ guess: "12+35=47", pattern: "GYGYBGBB" });
});

test("the guess takes the dictionary's spelling", () => {
  const folded = new Lexicon({ answers: ["limón"], fold: "accents" });
  expect(parseClue("LIMON=GGGGG", folded).guess).toBe("limón");
});

test.each([
  ["zzzzz=BBBBB", /"z", which is in no word of the dictionary/],
  ["cran=BBGG", /4 letters.*5/],
  ["crane=BBGG", /4 colours.*5/],
  ["crane=BBXGB", /"BBXGB".*G for green/],
  ["crane=", /Write it like/],
  ["crane=GGGGY", /any word.*yellow E/],
  ["speed=BBBYB", /first turns yellow/],
])("%j is meant as a clue, and is refused with its cause", (text, cause) => {
  expect(isClue(text, lexicon)).toBe(true);
  expect(refusal(() => parseClue(text, lexicon))).toMatch(cause);
});

describe("a command's arguments", () => {
  const words = new Lexicon({ answers: ["crane", "spilt", "gybby"] });
  const sums = new Lexicon({ answers: ["1+2=3", "2+2=4", "10211"] });

  test.each([
    [words, ["crane", "BBGGB"], ["crane=BBGGB"]],
    [words, ["crane 00220", "spilt,bybyg", "crane"], ["crane=00220", "spilt=bybyg", "crane"]],
    [words, ["crane", "⬛⬛🟩🟩⬛"], ["crane=⬛⬛🟩🟩⬛"]],
    [words, ["crane = B B G G B", "spilt"], ["crane = B B G G B", "spilt"]],
    [words, ["crane", "gybby"], ["crane", "gybby"]],
    [words, ["CRANE + SPILT"], ["CRANE", "SPILT"]],
    [words, ["crane+spilt", "\u2068gybby\u2069"], ["crane", "spilt", "gybby"]],
    [sums, ["1+2=3", "3+2=5", "10211"], ["1+2=3", "3+2=5", "10211"]],
    [sums, ["1+2=3", "GGBGB"], ["1+2=3=GGBGB"]],
  ])("%#", (lexicon, args, expected) => {
    expect(joinClues(lexicon, args)).toEqual(expected);
  });
});
