import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { parse } from "csv-parse/sync";
import { mean, range, sum } from "d3-array";
import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { rankCorrelation } from "../../scripts/ranks.ts";
import { Lexicon } from "../../src/game/lexicon.ts";
import { MODES, whyIllegal } from "../../src/game/mode.ts";
import { builtInList } from "../../src/node/built-in.ts";
import { playAsPerson } from "../../src/strategy/person/games.ts";
import { personFor } from "../../src/strategy/person/person.ts";
import { snagsOf } from "../../src/strategy/person/snags.ts";
import { vocabularyOf } from "../../src/strategy/person/vocabulary.ts";
import { difficultyOf, playPeople, studyPeople } from "../../src/study/difficulty.ts";
import { SHARED } from "../shared.ts";
import { everyday, lexicons, weighted } from "../support/lists.ts";
import { plainPersonGame } from "../support/plain.ts";
import { localPool } from "../support/pool.ts";

const FOOD = new Lexicon({ answers: ["apple", "bread", "scrod", "wafer", "dosas"] });

/** In the order of the words. */
async function rate(lexicon, answers, { turns = 6, ...more } = {}) {
  const series = { answers, mode: "normal", seed: 1, turns, ...more };
  const rows = (await playPeople(localPool(lexicon), series)).within(turns);
  return answers.map((word) => rows.find(({ answer }) => answer === word));
}

function expectPlainGames(lexicon, series, games) {
  const person = personFor(lexicon);
  // It plays past the limit, as a report does.
  const tally = playAsPerson(person, { ...series, turns: series.turns + 2 }, range(games));
  const rows = series.answers.map(difficultyOf([tally], games, series.turns));
  for (const { answer, distribution, mean: found } of rows) {
    const paths = range(games).map((game) =>
      plainPersonGame(lexicon, person, answer, game, series),
    );
    const scores = paths.map((path) => (path.at(-1) === answer ? path.length : series.turns + 1));
    const shares = distribution.map((_, i) => scores.filter((n) => n === i + 1).length / games);
    expect(distribution, answer).toEqual(shares);
    expect(found).toBeCloseTo(mean(scores), 9);
    for (const path of paths) {
      const clues = path.map((guess) => ({ guess, pattern: lexicon.pattern(guess, answer) }));
      const faults = path.map((word, i) =>
        whyIllegal(lexicon, word, clues.slice(0, i), series.mode),
      );
      expect(faults.filter(Boolean)).toEqual([]);
    }
  }
}

describe("the games of the model of a player", () => {
  it("are legal, and those of a plain player, on small lists and for words off them", () => {
    const lists = lexicons({ alphabet: "abcdef", answers: 20, guesses: 4, least: 6 });
    const rules = fc.record({
      mode: fc.constantFrom(...MODES),
      seed: fc.nat(),
      turns: fc.integer({ min: 1, max: 7 }),
    });
    const property = fc.property(weighted(lists), rules, fc.boolean(), (lexicon, rest, isFixed) => {
      const opener = isFixed ? lexicon.guesses[0] : undefined;
      const own = new Lexicon({ ...lexicon, familiar: lexicon.familiar.slice(0, 8) });
      expectPlainGames(own, { ...rest, opener, answers: lexicon.guesses }, 8);
    });
    fc.assert(property, { seed: 29, numRuns: 60 });
  });

  it.each(MODES)("are those of a plain player in English, in %s mode", (mode) => {
    const answers = ["mummy", "scrod", "dosas"];
    expectPlainGames(FOOD, { answers, mode, seed: 3, turns: 6 }, 12);
  });
});

describe("an answer's figures", () => {
  it("depend on neither the other words nor the English list", async () => {
    const together = await rate(FOOD, ["zzyzx", "watch", "dosas", "patch", "dosai"]);
    const lexicon = everyday();
    for (const row of together) expect(await rate(lexicon, [row.answer])).toEqual([row]);
  });

  it("add up, and their error is that between seeds", async () => {
    const words = builtInList("everyday").slice(0, 300);
    const [first, second] = await Promise.all([1, 2].map((seed) => rate(FOOD, words, { seed })));
    for (const { distribution, lossChance } of first)
      expect(sum(distribution) + lossChance).toBeCloseTo(1, 9);
    const gaps = first.map((row, i) => (row.mean - second[i].mean) ** 2 / (2 * row.error ** 2));
    expect(mean(gaps)).toBeGreaterThan(0.6);
    expect(mean(gaps)).toBeLessThan(1.3);
    const means = [first, second].map((rows) => rows.map((row) => row.mean));
    expect(rankCorrelation(...means)).toBeGreaterThan(0.95);
  });

  it("put a word that few know, and one with look-alikes, above an everyday word", async () => {
    const [apple, bread, scrod, wafer] = await rate(FOOD, ["apple", "bread", "scrod", "wafer"]);
    expect(scrod.mean).toBeGreaterThan(apple.mean);
    expect(wafer.lossChance).toBeGreaterThan(5 * bread.lossChance);
  });

  it("are the same for spellings that fold together", async () => {
    const lexicon = new Lexicon({ answers: ["sauté", "bread"], fold: "accents" });
    const rows = await rate(lexicon, ["sauté", "saute"]);
    const [plain] = await rate(FOOD, ["saute"]);
    expect(rows.map((row) => row.distribution)).toEqual([plain.distribution, plain.distribution]);
  });

  it("have no loss with a vast guess limit", async () => {
    const [row] = await rate(FOOD, ["zzyzx"], { turns: 1e9 });
    expect([row.lossChance, row.mean < 12]).toEqual([0, true]);
  });

  const days = join(SHARED, "players/days.csv");
  it.skipIf(!existsSync(days))("follow the real scores that they were fitted to", async () => {
    const rows = parse(readFileSync(days), { columns: true });
    const real = rows.map((row) => {
      const shares = [..."123456X"].map((score) => Number(row[score]));
      return sum(shares, (share, i) => share * (i + 1)) / sum(shares);
    });
    const found = (
      await rate(
        FOOD,
        rows.map(({ word }) => word),
      )
    ).map((row) => row.mean);
    expect(rankCorrelation(found, real)).toBeGreaterThan(0.78);
    expect(Math.abs(mean(found) - mean(real))).toBeLessThan(0.05);
  });
});

it.each([
  ["a themed list", true, { answers: FOOD.answers }],
  ["the whole dictionary", true, { answers: builtInList("all") }],
  ["Spanish", false, { answers: ["perro", "mundo", "pasta", "leche"] }],
  ["six letters", false, { answers: ["planet", "garden"] }],
  ["numbers", false, { answers: ["10007", "10009"] }],
])("for %s, whether the fit applies is %s", (_, isFitted, lists) => {
  const vocabulary = vocabularyOf(new Lexicon(lists));
  expect(vocabulary.isFitted).toBe(isFitted);
  if (!isFitted) expect([...vocabulary.rarity.keys()]).toEqual(lists.answers.toSorted());
});

it("names what makes a word hard", () => {
  const none = { lookAlikes: null, repeated: [], isRare: false, isOdd: false };
  expect(snagsOf(FOOD, ["their", "watch", "apple", "scrod", "waltz", "jaded"])).toMatchObject([
    none,
    { ...none, lookAlikes: { family: "_atch", count: 6 } },
    { ...none, repeated: ["p"] },
    { ...none, isRare: true },
    { ...none, isOdd: true },
    { lookAlikes: { family: "_a_ed" } },
  ]);
});

it("weighs a list's losses at each limit, and names only likely answers as hardest", async () => {
  const weights = { bread: 60, watch: 39, jazzy: 1 };
  const lexicon = new Lexicon({ answers: Object.keys(weights), weights });
  const people = await studyPeople(localPool(lexicon), { seed: 1, maxGuesses: 6 });
  expect(people.answers[0].answer).toBe("jazzy");
  expect(people.hardest.map(({ answer }) => answer)).toEqual(["watch", "bread"]);
  const inFour = await rate(lexicon, lexicon.answers, { turns: 4 });
  const lost = sum(inFour, (row) => row.lossChance * weights[row.answer]) / 100;
  expect(people.limits[3]).toMatchObject({ maxGuesses: 4, lossChance: expect.closeTo(lost, 9) });
});
