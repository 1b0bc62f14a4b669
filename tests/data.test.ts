import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { partition, candidatesAfter } from "../src/game/candidates.ts";
import { Lexicon } from "../src/game/lexicon.ts";

const list = (name: string): string[] =>
  readFileSync(new URL(`../data/${name}.txt`, import.meta.url), "utf8")
    .trimEnd()
    .split("\n");
const [everyday, common, all] = ["everyday", "common", "all"].map(list);
const lexicon = new Lexicon({ answers: everyday, guesses: all });
const among = (words: string, within: string[]): string[] =>
  words.split(" ").filter((word) => within.includes(word));

test("the lists have 560, 2,732 and 12,578 words", () => {
  expect([everyday.length, common.length, all.length]).toEqual([560, 2732, 12_578]);
});

test("each list is five-letter words in lower case, distinct and sorted", () => {
  for (const words of [everyday, common, all]) {
    expect(words).toEqual([...new Set(words)].filter((word) => /^[a-z]{5}$/.test(word)).sort());
  }
});

test("every everyday word is in the larger lists", () => {
  expect(everyday.filter((word) => !common.includes(word) || !all.includes(word))).toEqual([]);
});

test("everyday holds the ten words that the game is known to", () => {
  expect(
    among("allow blank giant piano plant sheep skill stand thank three", everyday),
  ).toHaveLength(10);
});

test("CRANE=BBGGB leaves the game's six words", () => {
  const left = candidatesAfter(lexicon, [{ guess: "crane", pattern: "BBGGB" }]);
  expect(left).toEqual(["blank", "giant", "piano", "plant", "stand", "thank"]);
});

test.each([
  ["trace", 5.98],
  ["crate", 5.96],
  ["crane", 5.82],
  ["audio", 4.31],
  ["fuzzy", 1.95],
])("%s scores the %d bits that the docs give", (guess, bits) => {
  const shares = [...partition(lexicon, guess, everyday).values()].map(
    ({ length }) => length / 560,
  );
  expect(shares.reduce((sum, share) => sum - share * Math.log2(share), 0)).toBeCloseTo(bits, 2);
});

test("plurals, -ED forms and offensive words are not answers", () => {
  expect(among("books boxes flies asked tried freed bitch whore chink squaw", common)).toEqual([]);
});

test("words that only look like those are answers", () => {
  expect(among("glass focus chaos speed breed black death slave abuse", common)).toHaveLength(9);
});
