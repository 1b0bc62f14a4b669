import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { Deadline } from "../../src/engine/pool/deadline.ts";
import { Pool } from "../../src/engine/pool/pool.ts";
import { Lexicon } from "../../src/game/lexicon.ts";
import { MODES } from "../../src/game/mode.ts";
import { positionAfter } from "../../src/game/position.ts";
import { rateOpeners } from "../../src/study/compare.ts";
import { everyday, lexicons, small, weighted } from "../support/lists.ts";
import { bruteForce, bruteWins, plainWeight } from "../support/plain.ts";
import { localPool, workClock } from "../support/pool.ts";

const PROVED = { meanStatus: "proved", winStatus: "proved", status: "proved" };

function plainRatings(lexicon, start, words) {
  const [totals, wins] = [bruteForce(lexicon, { bounded: true }), bruteWins(lexicon)];
  const weight = plainWeight(lexicon, start.candidates);
  return words.map((guess) => ({
    guess,
    mean: totals.total({ ...start, turns: Infinity }, guess) / weight,
    winChance: wins.after(start, guess) / weight,
    ...PROVED,
  }));
}

const rate = (lexicon, start, words) =>
  rateOpeners(localPool(lexicon, undefined, 2 ** 20), start, words);

describe("rating openers", () => {
  const lists = lexicons({ answers: 10, guesses: 8, least: 3 });

  it.each([
    ["without", lists],
    ["with", weighted(lists)],
  ])("agrees with brute force, %s weights", async (_, arbitrary) => {
    const chances = [];
    const games = [arbitrary, fc.constantFrom(...MODES), fc.integer({ min: 1, max: 4 })] as const;
    const agrees = async (lexicon, mode, turns) => {
      const start = positionAfter(lexicon, [], mode, turns);
      const words = lexicon.guesses.slice(0, 5);
      const ratings = await rate(lexicon, start, words);
      expect(ratings).toEqual(plainRatings(lexicon, start, words));
      if (mode !== "normal" && turns > 2) chances.push(...ratings.map((row) => row.winChance));
    };
    await fc.assert(fc.asyncProperty(...games, agrees), { numRuns: 50, seed: 25 });
    expect(chances).toContain(1);
    expect(Math.min(...chances)).toBeLessThan(1);
  });

  it("agrees with brute force on buckets that are large enough for a beam", async () => {
    const answers = small().answers.slice(0, 30);
    const weights = new Map(answers.map((word, i) => [word, 1 + ((i * 37) % 50)]));
    const lexicon = new Lexicon({ answers, guesses: ["fuzzy", "audio", "split"], weights });
    const start = positionAfter(lexicon, [], "hard", 3);
    const ratings = await rate(lexicon, start, ["fuzzy", "audio"]);
    expect(ratings).toEqual(plainRatings(lexicon, start, ["fuzzy", "audio"]));
    expect(ratings[0].winChance).toBeLessThan(1);
  });

  it("gives every word figures however soon time runs out, and calls no other figure proved", async () => {
    const lexicon = everyday();
    const start = positionAfter(lexicon, [], "hard", 4);
    const words = ["fuzzy", "trace", "adieu"];
    const { threads } = workClock();
    const within = (seconds) =>
      rateOpeners(new Pool(lexicon, threads(), new Deadline(seconds)).startSearch(), start, words);
    const exact = await within(0);
    expect(exact).toMatchObject(words.map(() => PROVED));

    const [first, later] = [await within(0.001), await within(1)];
    expect(first.map(({ status }) => status)).toEqual(words.map(() => "best-found"));
    for (const [i, { mean, winChance }] of exact.entries()) {
      expect(later[i].mean).toBeLessThan(first[i].mean);
      for (const row of [first[i], later[i]]) {
        expect(row.mean).toBeGreaterThanOrEqual(mean);
        expect(row.mean).toBeLessThan(mean + 0.1);
        expect(row.winChance).toBeLessThanOrEqual(winChance);
        expect(row.winChance).toBeGreaterThan(winChance - 0.1);
        if (row.meanStatus === "proved") expect(row.mean).toBe(mean);
        if (row.winStatus === "proved") expect(row.winChance).toBe(winChance);
      }
    }
  });
});
