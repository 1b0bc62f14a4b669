import { createHash } from "node:crypto";
import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { Lexicon } from "../src/game/lexicon.ts";
import { candidatesAfter, partition } from "../src/game/position.ts";
import { builtInList, builtInWeights } from "../src/node/built-in.ts";

const list = (name: string): string[] =>
  readFileSync(new URL(`../data/${name}.txt`, import.meta.url), "utf8")
    .trimEnd()
    .split("\n");
const [everyday, common, all] = ["everyday", "common", "all"].map(list);
const lexicon = new Lexicon({ answers: everyday, guesses: all });
const among = (words: string, within: string[]): string[] =>
  words.split(" ").filter((word) => within.includes(word));

test("the lists have 560, 2,732 and 12,521 words", () => {
  expect([everyday.length, common.length, all.length]).toEqual([560, 2732, 12_521]);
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

test("the dictionary has no slurs, and has ordinary words and every built-in answer", () => {
  expect(among("boong dagos darky faggy gooks gyppo homos kafir sambo spics squaw", all)).toEqual(
    [],
  );
  expect(among("emoji grope cocky yanks", all)).toHaveLength(4);
  expect([...common, ...builtInList("daily")].filter((word) => !lexicon.find(word))).toEqual([]);
});

test("the words of everyday and common are those of release 0.1.0", () => {
  const hashes = [everyday, common].map((words) =>
    createHash("sha256")
      .update(`${words.join("\n")}\n`)
      .digest("hex")
      .slice(0, 16),
  );
  expect(hashes).toEqual(["cca3285f2cddc78f", "50f1a0b3244e1fc6"]);
});

test("daily has 5,011 words that weigh 1 to 100, and familiar is common in another order", () => {
  const weights = [...builtInWeights("daily").values()];
  expect([weights.length, Math.min(...weights), Math.max(...weights)]).toEqual([5011, 1, 100]);
  expect(list("familiar").toSorted()).toEqual(common);
});
