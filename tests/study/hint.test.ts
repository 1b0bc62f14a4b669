import { greatest } from "d3-array";
import { expect, it } from "vitest";
import { Context } from "../../src/app/context.ts";
import { hint } from "../../src/app/hint.ts";
import { solve } from "../../src/app/solve.ts";
import { ownThread } from "../../src/engine/pool/threads.ts";
import { legalGuesses } from "../../src/game/mode.ts";
import { Lexicon } from "../../src/game/lexicon.ts";
import { candidatesAfter, positionAfter } from "../../src/game/position.ts";
import { builtInList } from "../../src/node/built-in.ts";
import { bucketRows, entropyOf } from "../../src/study/buckets.ts";
import { letterToTest, roughHint } from "../../src/study/hint.ts";

const answers = builtInList("everyday");
const guesses = builtInList("common").filter((_, i) => i % 3 === 0);
const lexicon = new Lexicon({ answers, guesses });
const context = Context.open(lexicon, ownThread());

it.each(["normal", "hard"])(
  "in %s mode, starts from a familiar word that tells about the most, and ends with the best one",
  async (mode) => {
    for (const answer of answers.filter((_, i) => i % 70 === 0)) {
      const clues = [{ guess: "adieu", pattern: lexicon.pattern("adieu", answer) }];
      const best = await hint(context, { clues, mode }, () => {});
      const rough = roughHint(lexicon, positionAfter(lexicon, clues, mode, 6));
      const candidates = candidatesAfter(lexicon, clues);
      const bits = (word) => entropyOf(bucketRows(lexicon, word, candidates));
      const plain = greatest(legalGuesses(lexicon, clues, mode, answers), bits);
      expect(legalGuesses(lexicon, clues, mode, answers)).toContain(rough.guess);
      expect(bits(rough.guess)).toBeGreaterThan(bits(plain) - 0.2);
      const { familiar } = await solve(context, { clues, mode });
      expect(best).toMatchObject({ guess: familiar.guess, mean: familiar.mean, winChance: 1 });
    }
  },
);

const family = [..."bhlm"].map((letter) => `${letter}atch`);
const clues = [{ guess: "watch", pattern: "BGGGG" }];
const hintFor = (lists, request) =>
  hint(Context.open(new Lexicon(lists), ownThread()), { clues, ...request }, () => {});

it("names a rare word only where no familiar one is sure to win", async () => {
  const lists = { answers: family, guesses: ["blimp", "watch"] };
  expect(await hintFor(lists, { maxGuesses: 6 })).toMatchObject({ guess: "batch" });
  expect(await hintFor(lists, { maxGuesses: 3 })).toMatchObject({ guess: "blimp", winChance: 1 });
  expect(await hintFor(lists, { maxGuesses: 3, mode: "hard" })).toMatchObject({ winChance: 0.5 });
});

it("says when hoping and splitting are as good", async () => {
  const lists = { guesses: ["blimp", "watch"], familiar: ["blimp"] };
  expect(await hintFor({ ...lists, answers: ["batch", "hatch", "latch"] })).toMatchObject({
    isClose: true,
  });
  expect(await hintFor({ ...lists, answers: family })).toMatchObject({
    guess: "blimp",
    isClose: false,
  });
});

it("offers a new letter that could be there, or else a place for an old one", () => {
  const own = new Lexicon({ answers: [...family, "least", "steal"] });
  expect(letterToTest(own, { clues, candidates: family }, "spilt")).toEqual({
    letter: "l",
    place: null,
    chance: 0.25,
  });
  const position = {
    clues: [{ guess: "tales", pattern: "YYYYY" }],
    candidates: ["least", "steal"],
  };
  expect(letterToTest(own, position, "least")).toEqual({ letter: "l", place: 0, chance: 0.5 });
});
